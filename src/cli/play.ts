import * as l10n from '@vscode/l10n';
import { InvalidArgumentError, type Command } from 'commander';
import type { Board } from '../core/board';
import { DIRECTION_NAMES, directionName } from '../core/geometry';
import { MOVE_TABLE, readMoves } from '../core/moves';
import { amount } from '../core/amounts';
import { figure, sentences } from '../core/words';
import { boardOfFrame, restAfter, turnsOf } from '../engine/playthrough';
import type { Turn } from '../engine/types';
import { textRows } from '../format/plain';
import { printRows } from '../format/print';
import { levelFrom, readInput, soundBoard } from './files';
import { formatOption, type FormatFlag } from './options';
import { errorLine, Failure, WRONG_CALL } from './output';
import type { Terminal } from './terminal';

const ENDINGS = {
  playing: (gravity: string) => l10n.t('Still playing. Gravity points {0}.', gravity),
  won: (gravity: string) => l10n.t('Won. Gravity points {0}.', gravity),
  lost: (gravity: string) => l10n.t('Lost. Gravity points {0}.', gravity),
} as const;

const MAX_PASS_CELLS = 16_000_000;

interface PlayFlags extends FormatFlag {
  readonly passes?: boolean;
}

export function movesArgument(typed: string): string {
  const moves = readMoves(typed);
  if (moves !== undefined) return moves;
  throw new InvalidArgumentError(l10n.t('The moves are R (clockwise), L (anticlockwise) and F (flip).'));
}

/** Records a game a move at a time, so that one too long to print is refused before the rest is played. */
function printableTurns(board: Board, moves: string): Turn[] {
  const turns: Turn[] = [];
  let cells = 0;
  for (const turn of turnsOf(board, moves)) {
    cells += turn.passCount * board.cells.length;
    if (cells > MAX_PASS_CELLS) {
      const cure =
        turns.length > 1
          ? l10n.t('Play at most {0}, or leave out --passes.', amount.moves(turns.length - 1))
          : l10n.t('Leave out --passes.');
      const cause = l10n.t('The passes come to more than {0} cells.', figure(MAX_PASS_CELLS));
      throw new Failure([errorLine(sentences(cause, cure))], WRONG_CALL);
    }
    turns.push(turn);
  }
  return turns;
}

function passBoards(board: Board, turn: Turn): Board[] {
  return Array.from({ length: turn.passCount }, (_, pass) => boardOfFrame(board, turn.frame(pass + 1)));
}

function passHeading({ move, gravity, passCount }: Turn, index: number, pass: number): string {
  const way = directionName(gravity);
  if (!move)
    return passCount === 0
      ? l10n.t('Opening settle, gravity {0}: nothing moves.', way)
      : l10n.t('Opening settle, gravity {0}, pass {1} of {2}:', way, pass, passCount);
  const name = MOVE_TABLE[move].name();
  return passCount === 0
    ? l10n.t('Move {0}, {1} ({2}), gravity {3}: nothing moves.', index, move, name, way)
    : l10n.t('Move {0}, {1} ({2}), gravity {3}, pass {4} of {5}:', index, move, name, way, pass, passCount);
}

function turnLines(board: Board, turn: Turn, index: number): string[] {
  if (turn.passCount === 0) return [passHeading(turn, index, 0), ''];
  return passBoards(board, turn).flatMap((after, pass) => [
    passHeading(turn, index, pass + 1),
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
  const ending = ENDINGS[rest.outcome](directionName(rest.gravity));
  terminal.print([...(passes ? [l10n.t('At rest:')] : []), ...printRows(rest.board).split('\n'), ending]);
}

export function addPlay(program: Command, terminal: Terminal): void {
  program
    .command('play')
    .description(l10n.t('print the board at rest after some moves'))
    .argument('<file>', l10n.t('a .gfl file, or - for standard input'))
    .argument('<moves>', l10n.t('R, L and F, or "" for none'), movesArgument)
    .option('--passes', l10n.t('also print the board after every pass that moves something'))
    .addOption(formatOption())
    .action((file: string, moves: string, flags: PlayFlags) => play(terminal, file, moves, flags));
}
