import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Board } from '../core/board';
import { pointName, type Point } from '../core/geometry';
import { counted, figure } from '../core/words';
import { finish } from '../core/work';
import { looksLikeMap, readMovingAiMap } from '../format/moving-ai';
import { readScenario, scenarioProblem, type ScenarioRow } from '../format/scenario';
import type { Problem } from '../format/types';
import { riskOf } from '../paths/heuristics';
import { summarisedSearch } from '../paths/lab';
import { ALGORITHMS, DEFAULT_PATH_OPTIONS, HEURISTICS, OPTION_RANGES, TIES, type PathOptions } from '../paths/options';
import { PathFinder } from '../paths/path-finder';
import { BadEndpoint, endsFault, type Ends } from '../paths/search';
import { levelFrom, readInput, soundBoard, STANDARD_INPUT } from './files';
import { cellArgument, formatOption, type FormatFlag } from './options';
import { Failure, FALLS_SHORT, problemLine, WRONG_CALL } from './output';
import type { Terminal } from './terminal';

interface PathFlags extends FormatFlag, Partial<Omit<PathOptions, 'neighbours'>> {
  readonly from?: Point;
  readonly to?: Point;
  readonly scenario?: string;
  readonly neighbours?: '4' | '8';
}

function costText(cost: number): string {
  return String(Number(cost.toFixed(5)));
}

function failure(file: string, problem: Problem, status = FALLS_SHORT): Failure {
  return new Failure([problemLine(file, problem)], status);
}

async function readBoard(terminal: Terminal, file: string): Promise<Board> {
  const text = await readInput(terminal, file);
  if (typeof text !== 'string' || !(/\.map$/i.test(file) || looksLikeMap(text)))
    return soundBoard(file, levelFrom(text));
  const reading = readMovingAiMap(text);
  if ('problem' in reading) throw failure(file, reading.problem);
  return reading.board;
}

function rowFault(board: Board, row: ScenarioRow): string | undefined {
  const [made, given] = [row.size, board].map(({ width, height }) => `${width} × ${height}`);
  return made === given ? endsFault(board, row) : `This row is for a map of ${made}, but the board is ${given}.`;
}

/** Every row is checked before any is searched. */
async function readRows(terminal: Terminal, file: string, board: Board): Promise<readonly ScenarioRow[]> {
  const text = await readInput(terminal, file);
  const reading = typeof text === 'string' ? readScenario(text) : { problem: text };
  if ('problem' in reading) throw failure(file, reading.problem);
  for (const row of reading.rows) {
    const fault = rowFault(board, row);
    if (fault) throw failure(file, scenarioProblem(fault, row.line), WRONG_CALL);
  }
  return reading.rows;
}

function runScenario(
  terminal: Terminal,
  board: Board,
  rows: readonly ScenarioRow[],
  options: PathOptions,
  { format }: FormatFlag,
): void {
  const finder = new PathFinder(board, options);
  const costs = rows.map(({ from, to }) => finish(finder.costBetween(from, to)));
  if (costs.includes(null)) terminal.raiseStatus(FALLS_SHORT);
  if (format === 'json') return terminal.printJson(costs.map((cost) => ({ cost })));
  let agreeing = 0;
  const lines = rows.map(({ from, to, cost: published, tolerance }, index) => {
    const cost = costs[index];
    const agrees = cost !== null && Math.abs(cost - published) <= tolerance;
    if (agrees) agreeing++;
    const found = `${pointName(from)} to ${pointName(to)}: ${cost === null ? 'no path' : costText(cost)}`;
    return agrees ? found : `${found}, but the file gives ${costText(published)}`;
  });
  const risk = riskOf(options);
  terminal.print([
    ...lines,
    `The cost is the file's in ${figure(agreeing)} of ${counted(rows.length, 'row')}.`,
    ...(risk ? [risk] : []),
  ]);
}

function runQuery(terminal: Terminal, board: Board, ends: Ends, options: PathOptions, { format }: FormatFlag): void {
  const fault = endsFault(board, ends);
  if (fault) throw new BadEndpoint(fault);
  const { path, summary } = finish(summarisedSearch(board, ends, options));
  const { cost, expanded, largestOpenSet, missedBy, risk } = summary;
  if (!path) terminal.raiseStatus(FALLS_SHORT);
  if (format === 'json') {
    terminal.printJson({ cost, cells: path?.cells.map(({ x, y }) => [x, y]) ?? null, ...(risk && { missedBy }) });
  } else if (!path) terminal.print([`No path leads from ${pointName(ends.from)} to ${pointName(ends.to)}.`]);
  else {
    terminal.print([
      `Cost ${costText(path.cost)} in ${counted(path.cells.length - 1, 'step')}, ignoring gravity:`,
      path.cells.map(pointName).join(' '),
      `Expanded ${counted(expanded, 'cell')}, with at most ${figure(largestOpenSet)} open.`,
      ...(risk ? [`${risk} Here it ${missedBy > 0 ? `missed by ${costText(missedBy)}` : 'did not'}.`] : []),
    ]);
  }
}

async function path(terminal: Terminal, file: string, flags: PathFlags): Promise<void> {
  const { from, to, scenario, format, neighbours = scenario === undefined ? '4' : '8', ...chosen } = flags;
  const options: PathOptions = { ...DEFAULT_PATH_OPTIONS, ...chosen, neighbours: neighbours === '8' ? 8 : 4 };
  if (file === STANDARD_INPUT && scenario === STANDARD_INPUT)
    throw new Failure(['error: Standard input can give the map or the scenario, but not both.'], WRONG_CALL);
  if (scenario !== undefined) {
    const board = await readBoard(terminal, file);
    runScenario(terminal, board, await readRows(terminal, scenario, board), options, { format });
  } else if (from && to) runQuery(terminal, await readBoard(terminal, file), { from, to }, options, { format });
  else throw new Failure(['error: Give both --from and --to, or else --scenario.'], WRONG_CALL);
}

function numberWithin({ lowest, highest }: { lowest: number; highest: number }): (typed: string) => number {
  return (typed) => {
    const value = /^(\d+\.?\d*|\.\d+)$/.test(typed.trim()) ? Number(typed) : NaN;
    if (value >= lowest && value <= highest) return value;
    throw new InvalidArgumentError(`Give a number from ${lowest} to ${highest}, such as 1.5.`);
  };
}

export function addPath(program: Command, terminal: Terminal): void {
  const { algorithm, weight, mudCost, ties } = DEFAULT_PATH_OPTIONS;
  program
    .command('path')
    .description('find a path between two cells, by default the cheapest, ignoring gravity')
    .argument('<file>', 'a .gfl file or a Moving AI .map, or - for standard input')
    .option('--from <x,y>', 'the start: column, then row, from 0 at the top left', cellArgument)
    .option('--to <x,y>', 'the goal', cellArgument)
    .addOption(new Option('--scenario <file>', 'run every row of a Moving AI .scen').conflicts(['from', 'to']))
    .addOption(new Option('--neighbours <count>', '4 unless given, or 8 for a scenario').choices(['4', '8']))
    .addOption(new Option('--algorithm <name>', 'the search').choices(ALGORITHMS).default(algorithm))
    .addOption(
      new Option('--heuristic <name>', 'manhattan unless given, or octile for 8 neighbours').choices(HEURISTICS),
    )
    .option('--weight <number>', 'what the heuristic is multiplied by', numberWithin(OPTION_RANGES.weight), weight)
    .option(
      '--diagonal-cost <number>',
      'the cost of a diagonal step (default: √2)',
      numberWithin(OPTION_RANGES.diagonalCost),
    )
    .option(
      '--mud-cost <number>',
      'how many times dearer a step into mud is',
      numberWithin(OPTION_RANGES.mudCost),
      mudCost,
    )
    .option('--cut-corners', 'let a diagonal pass a blocked cell on one side')
    .addOption(new Option('--ties <which>', 'which of two equal cells is taken first').choices(TIES).default(ties))
    .addOption(formatOption())
    .action((file: string, flags: PathFlags) => path(terminal, file, flags));
}
