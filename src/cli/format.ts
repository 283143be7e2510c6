import * as l10n from '@vscode/l10n';
import type { Command } from 'commander';
import { formatEdits } from '../format/format';
import { applyTextEdits } from '../format/text';
import { levelFrom, readInput, soundBoard, STANDARD_INPUT } from './files';
import { levelFiles } from './level-files';
import { Failure, FALLS_SHORT } from './output';
import type { Terminal } from './terminal';
import { rewriteFile } from './write';

async function formatFile(terminal: Terminal, file: string, onlyCheck: boolean): Promise<void> {
  const parsed = levelFrom(await readInput(terminal, file));
  if (parsed.state === 'broken') soundBoard(file, parsed);
  const edits = formatEdits(parsed);
  if (file === STANDARD_INPUT && !onlyCheck) return terminal.printFile(applyTextEdits(parsed.text, edits));
  if (edits.length === 0) return;
  if (onlyCheck) terminal.raiseStatus(FALLS_SHORT);
  else await rewriteFile(file, parsed.text, applyTextEdits(parsed.text, edits));
  terminal.print([onlyCheck ? l10n.t('{0}: needs formatting', file) : l10n.t('{0}: formatted', file)]);
}

async function format(
  terminal: Terminal,
  paths: readonly string[],
  { check = false }: { check?: boolean },
): Promise<void> {
  for (const file of await levelFiles(terminal, paths)) {
    try {
      await formatFile(terminal, file, check);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      terminal.complain(error.lines);
      terminal.raiseStatus(error.status);
    }
  }
}

export function addFormat(program: Command, terminal: Terminal): void {
  program
    .command('format')
    .description(l10n.t('line up the cells of each level, in place'))
    .argument('<path...>', l10n.t('.gfl files, folders or patterns, or - for standard input'))
    .option('--check', l10n.t('change nothing, and fail if a file needs formatting'))
    .action((paths: string[], flags: { check?: boolean }) => format(terminal, paths, flags));
}
