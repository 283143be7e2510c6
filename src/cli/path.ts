import * as l10n from '@vscode/l10n';
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Board } from '../core/board';
import { pointName, type Point } from '../core/geometry';
import { amount } from '../core/amounts';
import { figure, sentences } from '../core/words';
import { finish } from '../core/work';
import { looksLikeMap, readMovingAiMap } from '../format/moving-ai';
import { readScenario, scenarioProblem, type ScenarioRow } from '../format/scenario';
import type { Problem } from '../format/types';
import { riskOf } from '../paths/heuristics';
import { summarisedSearch } from '../paths/lab';
import { ALGORITHMS, DEFAULT_PATH_OPTIONS, HEURISTICS, OPTION_RANGES, TIES, type PathSettings } from '../paths/options';
import { PathFinder } from '../paths/path-finder';
import { BadEndpoint, endsFault, type Ends } from '../paths/search';
import { levelFrom, readInput, soundBoard, STANDARD_INPUT } from './files';
import { cellArgument, formatOption, type FormatFlag } from './options';
import { errorLine, Failure, FALLS_SHORT, problemLine, WRONG_CALL } from './output';
import type { Terminal } from './terminal';

interface PathFlags extends FormatFlag, Partial<Omit<PathSettings, 'neighbours'>> {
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
  return made === given
    ? endsFault(board, row)
    : l10n.t('This row is for a map of {0}, but the board is {1}.', made, given);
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
  options: PathSettings,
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
    const [start, goal, given] = [pointName(from), pointName(to), costText(published)];
    if (cost === null) return l10n.t('{0} to {1}: no path, but the file gives {2}', start, goal, given);
    return agrees
      ? l10n.t('{0} to {1}: {2}', start, goal, costText(cost))
      : l10n.t('{0} to {1}: {2}, but the file gives {3}', start, goal, costText(cost), given);
  });
  const risk = riskOf(options);
  terminal.print([
    ...lines,
    rows.length === 1
      ? l10n.t("The cost is the file's in {0} of 1 row.", agreeing)
      : l10n.t("The cost is the file's in {0} of {1} rows.", figure(agreeing), figure(rows.length)),
    ...(risk ? [risk] : []),
  ]);
}

function runQuery(terminal: Terminal, board: Board, ends: Ends, options: PathSettings, { format }: FormatFlag): void {
  const fault = endsFault(board, ends);
  if (fault) throw new BadEndpoint(fault);
  const { path, summary } = finish(summarisedSearch(board, ends, options));
  const { cost, expanded, largestOpenSet, missedBy, risk } = summary;
  if (!path) terminal.raiseStatus(FALLS_SHORT);
  if (format === 'json') {
    terminal.printJson({ cost, cells: path?.cells.map(({ x, y }) => [x, y]) ?? null, ...(risk && { missedBy }) });
  } else if (!path)
    terminal.print([l10n.t('No path leads from {0} to {1}.', pointName(ends.from), pointName(ends.to))]);
  else {
    terminal.print([
      l10n.t('Cost {0} in {1}, ignoring gravity:', costText(path.cost), amount.steps(path.cells.length - 1)),
      path.cells.map(pointName).join(' '),
      l10n.t('Expanded {0}, with at most {1} open.', amount.cells(expanded), figure(largestOpenSet)),
      ...(risk
        ? [
            sentences(
              risk,
              missedBy > 0 ? l10n.t('Here it missed by {0}.', costText(missedBy)) : l10n.t('Here it did not.'),
            ),
          ]
        : []),
    ]);
  }
}

async function path(terminal: Terminal, file: string, flags: PathFlags): Promise<void> {
  const { from, to, scenario, format, neighbours = scenario === undefined ? '4' : '8', ...chosen } = flags;
  const options: PathSettings = { ...DEFAULT_PATH_OPTIONS, ...chosen, neighbours: neighbours === '8' ? 8 : 4 };
  if (file === STANDARD_INPUT && scenario === STANDARD_INPUT)
    throw new Failure(
      [errorLine(l10n.t('Standard input can give the map or the scenario, but not both.'))],
      WRONG_CALL,
    );
  if (scenario !== undefined) {
    const board = await readBoard(terminal, file);
    runScenario(terminal, board, await readRows(terminal, scenario, board), options, { format });
  } else if (from && to) runQuery(terminal, await readBoard(terminal, file), { from, to }, options, { format });
  else throw new Failure([errorLine(l10n.t('Give both --from and --to, or else --scenario.'))], WRONG_CALL);
}

function numberWithin({ lowest, highest }: { lowest: number; highest: number }): (typed: string) => number {
  return (typed) => {
    const value = /^(\d+\.?\d*|\.\d+)$/.test(typed.trim()) ? Number(typed) : NaN;
    if (value >= lowest && value <= highest) return value;
    throw new InvalidArgumentError(l10n.t('Give a number from {0} to {1}, such as 1.5.', lowest, highest));
  };
}

export function addPath(program: Command, terminal: Terminal): void {
  const { algorithm, weight, mudCost, ties } = DEFAULT_PATH_OPTIONS;
  program
    .command('path')
    .description(l10n.t('find a path between two cells, by default the cheapest, ignoring gravity'))
    .argument('<file>', l10n.t('a .gfl file or a Moving AI .map, or - for standard input'))
    .option('--from <x,y>', l10n.t('the start: column, then row, from 0 at the top left'), cellArgument)
    .option('--to <x,y>', l10n.t('the goal'), cellArgument)
    .addOption(new Option('--scenario <file>', l10n.t('run every row of a Moving AI .scen')).conflicts(['from', 'to']))
    .addOption(new Option('--neighbours <count>', l10n.t('4 unless given, or 8 for a scenario')).choices(['4', '8']))
    .addOption(new Option('--algorithm <name>', l10n.t('the search')).choices(ALGORITHMS).default(algorithm))
    .addOption(
      new Option('--heuristic <name>', l10n.t('manhattan unless given, or octile for 8 neighbours')).choices(
        HEURISTICS,
      ),
    )
    .option(
      '--weight <number>',
      l10n.t('what the heuristic is multiplied by'),
      numberWithin(OPTION_RANGES.weight),
      weight,
    )
    .option(
      '--diagonal-cost <number>',
      l10n.t('the cost of a diagonal step (default: √2)'),
      numberWithin(OPTION_RANGES.diagonalCost),
    )
    .option(
      '--mud-cost <number>',
      l10n.t('how many times dearer a step into mud is'),
      numberWithin(OPTION_RANGES.mudCost),
      mudCost,
    )
    .option('--cut-corners', l10n.t('let a diagonal pass a blocked cell on one side'))
    .addOption(
      new Option('--ties <which>', l10n.t('which of two equal cells is taken first')).choices(TIES).default(ties),
    )
    .addOption(formatOption())
    .action((file: string, flags: PathFlags) => path(terminal, file, flags));
}
