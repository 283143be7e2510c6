import * as l10n from '@vscode/l10n';
import type { Command } from 'commander';
import { BadShareCode, MAX_CODE_LENGTH, shareCodeOf, textOfShareCode } from '../format/share';
import { levelFrom, readInput, soundBoard, STANDARD_INPUT } from './files';
import { errorLine, Failure, FALLS_SHORT } from './output';
import type { Terminal } from './terminal';

async function share(terminal: Terminal, file: string): Promise<void> {
  const parsed = levelFrom(await readInput(terminal, file));
  soundBoard(file, parsed);
  terminal.print([shareCodeOf(parsed.text)]);
}

/** Stops once it has more than any code could be. */
async function standardInput(terminal: Terminal): Promise<string> {
  let text = '';
  for await (const chunk of terminal.streams.stdin.setEncoding('utf8')) {
    text += chunk as string;
    if (text.length > MAX_CODE_LENGTH) break;
  }
  return text;
}

async function importCode(terminal: Terminal, parts: readonly string[]): Promise<void> {
  const code = parts.join('');
  try {
    terminal.printFile(textOfShareCode(code === STANDARD_INPUT ? await standardInput(terminal) : code));
  } catch (error) {
    throw error instanceof BadShareCode ? new Failure([errorLine(error.message)], FALLS_SHORT) : error;
  }
}

export function addShare(program: Command, terminal: Terminal): void {
  program
    .command('share')
    .description(l10n.t("print a level's share code"))
    .argument('<file>', l10n.t('a .gfl file, or - for standard input'))
    .action((file: string) => share(terminal, file));
  program
    .command('import')
    .description(l10n.t('print the level in a share code'))
    .argument('<code...>', l10n.t('the code, or - to read it from standard input'))
    .action((parts: string[]) => importCode(terminal, parts));
}
