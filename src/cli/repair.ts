import * as l10n from '@vscode/l10n';
import type { Command } from 'commander';
import type { LevelEdit } from '../core/edits';
import { figure, percent, sentences } from '../core/words';
import { proposalNotes, solutionWarning } from '../design/figure-words';
import { harder, repair } from '../design/repair';
import type { Proposal, Proposals } from '../design/types';
import { applyTextEdits, textEditsFor } from '../format/edit';
import { modelCaveat } from '../analysis/idea/words';
import { levelToImprove, refuseToRewriteInput } from './files';
import { budgetOf, withSearchOptions, type BudgetFlags } from './options';
import { errorLine, Failure, FALLS_SHORT } from './output';
import { finishWithProgress } from './progress';
import type { Terminal } from './terminal';
import { rewriteFile } from './write';

interface RepairFlags extends BudgetFlags {
  readonly write?: boolean;
  readonly harder?: boolean;
  readonly changeSolution?: boolean;
}

function progressWords({ share, tried, proposals }: Proposals): string {
  const done = percent(Math.floor(100 * share) / 100);
  return l10n.t('Trying edits: {0} done, {1} tried, {2} found', done, figure(tried), proposals.length);
}

function editsOf({ runs, header = [] }: Proposal): LevelEdit[] {
  return [{ kind: 'paint', runs }, ...header.map((entry) => ({ kind: 'header' as const, ...entry }))];
}

async function repairFile(terminal: Terminal, file: string, flags: RepairFlags): Promise<void> {
  if (flags.write) refuseToRewriteInput(file);
  const parsed = await levelToImprove(terminal, file);
  const [{ level }, budget] = [parsed, budgetOf(flags)];
  const work = flags.harder ? harder(level, budget) : repair(level, budget, flags.changeSolution ? 'ownFirst' : 'own');
  const { proposals, refusal, needsNothing, mayChangeSolution } = finishWithProgress(terminal, work, progressWords);
  const best = proposals.at(0);
  const advice = mayChangeSolution && l10n.t('With --change-solution it tries other solutions too.');
  if (!best && !needsNothing) throw new Failure([errorLine(sentences(refusal, advice), file)], FALLS_SHORT);
  const text = applyTextEdits(parsed.text, best ? textEditsFor(parsed, editsOf(best)) : []);
  if (best && flags.write) await rewriteFile(file, parsed.text, text);
  terminal.printFile(text);
  const outcome = best
    ? sentences(
        l10n.t('{0}: a real puzzle of par {1}.', best.words, String(best.figures.par)),
        best.changesSolution && solutionWarning(),
        ...best.changes,
        ...proposalNotes(best),
        ...(best.header ?? []).map(({ key, value }) => l10n.t('Also sets {0} to {1}.', key, String(value))),
        ...(best.tries ? [modelCaveat()] : []),
      )
    : l10n.t('Already a real puzzle.');
  terminal.complain([`${file}: ${outcome}`]);
}

export function addRepair(program: Command, terminal: Terminal): void {
  const command = program
    .command('repair')
    .description(l10n.t('print the level with the smallest edit found that makes it a real puzzle whose claims hold'))
    .argument('<file>', l10n.t('a .gfl file, or - for standard input'))
    .option('--write', l10n.t('also rewrite the file'))
    .option('--harder', l10n.t('look for a real puzzle that takes more tries, with as many moves to spare'))
    .option('--change-solution', l10n.t('if no edit keeps the intended solution, put another in its place'));
  withSearchOptions(command).action((file: string, flags: RepairFlags) => repairFile(terminal, file, flags));
}
