import type { Command } from 'commander';
import { DEFAULT_BUDGET } from '../analysis/verdict/types';
import { counted } from '../core/words';
import { finish } from '../core/work';
import { strip } from '../design/strip';
import { applyTextEdits, textEditsFor } from '../format/edit';
import { levelFrom, readInput, refuseToRewriteInput, soundBoard } from './files';
import { positiveNumber } from './options';
import { Failure, FALLS_SHORT } from './output';
import type { Terminal } from './terminal';
import { rewriteFile } from './write';

interface StripFlags {
  readonly write?: boolean;
  readonly maxPositions: number;
}

async function stripFile(terminal: Terminal, file: string, { write, maxPositions }: StripFlags): Promise<void> {
  if (write) refuseToRewriteInput(file);
  const parsed = levelFrom(await readInput(terminal, file));
  soundBoard(file, parsed);
  const { runs, removed, walled, refusal } = finish(strip(parsed.level, { ...DEFAULT_BUDGET, maxPositions }));
  if (refusal) throw new Failure([`${file}: error: ${refusal}`], FALLS_SHORT);
  const text = applyTextEdits(parsed.text, textEditsFor(parsed, [{ kind: 'paint', runs }]));
  if (!write) terminal.printFile(text);
  else if (runs.length > 0) await rewriteFile(file, parsed.text, text);
  const changes = `removed ${counted(removed.length, 'piece')} and walled up ${counted(walled.length, 'cell')}`;
  terminal.complain([`${file}: ${runs.length > 0 ? changes : 'nothing can go'}`]);
}

export function addStrip(program: Command, terminal: Terminal): void {
  program
    .command('strip')
    .description('print a real puzzle without the pieces and floor that it does not need')
    .argument('<file>', 'a .gfl file, or - for standard input')
    .option('--write', 'rewrite the file instead')
    .option(
      '--max-positions <count>',
      'the positions that a search may keep',
      positiveNumber,
      DEFAULT_BUDGET.maxPositions,
    )
    .action((file: string, flags: StripFlags) => stripFile(terminal, file, flags));
}
