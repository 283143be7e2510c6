import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { contactSheet } from '../../scripts/campaign-sheet';
import { ideaOf } from '../../src/analysis/idea/idea';
import { analyse } from '../../src/analysis/verdict/analyse';
import { measure } from '../../src/analysis/level-analysis';
import { tileIn } from '../../src/core/cells';
import { countGrains } from '../../src/core/board';
import { Random } from '../../src/core/random';
import { kindOf } from '../../src/core/tiles';
import { transformBoard } from '../../src/core/transform';
import { finish } from '../../src/core/work';
import { settingFaults } from '../support/chapter-faults';
import { boardsWithout, CHAPTER_NAMES, isPiece, MECHANISMS } from '../../src/design/generate/mechanisms';
import { likenessKey } from '../../src/design/likeness';
import { playthrough } from '../../src/engine/playthrough';
import { PACK_FILE } from '../../src/format/pack-file';
import { parseLevel } from '../../src/format/parse';
import { CAMPAIGN } from '../support/campaign';
import { packColour } from '../../src/scene/palette';
import { circle, group, label, type Shape } from '../../src/scene/shapes';
import { svgOf } from '../../src/scene/svg';
import { levelFrom, randomBoard } from '../support/boards';

const FOLDER = join(__dirname, '../../levels/campaign');
const read = (path: string) => readFileSync(join(FOLDER, path), 'utf8');

describe('the campaign', () => {
  const chapters = CAMPAIGN.map(({ folder, files }) =>
    files.map((file) => {
      const path = `${folder}/${file}.gfl`;
      const { level, problems } = parseLevel(read(path));
      return { path, level, problems, par: level.intended?.length ?? 0, idea: () => finish(ideaOf(level)) };
    }),
  );
  const all = chapters.flat();

  it("has 57 levels, in the generator's order of chapters", () => {
    assert.equal(all.length, 57);
    assert.deepEqual(
      CAMPAIGN.map(({ name }) => name),
      CHAPTER_NAMES,
    );
  });

  it('lists exactly the files of its folder, in order', () => {
    const present = readdirSync(FOLDER)
      .filter((name) => name !== PACK_FILE)
      .sort()
      .flatMap((folder) =>
        readdirSync(join(FOLDER, folder))
          .filter((name) => name !== PACK_FILE)
          .sort()
          .map((file) => `${folder}/${file}`),
      );
    assert.deepEqual(
      all.map(({ path }) => path),
      present,
    );
    for (const path of present) assert.match(path, /^\d\d-[a-z-]+\/\d\d-[a-z-]+\.gfl$/);
  });

  it('gives each level a title of its own', () => {
    assert.equal(new Set(all.map(({ level }) => level.title ?? assert.fail())).size, all.length);
  });

  it('has no copy or mirror image', () => {
    assert.equal(new Set(all.map(({ level }) => likenessKey(level.board))).size, all.length);
  });

  it('tells of sliding in the first chapter, on a level whose solution slides', () => {
    const { level } = chapters[0].find(({ level }) => /slides/.test(level.hint ?? ''))!;
    const steps = playthrough(level.board, level.intended).turns.flatMap((turn) =>
      Array.from({ length: turn.passCount }, (_, pass) => turn.steps(pass)).flat(),
    );
    assert.ok(steps.some(({ from, to }) => ![1, level.board.width].includes(Math.abs(to - from))));
  });

  chapters.forEach((levels, at) => {
    describe(CAMPAIGN[at].name, () => {
      const [chapter, mechanism] = [at + 1, MECHANISMS[at - 1]];
      const puzzles = levels.filter(({ level }) => level.role !== 'lesson');

      it("has real puzzles by the chapter's thresholds, with their solutions and with claims that hold", () => {
        for (const { path, level, problems, par } of puzzles) {
          const { verdict, solution, claims } = finish(analyse(level));
          assert.deepEqual([...problems, ...settingFaults(level, chapter)], [], path);
          assert.deepEqual([verdict, solution], ['puzzle', level.intended], path);
          assert.ok(level.limit! >= par + 2, path);
          assert.ok(claims.length > 0 && claims.every(({ holds }) => holds), path);
        }
      });

      if (mechanism === 'stones' || mechanism === 'mud') {
        it(`cannot be won without its ${mechanism}`, () => {
          for (const { path, level } of levels) {
            const [board] = boardsWithout(level.board, mechanism);
            assert.equal(finish(measure({ ...level, board })).verdict, 'unsolvable', path);
          }
        });
      }

      if (chapter === 3 || chapter >= 5) {
        it("sends a grain into the chapter's tile in every win", () => {
          for (const { path, level } of levels) {
            const must = `must: any enters ${kindOf(tileIn(level.board.cells.find((cell) => isPiece(cell, mechanism))!))}`;
            const { claims } = finish(analyse(levelFrom(read(path).replace(/^must: .*/m, must))));
            assert.ok(claims[0].holds, path);
          }
        });
      }

      if (chapter >= 4) {
        it('falls to the previewer at most a quarter of the time', () => {
          for (const { path, idea } of puzzles) assert.ok(idea().previewWinRate! <= 0.25, path);
        });
      }

      it('opens with a small, plain level and a hint', () => {
        const [{ level, par }] = levels;
        assert.ok(level.board.cells.length <= 25 && countGrains(level.board) <= 2 && par <= 3);
        assert.match(level.hint ?? '', /^.{20,100}$/);
        const present = MECHANISMS.filter((each) => level.board.cells.some((cell) => isPiece(cell, each)));
        // Spikes may stay, since without a way to lose few steps are tight.
        assert.deepEqual(
          present.filter((each) => each !== 'spikes' && each !== mechanism),
          [],
        );
      });

      it('rises in tries with no cliff', () => {
        const tries = levels.filter(({ level }) => level.role !== 'bonus').map(({ idea }) => idea().tries!);
        assert.ok(tries[0] <= 12, tries.join());
        tries
          .slice(1)
          .forEach((count, before) => assert.ok(count >= tries[before] && count <= 5 * tries[before], tries.join()));
      });
    });
  });
});

describe('likeness', () => {
  const keyOf = (rows: string) => likenessKey(levelFrom(rows.replaceAll('/', '\n')).board);

  it('sees through a mirror', () => {
    const random = new Random('likeness');
    for (let count = 0; count < 200; count++) {
      const board = randomBoard(random);
      assert.equal(likenessKey(transformBoard(board, 'mirrorLeftRight')), likenessKey(board));
    }
  });

  for (const [what, first, second] of [
    ['outer walls', 'r.#/.>R', '#####/#r.##/#.>R#'],
    ['gate numbers', 'r _1 |1 _2 R', 'r _7 |7 _3 R'],
    ['colours', 'r y =r *b R', 'g r =g *p G'],
    ['colours that still mix', 'r y m O', 'b r m P'],
  ]) {
    it(`ignores ${what}`, () => assert.equal(keyOf(first), keyOf(second)));
  }

  for (const [what, first, second] of [
    ['a board turned upside down', 'r./.R', '.R/r.'],
    ['the way a valve points', 'r>R', 'r<R'],
    ['which plate opens a gate', 'r _1 _2 |1 R', 'r _1 _2 |2 R'],
    ['a stone from sand', 'rsR', 'ryR'],
    ['a colour that does not come of the mix', 'r y m O', 'r y m G'],
  ]) {
    it(`tells ${what}`, () => assert.notEqual(keyOf(first), keyOf(second)));
  }
});

describe('a scene as SVG', () => {
  const projection = { screen: { width: 40, height: 20 }, centre: { x: 2, y: 1 }, scale: 10, angle: Math.PI / 2 };

  it("keeps users' text as text", () => {
    const title = '<script>&"\u0001\ud800';
    const level = { ...levelFrom('r.R'), title };
    for (const svg of [
      contactSheet([{ name: title, levels: [level] }]),
      svgOf([label(title, 1, title)], projection, { title }),
    ]) {
      assert.ok(svg.includes('&#60;script&#62;&#38;&#34;\ufffd\ufffd'));
      assert.ok(!svg.includes('<script'));
    }
  });

  it('turns an upright group back, and fades what a group holds', () => {
    const dot = circle(1, { fill: '#ffffff', alpha: 0.5 });
    const svg = svgOf([group({ rotate: Math.PI / 4, alpha: 0.5 }, [group({ upright: true }, [dot])])], projection);
    assert.match(svg, /translate\(20 10\) rotate\(90\) scale\(10\).*translate\(-2 -1\).*rotate\(45\).*rotate\(-135\)/);
    assert.match(svg, /fill-opacity="0.25"/);
  });

  it('joins pixels into runs, and leaves clear ones out', () => {
    const red = packColour('#ff0001');
    const pixels: Shape = {
      kind: 'pixels',
      x: 1,
      y: 2,
      width: 3,
      height: 2,
      colours: Uint32Array.of(red, red, 0, 0, 0, red),
    };
    assert.deepEqual(svgOf([pixels], projection).match(/<path.*?>/g), [
      '<path d="M1 2h2v1h-2zM3 3h1v1h-1z" fill="#ff0001"/>',
    ]);
  });
});
