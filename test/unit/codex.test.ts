import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { cellName, tileIn } from '../../src/core/cells';
import { kindOf } from '../../src/core/tiles';
import { CODEX, demonstrationOf } from '../../src/game/codex';

/** Words for all that happens in a demonstration: reasons, effects, the tiles entered, and how it ends. */
function happenings(id: string) {
  const game = demonstrationOf(readFileSync(`levels/codex/${id}.gfl`, 'utf8'));
  const seen = new Set<string>([game.outcome]);
  for (const turn of game.turns) {
    if (turn.brokenGlass.length) seen.add('breaks glass');
    for (let pass = 0; pass <= turn.passCount; pass++) {
      for (const { kind, cells } of turn.reasons(pass).values()) {
        seen.add(kind);
        if (kind === 'rests' && cells.length) seen.add(`rests on ${kindOf(tileIn(game.board.cells[cells[0]]))}`);
      }
      for (const { effect, to } of pass < turn.passCount ? turn.steps(pass) : []) {
        seen.add(effect).add(`enters ${cellName(tileIn(game.board.cells[to]))}`);
      }
    }
  }
  return seen;
}

const SHOWS: Record<string, string[]> = {
  sliding: ['slidesRight', 'won'],
  balance: ['balanced', 'slidesRight'],
  conflict: ['contested', 'won'],
  floor: ['falls', 'fallsWithColumn'],
  wall: ['rests on wall', 'won'],
  sink: ['rests on sink', 'enters red sink', 'won'],
  sieve: ['enters red sieve', 'rests on sieve'],
  spike: ['spiked', 'lost'],
  plate: ['enters plate 1', 'enters gate 1', 'rests on gate'],
  gate: ['rests on gate', 'enters gate 1', 'won'],
  valve: ['enters valve pointing down', 'rests on valve', 'won'],
  mud: ['heldByMud', 'won'],
  glass: ['rests on glass', 'breaks glass', 'won'],
  dye: ['dyed', 'won'],
  mixer: ['heldByMixer', 'merged', 'won'],
};

describe('the codex', () => {
  it('has a demonstration for each page, and no other', () => {
    assert.deepEqual(readdirSync('levels/codex').sort(), CODEX.map(({ id }) => `${id}.gfl`).sort());
  });

  for (const { id } of CODEX) {
    it(`shows what its page on ${id} says`, () => {
      const seen = happenings(id);
      assert.deepEqual(
        SHOWS[id].filter((each) => !seen.has(each)),
        [],
      );
    });
  }
});
