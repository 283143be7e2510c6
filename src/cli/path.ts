import { Option, type Command } from 'commander';
import type { Board } from '../core/board';
import { pointName, type Point } from '../core/geometry';
import { counted } from '../core/words';
import { looksLikeMap, readMovingAiMap } from '../format/moving-ai';
import { findPath } from '../paths/search';
import { levelFrom, readText, soundBoard } from './files';
import { cellArgument, formatOption, type FormatFlag } from './options';
import { Failure, FALLS_SHORT, print, printJson, problemLine, raiseStatus } from './output';

interface PathFlags extends FormatFlag {
  readonly from: Point;
  readonly to: Point;
  readonly neighbours: '4' | '8';
}

async function readBoard(file: string): Promise<Board> {
  const text = await readText(file);
  if (typeof text !== 'string' || !(/\.map$/i.test(file) || looksLikeMap(text)))
    return soundBoard(file, levelFrom(text));
  const reading = readMovingAiMap(text);
  if ('problem' in reading) throw new Failure([problemLine(file, reading.problem)], FALLS_SHORT);
  return reading.board;
}

async function path(file: string, { from, to, neighbours, format }: PathFlags): Promise<void> {
  const found = findPath(await readBoard(file), from, to, { neighbours: neighbours === '8' ? 8 : 4 });
  if (!found) raiseStatus(FALLS_SHORT);
  if (format === 'json')
    printJson({ cost: found?.cost ?? null, cells: found?.cells.map(({ x, y }) => [x, y]) ?? null });
  else if (!found) print([`No path leads from ${pointName(from)} to ${pointName(to)}.`]);
  else {
    const summary = `Cost ${Number(found.cost.toFixed(5))} in ${counted(found.cells.length - 1, 'step')}, ignoring gravity:`;
    print([summary, found.cells.map(pointName).join(' ')]);
  }
}

export function addPath(program: Command): void {
  program
    .command('path')
    .description('find the cheapest path between two cells, ignoring gravity')
    .argument('<file>', 'a .gfl file or a Moving AI .map')
    .requiredOption('--from <x,y>', 'the start: column, then row, from 0 at the top left', cellArgument)
    .requiredOption('--to <x,y>', 'the goal', cellArgument)
    .addOption(new Option('--neighbours <count>', '8 allows diagonal steps').choices(['4', '8']).default('4'))
    .addOption(formatOption())
    .action(path);
}
