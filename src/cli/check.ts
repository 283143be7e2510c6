import { join } from 'node:path';
import * as l10n from '@vscode/l10n';
import { Option, type Command } from 'commander';
import { figure, sentences } from '../core/words';
import type { LeftOutReason } from '../format/left-out';
import { parseLevel } from '../format/parse';
import { isNotUnderstood } from '../format/understood';
import { plainReport } from '../language/report';
import { check } from '../packs/check';
import { annotation, asAnnotations } from './annotations';
import { reportOn, searchLine, verdictLine, type Report } from './check-file';
import { checkFolder } from './check-folder';
import { findLevels, type FoundLevel } from './level-files';
import { budgetOf, withBudgetOptions, type BudgetFlags, type FormatFlag } from './options';
import { FALLS_SHORT, problemLine } from './output';
import { finishWithProgress } from './progress';
import type { Terminal } from './terminal';

interface CheckFlags extends BudgetFlags {
  readonly format: FormatFlag['format'] | 'github';
}

function asJson({ file, title, analysis, diagnostics }: Report, leftOut?: LeftOutReason): object {
  return { file, ...plainReport(analysis, diagnostics), title: title ?? null, ...(leftOut && { leftOut }) };
}

function asText({ file, title, analysis, diagnostics }: Report): string[] {
  return [
    verdictLine(file, analysis, title, diagnostics),
    ...diagnostics.map((diagnostic) => problemLine(file, diagnostic)),
  ];
}

async function checkPaths(
  terminal: Terminal,
  dist: string,
  paths: readonly string[],
  flags: CheckFlags,
): Promise<void> {
  const { format, workers } = flags;
  const budget = budgetOf(flags);
  const annotateError = (path: string, message: string): void => terminal.print([annotation('error', path, message)]);
  const search = (path: string): Promise<FoundLevel[]> => checkFolder(terminal, path, format === 'github');
  const found = await findLevels(terminal, paths, search, format === 'github' ? annotateError : undefined);
  const reasons = new Map(found.map(({ file, leftOut }) => [file, leftOut]));
  const counted = found.filter(({ leftOut }) => !leftOut);
  // What stays out of the game has been named, and fails nothing. JSON still has an object for each file.
  const files = (format === 'json' ? found : counted).map(({ file }) => file);

  const objects: object[] = [];
  let [puzzles, lessons] = [0, 0];
  const take = (report: Report): void => {
    const leftOut = reasons.get(report.file);
    if (format === 'json') objects.push(asJson(report, leftOut));
    if (leftOut) return;
    if (report.analysis.verdict === 'puzzle') puzzles++;
    else if (report.analysis.isExcused) lessons++;
    else terminal.raiseStatus(report.failure?.status ?? FALLS_SHORT);
    if (report.analysis.claims.some(({ holds }) => holds !== true)) terminal.raiseStatus(FALLS_SHORT);
    if (report.diagnostics.some(isNotUnderstood)) terminal.raiseStatus(FALLS_SHORT);
    if (format === 'github') terminal.print(asAnnotations(report));
    else if (report.failure) terminal.complain(report.failure.lines);
    else if (format === 'text') terminal.print(asText(report));
  };
  // One file is done before a worker could have started.
  if (files.length === 1)
    take(
      await reportOn(terminal, files[0], (text) =>
        finishWithProgress(terminal, check(parseLevel(text), budget), searchLine),
      ),
    );
  else if (files.length > 1) {
    const { checkMany } = await import('./check-many');
    await checkMany(terminal, files, { budget, workers, script: join(dist, 'worker.js') }, take);
  }

  if (format === 'json') terminal.printJson(objects);
  else if (counted.length > 1)
    terminal.print([
      sentences(
        l10n.t('Real puzzles: {0} of {1}.', figure(puzzles), figure(counted.length)),
        lessons > 0 && l10n.t('Lessons, which may be easy: {0}.', figure(lessons)),
      ),
    ]);
}

export function addCheck(program: Command, terminal: Terminal, dist: string): void {
  const command = program
    .command('check')
    .description(l10n.t('say whether each level is a real puzzle'))
    .argument('<path...>', l10n.t('.gfl files, folders or patterns, or - for standard input'));
  withBudgetOptions(command)
    .addOption(
      new Option('--format <format>', l10n.t('text for people, json for programs, or github for annotations'))
        .choices(['text', 'json', 'github'])
        .default('text'),
    )
    .action((paths: string[], flags: CheckFlags) => checkPaths(terminal, dist, paths, flags));
}
