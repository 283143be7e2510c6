import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import { DEFAULT_BUDGET } from '../../analysis/verdict/types';
import { figure, sentences } from '../../core/words';
import { amount } from '../../core/amounts';
import { startingBudget } from '../../design/assessment';
import { optionsLike } from '../../design/generate/more-like';
import { reportLines, sumOf, type GeneratorReport } from '../../design/generate/report';
import { fileNameOf } from '../../design/generate/request';
import { firstError } from '../../format/parse';
import { printLevel } from '../../format/print';
import { generateBatch, type Batch } from '../../jobs/generate-batch';
import { JobCancelled } from '../../jobs/pool';
import { isLevelName } from '../../packs/reading';
import { folderName, folderOf, levelName, uriIn, writeOnce } from '../workbench/files';
import { inform, warn, withProgress } from '../workbench/messages';
import type { Services } from '../services';
import { activeUri, openGrid } from '../documents/tabs';
import { askHowToGenerate, askWhatToGenerate } from './generate-questions';

interface Outcome {
  readonly files: vscode.Uri[];
  /** How many of the files were there already. */
  known: number;
  report: GeneratorReport;
  refusal?: string;
  wasCancelled?: boolean;
}

/** Each level is written as it comes, so cancelling keeps those already made. */
function writeBatch({ pool }: Services, batch: Batch, folder: vscode.Uri): Thenable<Outcome> {
  return withProgress(l10n.t('Generating levels'), async (progress, { signal }) => {
    const outcome: Outcome = { files: [], known: 0, report: sumOf([]) };
    try {
      for await (const { request, generated } of generateBatch(pool, batch, signal)) {
        outcome.report = sumOf([outcome.report, generated.report]);
        if (!generated.level) return { ...outcome, refusal: generated.refusal };
        const text = printLevel(generated.level);
        const { uri: file, isNew } = await writeOnce(vscode.Uri.joinPath(folder, fileNameOf(request)), () => text);
        if (!isNew) outcome.known++;
        if (outcome.files.push(file) === 1) await openGrid(file);
        progress.report({
          increment: 100 / batch.count,
          message: l10n.t('{0} of {1}', figure(outcome.files.length), figure(batch.count)),
        });
      }
    } catch (error) {
      if (!(error instanceof JobCancelled)) throw error;
      outcome.wasCancelled = true;
    }
    return outcome;
  });
}

async function tell({ files, known, report, refusal, wasCancelled }: Outcome, folder: vscode.Uri): Promise<void> {
  if (files.length === 0 && !refusal) return;
  const made = sentences(
    (known === 0 || files.length > known) &&
      l10n.t('Generated {0} in the folder {1}.', amount.levels(files.length - known), folderName(folder)),
    known > 0 &&
      l10n.t(
        'The folder already has {0} from this seed, so no copy was written. Another seed gives other levels.',
        amount.levels(known),
      ),
  );
  const message = refusal ? sentences(made, refusal) : sentences(wasCancelled && l10n.t('Cancelled.'), made);
  const chosen = await (refusal ? warn : inform)(message, l10n.t('Show Filters'));
  if (!chosen) return;
  const [heading, ...rows] = reportLines(report);
  await vscode.window.showInformationMessage(heading, {
    modal: true,
    detail: rows.map((row) => row.trim()).join('\n'),
  });
}

async function generateInto(services: Services, batch: Batch, folder: vscode.Uri): Promise<vscode.Uri[]> {
  const outcome = await writeBatch(services, batch, folder);
  void tell(outcome, folder);
  return outcome.files;
}

/** Generates levels on the tricks and claims of this one, and returns the new files. */
export async function generateMoreLike(
  services: Services,
  uri: vscode.Uri,
  folder?: vscode.Uri,
): Promise<vscode.Uri[]> {
  await services.edits.drained(uri);
  const held = services.levels.hold(await vscode.workspace.openTextDocument(uri));
  const { parsed } = held.level;
  held.dispose();
  const idea = parsed.valid
    ? await services.pool.run(
        'idea',
        { level: parsed.level, budget: startingBudget(DEFAULT_BUDGET) },
        { priority: 'aid' },
      )
    : undefined;
  const options = firstError(parsed.problems) ?? optionsLike(parsed.level, idea?.par ?? undefined, idea?.tricks ?? []);
  if (typeof options === 'string') {
    void warn(options);
    return [];
  }
  const { author, doubtfulTexts } = parsed.level;
  // The end of the title may be meant as a comment, so it is left out of the new titles.
  const title = doubtfulTexts?.title ? undefined : parsed.level.title;
  const model = { name: levelName(uri), title, author, doubtfulTexts };
  const answers = await askHowToGenerate(
    { ...options, model },
    folder,
    uri.scheme === 'untitled' ? undefined : folderOf(uri),
  );
  return answers ? generateInto(services, answers.batch, answers.folder) : [];
}

/** Returns the new files. It may be given their folder. */
export async function generateLevels(
  services: Services,
  given: unknown,
  fillIn: () => Promise<unknown>,
): Promise<vscode.Uri[]> {
  const active = activeUri();
  // The Levels view's title bar passes on whichever row has the focus.
  const place = uriIn(given);
  const folder = place && !isLevelName(place.path) ? place : undefined;
  const answers = await askWhatToGenerate(active !== undefined && services.levels.find(active) !== undefined, folder);
  if (answers === 'fillIn') await fillIn();
  if (answers === 'moreLikeThis' && active) return generateMoreLike(services, active, folder);
  return typeof answers === 'object' ? generateInto(services, answers.batch, answers.folder) : [];
}
