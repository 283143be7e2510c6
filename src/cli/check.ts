import type { Command } from 'commander';
import { analyse, invalidAnalysis } from '../analysis/analyse';
import { DEFAULT_BUDGET, type Analysis, type Budget } from '../analysis/types';
import { counted, figure } from '../core/words';
import type { Level } from '../core/level';
import { refusedLevel, type ParsedLevel } from '../format/parse';
import { diagnose, type LevelDiagnostic } from '../language/diagnostics';
import { eachLevelFile, levelFrom, readText, Unreadable } from './files';
import { formatOption, positiveNumber, type FormatFlag } from './options';
import { complain, FALLS_SHORT, print, printJson, problemLine, raiseStatus } from './output';

interface CheckFlags extends FormatFlag {
  readonly maxPositions: number;
  readonly maxMemory: number;
}

interface Report {
  readonly file: string;
  readonly title?: string;
  readonly analysis: Analysis;
  readonly diagnostics: readonly LevelDiagnostic[];
}

const PROGRESS_INTERVAL_MS = 500;
const CLEAR_LINE = '\r\x1b[K';

/** On a terminal, a long search shows its count of positions on a line that is wiped afterwards. */
function analyseWithProgress(level: Level, budget: Budget): Analysis {
  const work = analyse(level, budget);
  const started = Date.now();
  let shown = started;
  for (;;) {
    const step = work.next();
    if (step.done) {
      if (shown > started) process.stderr.write(CLEAR_LINE);
      return step.value;
    }
    if (step.value && process.stderr.isTTY && Date.now() - shown > PROGRESS_INTERVAL_MS) {
      shown = Date.now();
      process.stderr.write(`${CLEAR_LINE}Searching: ${counted(step.value.positions, 'position')}`);
    }
  }
}

function reportOn(file: string, parsed: ParsedLevel, budget: Budget): Report {
  const analysis = parsed.valid ? analyseWithProgress(parsed.level, budget) : invalidAnalysis();
  return { file, title: parsed.level.title, analysis, diagnostics: diagnose(parsed, analysis) };
}

function asJson({ file, title, analysis, diagnostics }: Report): object {
  const { verdict, par, limit, solution, shortestSolutions, winningBots, randomWinRate, tightSteps, failed } = analysis;
  return {
    file,
    ...{ verdict, par, limit, solution, shortestSolutions, winningBots, randomWinRate, tightSteps, failed },
    diagnostics: diagnostics.map(({ code, severity, message, range: { start } }) => {
      return { code, severity, message, line: start.line + 1, column: start.character + 1 };
    }),
    title: title ?? null,
  };
}

function asText({ file, title, analysis, diagnostics }: Report): string[] {
  const { verdict, par, limit, solution } = analysis;
  const facts = [
    verdict,
    par !== null && `par ${par}`,
    limit !== null && `limit ${limit}`,
    solution && `solution ${solution}`,
  ];
  return [
    `${file}: ${facts.filter(Boolean).join(', ')}${title ? ` (${title})` : ''}`,
    ...diagnostics.map((diagnostic) => problemLine(file, diagnostic)),
  ];
}

async function check(paths: readonly string[], { format, maxPositions, maxMemory }: CheckFlags): Promise<void> {
  const budget = { maxPositions, maxMemoryMiB: maxMemory };
  const reports: Report[] = [];
  for await (const file of eachLevelFile(paths)) {
    try {
      const report = reportOn(file, levelFrom(await readText(file)), budget);
      reports.push(report);
      if (report.analysis.verdict !== 'puzzle') raiseStatus(FALLS_SHORT);
      if (format === 'text') print(asText(report));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      reports.push(reportOn(file, refusedLevel(error.problem), budget));
      complain(error.lines);
      raiseStatus(error.status);
    }
  }
  if (format === 'json') printJson(reports.map(asJson));
  else if (reports.length > 1) {
    const puzzles = reports.filter(({ analysis }) => analysis.verdict === 'puzzle').length;
    print([`Real puzzles: ${figure(puzzles)} of ${figure(reports.length)}.`]);
  }
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('say whether each level is a real puzzle')
    .argument('<path...>', '.gfl files, or folders to search for them')
    .option(
      '--max-positions <count>',
      'the positions that a search may keep',
      positiveNumber,
      DEFAULT_BUDGET.maxPositions,
    )
    .option('--max-memory <MiB>', 'the memory that a search may use', positiveNumber, DEFAULT_BUDGET.maxMemoryMiB)
    .addOption(formatOption())
    .action(check);
}
