import { InvalidArgumentError, type Command } from 'commander';
import type { Board } from '../core/board';
import { DIRECTION_NAMES } from '../core/geometry';
import { MOVE_TABLE, readMoves } from '../core/moves';
import { counted, figure } from '../core/words';
import { boardOfFrame, restAfter, turnsOf } from '../engine/playthrough';
import type { Turn } from '../engine/types';
import { textRows } from '../format/plain';
import { printRows } from '../format/print';
import { levelFrom, readInput, soundBoard } from './files';
import { formatOption, type FormatFlag } from './options';
import { Failure, WRONG_CALL } from './output';
import type { Terminal } from './terminal';

const OUTCOME_WORDS = { playing: 'Still playing', won: 'Won', lost: 'Lost' } as const;

const MAX_PASS_CELLS = 16_000_000;

interface PlayFlags extends FormatFlag {
  readonly passes?: boolean;
}

export function movesArgument(typed: string): string {
  const moves = readMoves(typed);
  if (moves !== undefined) return moves;
  throw new InvalidArgumentError('The moves are R (clockwise), L (anticlockwise) and F (flip).');
}

/** Records a game a move at a time, so that one too long to print is refused before the rest is played. */
function printableTurns(board: Board, moves: string): Turn[] {
  const turns: Turn[] = [];
  let cells = 0;
  for (const turn of turnsOf(board, moves)) {
    cells += turn.passCount * board.cells.length;
    if (cells > MAX_PASS_CELLS) {
      const cure = turns.length > 1 ? `Play at most ${counted(turns.length - 1, 'move')}, or leave` : 'Leave';
      const cause = `The passes come to more than ${figure(MAX_PASS_CELLS)} cells`;
      throw new Failure([`error: ${cause}. ${cure} out --passes.`], WRONG_CALL);
    }
    turns.push(turn);
  }
  return turns;
}

function passBoards(board: Board, turn: Turn): Board[] {
  return Array.from({ length: turn.passCount }, (_, pass) => boardOfFrame(board, turn.frame(pass + 1)));
}

function turnLines(board: Board, turn: Turn, index: number): string[] {
  const name = turn.move ? `Move ${index}, ${turn.move} (${MOVE_TABLE[turn.move].name()})` : 'Opening settle';
  const heading = `${name}, gravity ${DIRECTION_NAMES[turn.gravity]}`;
  if (turn.passCount === 0) return [`${heading}: nothing moves.`, ''];
  return passBoards(board, turn).flatMap((after, pass) => [
    `${heading}, pass ${pass + 1} of ${turn.passCount}:`,
    ...printRows(after).split('\n'),
    '',
  ]);
}

/** What `gfl play --format json` prints. */
export function playReport(board: Board, moves: string, withPasses: boolean): object {
  const turns = withPasses ? printableTurns(board, moves) : undefined;
  const rest = restAfter(board, moves);
  return {
    outcome: rest.outcome,
    gravity: DIRECTION_NAMES[rest.gravity],
    rows: textRows(rest.board),
    ...(turns && { passes: turns.map((turn) => passBoards(board, turn).map(textRows)) }),
  };
}

async function play(
  terminal: Terminal,
  file: string,
  moves: string,
  { format, passes = false }: PlayFlags,
): Promise<void> {
  const board = soundBoard(file, levelFrom(await readInput(terminal, file)));
  if (format === 'json') return terminal.printJson(playReport(board, moves, passes));
  if (passes) printableTurns(board, moves).forEach((turn, index) => terminal.print(turnLines(board, turn, index)));
  const rest = restAfter(board, moves);
  const ending = `${OUTCOME_WORDS[rest.outcome]}. Gravity points ${DIRECTION_NAMES[rest.gravity]}.`;
  terminal.print([...(passes ? ['At rest:'] : []), ...printRows(rest.board).split('\n'), ending]);
}

export function addPlay(program: Command, terminal: Terminal): void {
  program
    .command('play')
    .description('print the board at rest after some moves')
    .argument('<file>', 'a .gfl file, or - for standard input')
    .argument('<moves>', 'R, L and F, or "" for none', movesArgument)
    .option('--passes', 'also print the board after every pass that moves something')
    .addOption(formatOption())
    .action((file: string, moves: string, flags: PlayFlags) => play(terminal, file, moves, flags));
}
