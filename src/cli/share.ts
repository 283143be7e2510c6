import type { Command } from 'commander';
import { BadShareCode, MAX_CODE_LENGTH, shareCodeOf, textOfShareCode } from '../format/share';
import { levelFrom, readText, soundBoard } from './files';
import { Failure, FALLS_SHORT, print, printFile } from './output';

async function share(file: string): Promise<void> {
  const parsed = levelFrom(await readText(file));
  soundBoard(file, parsed);
  print([shareCodeOf(parsed.text)]);
}

/** Stops once it has more than any code could be. */
async function standardInput(): Promise<string> {
  let text = '';
  for await (const chunk of process.stdin.setEncoding('utf8')) {
    text += chunk as string;
    if (text.length > MAX_CODE_LENGTH) break;
  }
  return text;
}

async function importCode(parts: readonly string[]): Promise<void> {
  const code = parts.join('');
  try {
    printFile(textOfShareCode(code === '-' ? await standardInput() : code));
  } catch (error) {
    throw error instanceof BadShareCode ? new Failure([`error: ${error.message}`], FALLS_SHORT) : error;
  }
}

export function addShare(program: Command): void {
  program.command('share').description("print a level's share code").argument('<file>', 'a .gfl file').action(share);
  program
    .command('import')
    .description('print the level in a share code')
    .argument('<code...>', 'the code, or - to read it from standard input')
    .action(importCode);
}
