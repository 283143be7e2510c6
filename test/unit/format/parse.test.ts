import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { invalidAnalysis } from '../../../src/analysis/verdict/analyse';
import { applyTextEdits } from '../../../src/format/edit';
import { parseLevel } from '../../../src/format/parse';
import { printLevel, printRows } from '../../../src/format/print';
import { diagnose } from '../../../src/language/diagnostics';

const said = (problems) => problems.map(({ code, range: { start } }) => `${code} ${start.line}:${start.character}`);

describe('reading a level', () => {
  it('opens a version 1 file whole, and prints it back', () => {
    const text = readFileSync('test/fixtures/format-v1/everything.gfl', 'utf8');
    const { level, problems } = parseLevel(text);
    const { board, ...header } = level;
    assert.deepEqual(
      problems.map(({ code }) => code),
      ['maybe-comment'],
    );
    assert.deepEqual(header, {
      title: 'Every tile // and key',
      doubtfulTexts: { title: 'Every tile // and key' },
      author: 'Grainfall',
      hint: 'Look closely',
      limit: 12,
      bots: ['RL', 'F'],
      maxRandom: 0.025,
      minTight: 0,
      intended: 'RLF',
    });
    assert.equal(printRows(board), text.split('\n\n')[1]);
    assert.deepEqual(parseLevel(printLevel(level)).level, level);
  });

  it('reads what people type as the clean file', () => {
    const typed = parseLevel('\ufeff  X\u00a0M\tV S \r=R*B~+R.+r // c\r\nMAX-Random：2,5 %\nIntended: r l');
    assert.deepEqual(typed.problems, []);
    assert.deepEqual(typed.level, parseLevel('max-random: 2.5%\nintended: RL\nx m v s\n=r *b ~+r r\n').level);
  });

  for (const [text, expected, mended] of [
    ['r .\nr . R\n# # #', ['ragged-row 0:0'], 'r . .\nr . R\n# # #'],
    ['r q R\n# # #', ['unknown-character 0:2']],
    ['r #+r R', ['misplaced-grain 0:2'], 'r # R'],
    ['r = r R', ['split-cell 0:2'], 'r =r R'],
    ['r _10 R', ['bad-cell 0:2']],
    ['My first level\nr . R', ['bare-title 0:0'], 'title: My first level\nr . R'],
    ['Boxy\nr . R', ['bare-title 0:0'], 'title: Boxy\nr . R'],
    ['Boxy\nr . . R', ['word-row 0:0'], 'title: Boxy\nr . . R'],
    ['# a comment\nr . R', ['hash-comment 0:0'], '// a comment\nr . R'],
    ['r . R # the goal\n# # #', ['hash-comment 0:6'], 'r . R // the goal\n# # #'],
    ['limit 9\nr R', ['bad-header 0:0'], 'limit: 9\nr R'],
    ['min-tight: 0.25\nr R', ['bare-percentage 0:11'], 'min-tight: 25%\nr R'],
    ['titel: A\nr R', ['unknown-key 0:0'], 'title: A\nr R'],
    ['must: r slides\nmust: r jams\nr R', ['duplicate-key 1:0'], 'must: r slides; r jams\n\nr R'],
    ['limit: 3\nLIMIT: 4\nr R', ['duplicate-key 1:0'], 'limit: 3\n// LIMIT: 4\nr R'],
    ['limit:\nr R', ['empty-number 0:0']],
    ['gfl: 2\nr ? R', ['newer-version 0:5']],
    ['<<<<<<< HEAD\nr R\n=======\nb B\n>>>>>>> main', ['merge-conflict 0:0', 'merge-conflict 2:0']],
    ['<<<<<<<\n>>>>>>>', []],
    ['', ['no-rows 0:0']],
    ['.'.repeat(1025), ['too-wide 0:1024']],
    ['.\n'.repeat(1025), ['too-tall 1024:0']],
    [`${'r'.repeat(1024)}\n`.repeat(5), ['too-many-grains 4:0']],
    ['é'.repeat(2 ** 22 + 1), ['too-large 0:0']],
  ] as [string, string[], string?][]) {
    it(`gives ${expected.join(', ') || 'nothing'} for ${JSON.stringify(text.slice(0, 20))}`, () => {
      const { problems } = parseLevel(text);
      assert.deepEqual(said(problems), expected);
      if (mended) assert.equal(applyTextEdits(text, problems[0].fixes![0].edits), mended);
    });
  }

  it('gives 100 diagnostics and a count of the rest', () => {
    const diagnostics = diagnose(parseLevel('r ? R\n'.repeat(150)), undefined);
    assert.equal(diagnostics.length, 101);
    assert.equal(diagnostics[100].message, '50 more problems not shown.');
  });

  it('places a finding at its header line, else its cell, else the first row', () => {
    const findings = [{ key: 'limit' }, { key: 'bots', cells: [{ x: 2, y: 0 }] }, {}].map((place) => ({
      code: 'a',
      severity: 'warning',
      message: '',
      ...place,
    }));
    const diagnostics = diagnose(parseLevel('limit: 3\n r =r R'), { ...invalidAnalysis(), findings } as never);
    assert.deepEqual(said(diagnostics), ['a 0:0', 'a 1:6', 'a 1:1']);
  });
});
