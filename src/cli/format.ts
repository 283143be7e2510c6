import type { Command } from 'commander';
import { formatEdits } from '../format/format';
import { applyTextEdits } from '../format/text';
import { eachLevelFile, levelFrom, readText, rewriteFile, soundBoard } from './files';
import { complain, Failure, FALLS_SHORT, print, raiseStatus } from './output';

async function formatFile(file: string, onlyCheck: boolean): Promise<void> {
  const parsed = levelFrom(await readText(file));
  if (parsed.state === 'broken') soundBoard(file, parsed);
  const edits = formatEdits(parsed);
  if (edits.length === 0) return;
  if (onlyCheck) raiseStatus(FALLS_SHORT);
  else await rewriteFile(file, applyTextEdits(parsed.text, edits));
  print([`${file}: ${onlyCheck ? 'needs formatting' : 'formatted'}`]);
}

async function format(paths: readonly string[], { check = false }: { check?: boolean }): Promise<void> {
  for await (const file of eachLevelFile(paths)) {
    try {
      await formatFile(file, check);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      complain(error.lines);
      raiseStatus(error.status);
    }
  }
}

export function addFormat(program: Command): void {
  program
    .command('format')
    .description('line up the cells of each level, in place')
    .argument('<path...>', '.gfl files, or folders to search for them')
    .option('--check', 'change nothing, and fail if a file needs formatting')
    .action(format);
}
