import { InvalidArgumentError, type Command } from 'commander';
import type { Board } from '../core/board';
import { cellText } from '../core/cells';
import { DIRECTION_NAMES } from '../core/geometry';
import { readMoves } from '../core/moves';
import { restAfter } from '../engine/playthrough';
import { printRows, rowOf } from '../format/print';
import { levelFrom, readText, soundBoard } from './files';
import { formatOption, type FormatFlag } from './options';
import { print, printJson } from './output';

const OUTCOME_WORDS = { playing: 'Still playing', won: 'Won', lost: 'Lost' } as const;

function movesArgument(typed: string): string {
  const moves = readMoves(typed);
  if (moves !== undefined) return moves;
  throw new InvalidArgumentError('The moves are R (clockwise), L (anticlockwise) and F (flip).');
}

function rowsOf(board: Board): string[][] {
  return Array.from({ length: board.height }, (_, y) => Array.from(rowOf(board, y), cellText));
}

async function play(file: string, moves: string, { format }: FormatFlag): Promise<void> {
  const rest = restAfter(soundBoard(file, levelFrom(await readText(file))), moves);
  const gravity = DIRECTION_NAMES[rest.gravity];
  if (format === 'json') printJson({ outcome: rest.outcome, gravity, rows: rowsOf(rest.board) });
  else print([...printRows(rest.board).split('\n'), `${OUTCOME_WORDS[rest.outcome]}. Gravity points ${gravity}.`]);
}

export function addPlay(program: Command): void {
  program
    .command('play')
    .description('print the board at rest after some moves')
    .argument('<file>', 'a .gfl file')
    .argument('<moves>', 'R, L and F, or "" for none', movesArgument)
    .addOption(formatOption())
    .action(play);
}
