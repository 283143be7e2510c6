import assert from 'node:assert/strict';
import { readMoves } from '../../../src/core/moves';
import { finish } from '../../../src/core/work';
import { generate } from '../../../src/design/generate/generate';
import { requirementsOf, readRange, readSize } from '../../../src/design/generate/request';
import { formatText } from '../../../src/format/format';
import { parseLevel } from '../../../src/format/parse';
import { printLevel } from '../../../src/format/print';
import { MAX_FILE_BYTES } from '../../../src/format/text';
import { completionsAt } from '../../../src/language/completion';
import { inChinese } from '../../support/languages';

const ROWS = '\nr . . . .\n. . . . .\n. . . . R\n';

describe('full-width characters', () => {
  for (const [wide, plain] of [
    ['gfl：１', 'gfl: 1'],
    ['limit：\u3000１２', 'limit: 12'],
    ['max-random: ２．５％', 'max-random: 2.5%'],
    ['max-random: 2。5％', 'max-random: 2.5%'],
    ['min-tight: １２，５\u3000％', 'min-tight: 12.5%'],
    ['bots: ＲＬ，ｆ、ＬＬ', 'bots: RL F LL'],
    ['intended: Ｒ\u3000ｌＦ', 'intended: RLF'],
    ['locked: （３，１）；０，０－１，２', 'locked: 3,1 0,0-1,2'],
    ['locked: 【3，1】、0，0。。1，2', 'locked: 3,1 0,0-1,2'],
    ['locked: 0，0——1，2', 'locked: 0,0-1,2'],
  ]) {
    it(`read "${wide}" as "${plain}"`, () => {
      const { level, problems } = parseLevel(wide + ROWS);
      assert.deepEqual(problems, []);
      assert.deepEqual(level, parseLevel(plain + ROWS).level);
    });
  }

  it('stay as typed in text', () => {
    const text = '第１关，Ｒ；５０％。';
    const { level, entries } = parseLevel(
      formatText(['title', 'author', 'hint', 'x-note'].map((key) => `${key}：${text}`).join('\n') + ROWS),
    );
    assert.deepEqual([level.title, level.author, level.hint, entries[3].value], [text, text, text, text]);
  });

  it('read in moves, ranges and sizes', () => {
    assert.equal(readMoves('Ｒ\u3000ｌf'), 'RLF');
    assert.equal(readMoves('ＲＸ'), undefined);
    for (const typed of ['６－１０', '6。。10', '6～10', '6——10'])
      assert.deepEqual(readRange(typed), { min: 6, max: 10 });
    assert.deepEqual(readSize('９\u3000Ｘ７'), { width: 9, height: 7 });
  });
});

describe('in Chinese', () => {
  it('problems are translated, and their codes, places and edits are not', async () => {
    const read = () => parseLevel(`limit: 9 moves\nmax-random: 1\ntitel: a\n${ROWS}= . #+r . ?\n. .\n`).problems;
    const bare = (problems: ReturnType<typeof read>) =>
      problems.map(({ code, range, fixes }) => [code, range, fixes?.map(({ edits }) => edits)]);
    const problems = await inChinese(read);
    assert.deepEqual(bare(problems), bare(read()));
    assert.equal(problems.length, 7);
    for (const { message, fixes = [] } of problems) {
      for (const words of [message, ...fixes.map(({ title }) => title)]) assert.match(words, /\p{Script=Han}/u);
    }
    const [tooLarge] = await inChinese(() => parseLevel(' '.repeat(MAX_FILE_BYTES + 1)).problems);
    assert.equal(tooLarge.message, '文件超过了 8 MiB 的上限。');
  });

  it('the generator writes the same file', async () => {
    const write = () => printLevel(finish(generate({ chapter: 1, seed: 'dune', index: 1 })).level!);
    assert.equal(await inChinese(write), write());
    assert.equal((await inChinese(() => requirementsOf({ mechanisms: ['gates', 'mud'] }))).name, 'gates and mud');
  });

  it('completions answer to the same letters, and insert the same text', async () => {
    for (const text of ['', 'lev', 'spi', 'r . R\nrow', 'limit:']) {
      const lines = text.split('\n');
      const position = { line: lines.length - 1, character: lines[lines.length - 1].length };
      const offers = () =>
        completionsAt(parseLevel(text), position).map(({ filter, label, insert }) => [filter ?? label, insert]);
      assert.deepEqual(await inChinese(offers), offers());
    }
  });
});
