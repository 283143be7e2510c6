import { findCells, type Board } from '../core/board';
import { grainIn } from '../core/cells';
import { DOWN, type Direction } from '../core/geometry';
import { NO_GRAIN, STONE, type Grain } from '../core/grains';
import { gravityAfter, MOVES, movesOf, type Move } from '../core/moves';
import type { PassRecorder } from './chamber';
import { boardWith, Mover } from './mover';
import { RecordedTurn, TurnRecorder } from './recording';
import type { Frame, Outcome, Playthrough, Turn } from './types';

function openingTurn(mover: Mover): RecordedTurn {
  const { board } = mover;
  const grains = findCells(board, (cell) => grainIn(cell) !== NO_GRAIN).map((cell, id) => ({
    id,
    cell,
    grain: grainIn(board.cells[cell]) as Grain,
  }));
  const asPainted: Frame = {
    gravity: DOWN,
    grains,
    brokenGlass: new Set(),
    openGates: 0,
    delivered: 0,
    spiked: 0,
    merges: 0,
  };
  const recorder = new TurnRecorder(board, asPainted, DOWN);
  const outcome = mover.open(recorder);
  return new RecordedTurn(recorder, null, outcome, mover.result.slice());
}

function turnAfter(mover: Mover, last: RecordedTurn, move: Move): RecordedTurn {
  const recorder = new TurnRecorder(mover.board, last.frame(last.passCount), gravityAfter(last.gravity, move));
  const outcome = mover.move(last.position, 0, MOVES.indexOf(move), false, recorder);
  return new RecordedTurn(recorder, move, outcome, mover.result.slice());
}

function gameOf(mover: Mover, turns: readonly RecordedTurn[]): Playthrough {
  return {
    board: mover.board,
    moves: turns.map((turn) => turn.move ?? '').join(''),
    turns,
    outcome: turns[turns.length - 1].outcome,
    play(moves: string): Playthrough {
      const longer = [...turns];
      for (const move of movesOf(moves)) {
        const last = longer[longer.length - 1];
        if (last.outcome !== 'playing') break;
        longer.push(turnAfter(mover, last, move));
      }
      return gameOf(mover, longer);
    },
    rewind: (moveCount: number): Playthrough => gameOf(mover, turns.slice(0, Math.max(moveCount, 0) + 1)),
  };
}

/** Plays and records the opening settle and a clean string of `R L F`, stopping at a win or a loss. */
export function playthrough(board: Board, moves = ''): Playthrough {
  const mover = new Mover(board);
  return gameOf(mover, [openingTurn(mover)]).play(moves);
}

/** The turns of `playthrough`, each played only when it is asked for. */
export function* turnsOf(board: Board, moves: string): Generator<Turn, void, void> {
  const mover = new Mover(board);
  let turn = openingTurn(mover);
  yield turn;
  for (const move of movesOf(moves)) {
    if (turn.outcome !== 'playing') return;
    yield (turn = turnAfter(mover, turn, move));
  }
}

/** The board as a frame shows it: its grains placed, and broken glass as floor. */
export function boardOfFrame(board: Board, frame: Frame): Board {
  return boardWith(board, frame.grains, frame.brokenGlass);
}

function playOut(mover: Mover, moves: string, recorder?: PassRecorder): Outcome {
  let outcome = mover.open(recorder);
  for (const move of movesOf(moves)) {
    if (outcome !== 'playing') break;
    outcome = mover.move(mover.result, 0, MOVES.indexOf(move), false, recorder);
  }
  return outcome;
}

/** The spikes that coloured grains meet in this game, in the order in which they do. */
export function fatalSpikes(board: Board, moves: string): number[] {
  const spikes = new Set<number>();
  playOut(new Mover(board), moves, {
    glassBroke: () => undefined,
    passEnded: () => undefined,
    moved(_from, to, grain, effect): void {
      if (effect === 'spiked' && grain !== STONE) spikes.add(to);
    },
  });
  return [...spikes];
}

export interface Rest {
  readonly outcome: Outcome;
  readonly gravity: Direction;
  readonly board: Board;
}

/** Where `playthrough` ends, without the cost of recording it. */
export function restAfter(board: Board, moves: string): Rest {
  const mover = new Mover(board);
  const outcome = playOut(mover, moves);
  return { outcome, gravity: mover.gravityOf(mover.result), board: mover.boardOf(mover.result) };
}
