import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { analyse, explain, play } from '../../../src';
import { ideaOf } from '../../../src/analysis/idea/idea';
import { claimWords } from '../../../src/analysis/idea/words';
import { LevelAnalysis } from '../../../src/analysis/level-analysis';
import { trickWords } from '../../../src/analysis/tricks/words';
import { claimText } from '../../../src/core/claims';
import { ALL_TRICKS, TRICK_TABLE, type Trick } from '../../../src/core/tricks';
import { finish } from '../../../src/core/work';
import { readClaim } from '../../../src/format/claims';
import { parseLevel } from '../../../src/format/parse';
import { packTricksOf, trickAdvice } from '../../../src/packs/pack-tricks';

const fixture = (name: string) => readFileSync(`test/fixtures/${name}`, 'utf8');
const ideaIn = (text: string) => finish(ideaOf(parseLevel(text).level));
const FAR_SIDE = fixture('one-stop/02-far-side.gfl');

describe('tricks', () => {
  it('are those of the 150 conformance cases, as are the claims', () => {
    for (const line of fixture('tricks.jsonl').trim().split('\n')) {
      const { level, expected } = JSON.parse(line);
      const { claims, tricks } = explain(level);
      assert.deepEqual({ claims, tricks }, { claims: expected.claims, tricks: expected.tricks }, level);
    }
  });

  it("are needed by their own examples, which the codex's moves win", () => {
    for (const trick of ALL_TRICKS) {
      const [rows, moves] = TRICK_TABLE[trick].example;
      const text = rows.replaceAll('/', '\n');
      assert.ok(explain(text).tricks!.includes(trick), trick);
      assert.equal(play(text, moves).outcome, 'won');
    }
  });

  it('are told with a claim that holds, and name no scenery', () => {
    for (const folder of ['one-trick', 'one-stop', 'not-yet']) {
      for (const name of readdirSync(`test/fixtures/${folder}`).filter((each) => each.endsWith('.gfl'))) {
        const { level } = parseLevel(fixture(`${folder}/${name}`));
        const { tricks, told, pieces } = finish(ideaOf(level));
        if (folder === 'one-trick') assert.ok(tricks!.includes(name.replace('.gfl', '') as Trick), name);
        const claims = told.map(({ claim }) => readClaim(claim!.kind === 'trap' ? 'trap' : 'must', claimText(claim!))!);
        assert.ok(
          finish(new LevelAnalysis(level).claims(claims)).every(({ holds }) => holds),
          name,
        );
        const scenery = pieces.filter(({ part }) => part === 'scenery').map(({ x, y }) => ({ x, y }));
        for (const { tileAt } of told) assert.ok(!scenery.some(({ x, y }) => x === tileAt?.x && y === tileAt.y), name);
      }
    }
  });

  it('lead with what a designer would say', () => {
    const [first] = ideaIn(FAR_SIDE).told;
    assert.equal(trickWords(first), 'The pane at 3,2 stops red, once.');
    assert.deepEqual([claimText(first.claim!), first.cells], ['r lands on glass', [{ x: 3, y: 2 }]]);
  });

  it('that are lost come with the win that goes round them', () => {
    const walled = FAR_SIDE.replace(/^(must|trap).*\n/gm, '').replace('r  .  .  %', 'r  .  .  #');
    const { tricks, waysRound } = ideaIn(walled);
    assert.ok(!tricks!.includes('last-stop'));
    assert.equal(play(walled, waysRound['last-stop']!).outcome, 'won');
  });

  it('are not proved where the budget ends, and none where there is no win', () => {
    assert.equal(explain(fixture('one-stop/08-two-panes.gfl'), { maxPositions: 5 }).tricks, null);
    assert.deepEqual(explain('r . # R').tricks, []);
  });

  it('of a pack are new once, and bring advice only where all is known', () => {
    const pack = (...sets: (Trick[] | null)[]) =>
      packTricksOf(
        sets.map((tricks, index) => ({ path: `${index < 3 ? 'a' : 'b'}/${index}.gfl`, tricks, hasWin: true })),
      );
    const known = pack(['slide'], ['slide', 'jam', 'wait'], ['slide'], ['slide'], ['wait']);
    assert.deepEqual(known, {
      fresh: [['slide'], ['jam', 'wait'], [], [], []],
      crowded: [1],
      twins: [{ level: 2, original: 0 }],
      dropped: [{ trick: 'jam', level: 1 }],
    });
    assert.equal(trickAdvice(known).length, 3);
    assert.deepEqual(trickAdvice(pack(null, ['slide', 'jam'], [])), []);
  });
});

describe('the words of a claim', () => {
  it('are read as people type them', () => {
    const readings = {
      'r rests on %': 'r lands on %',
      'Red stops on the pane.': 'r lands on glass',
      'r stops against 3,2': 'r lands on 3,2',
      'r is on glass': 'r lands on glass',
      's is on _1': 's is at _1',
      's stops on plate': 's stops at plate',
      '% breaks': 'any breaks %',
      '3,2 breaks.': 'any breaks 3,2',
      'r breaks': 'r breaks glass',
      'r lands on B': 'r lands on b',
      'r BECOMES B': 'r becomes b',
      'r slides then r jams then any balances.': 'r slides before r jams before any balances',
      'never r enters |1 while s is at _1': 'never r enters |1 while s is at _1',
    };
    for (const [typed, meant] of Object.entries(readings)) assert.equal(claimText(readClaim('must', typed)!), meant);
  });

  it('that have two meanings get a fix for each', () => {
    const fixes = (claim: string) =>
      parseLevel(`must: ${claim}\n\nr ~ m R`).problems[0].fixes?.map(({ title }) => title);
    assert.deepEqual(fixes('r stops on ~'), ['Change to r lands on ~', 'Change to r stops at ~']);
    assert.deepEqual(fixes('r merges'), ['Change to r becomes any', 'Change to r enters m']);
    assert.deepEqual(fixes('r merges with y'), ['Change to r becomes o while y becomes any']);
    assert.deepEqual(fixes('r stops in the mud'), ['Change to r stops at ~']);
    assert.deepEqual(fixes('r sldies'), ['Change to r slides']);
    assert.equal(analyse('must: never r slides before r jams\n\nr . R').understood, false);
  });

  it('are told in a sentence', () => {
    const words = (typed: string) => claimWords(readClaim('must', typed)!);
    assert.equal(words('r lands on %'), 'Red must land on a pane');
    assert.equal(
      words('r enters |1 while s is at _1'),
      'In every win, red enters gate 1 while the stone is at plate 1',
    );
    assert.equal(
      words('r slides before b jams before r enters R'),
      'In every win, red slides before blue jams, and that before red goes home',
    );
  });
});
