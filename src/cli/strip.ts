import * as l10n from '@vscode/l10n';
import type { Command } from 'commander';
import { amount } from '../core/amounts';
import { withRuns } from '../core/edits';
import { percent } from '../core/words';
import { lostGrainWords } from '../design/changes';
import { strip, unsureWords } from '../design/strip';
import { applyTextEdits, textEditsFor } from '../format/edit';
import { levelToImprove, refuseToRewriteInput } from './files';
import { budgetOf, withSearchOptions, type BudgetFlags } from './options';
import { errorLine, Failure, FALLS_SHORT } from './output';
import { finishWithProgress } from './progress';
import type { Terminal } from './terminal';
import { rewriteFile } from './write';

interface StripFlags extends BudgetFlags {
  readonly write?: boolean;
}

async function stripFile(terminal: Terminal, file: string, flags: StripFlags): Promise<void> {
  const { write } = flags;
  if (write) refuseToRewriteInput(file);
  const parsed = await levelToImprove(terminal, file);
  const { runs, removed, walled, isUnsure, refusal } = finishWithProgress(
    terminal,
    strip(parsed.level, budgetOf(flags)),
    ({ share }) => l10n.t('Stripping: {0} done', percent(Math.floor(100 * share) / 100)),
  );
  if (refusal) throw new Failure([errorLine(refusal, file)], FALLS_SHORT);
  const text = applyTextEdits(parsed.text, textEditsFor(parsed, [{ kind: 'paint', runs }]));
  if (!write) terminal.printFile(text);
  else if (runs.length > 0) await rewriteFile(file, parsed.text, text);
  const changes = l10n.t(
    '{0}: removed {1} and walled up {2}',
    file,
    amount.pieces(removed.length),
    amount.cells(walled.length),
  );
  const lost = lostGrainWords(parsed.level.board, withRuns(parsed.level.board, runs));
  if (lost) terminal.complain([`${file}: ${lost}`]);
  if (isUnsure) terminal.complain([changes, `${file}: ${unsureWords()}`]);
  else terminal.complain([runs.length > 0 ? changes : l10n.t('{0}: nothing can go', file)]);
}

export function addStrip(program: Command, terminal: Terminal): void {
  const command = program
    .command('strip')
    .description(l10n.t('print a real puzzle without the pieces and floor that it does not need'))
    .argument('<file>', l10n.t('a .gfl file, or - for standard input'))
    .option('--write', l10n.t('rewrite the file instead'));
  withSearchOptions(command).action((file: string, flags: StripFlags) => stripFile(terminal, file, flags));
}
