import * as vscode from 'vscode';
import { counted, figure } from '../../core/words';
import { reportLines, sumOf, type GeneratorReport } from '../../design/generate/report';
import { fileNameOf } from '../../design/generate/request';
import { printLevel } from '../../format/print';
import { generateBatch, type Batch } from '../../jobs/generate-batch';
import { JobCancelled } from '../../jobs/pool';
import { createLevelFile } from '../workbench/files';
import type { Services } from '../services';
import { activeUri, openGrid } from '../documents/tabs';
import { askForBatch } from './generate-questions';
import { defaultFolder } from './new-level';

interface Outcome {
  readonly files: vscode.Uri[];
  report: GeneratorReport;
  refusal?: string;
}

async function chooseFolder(): Promise<vscode.Uri | undefined> {
  const folder = defaultFolder();
  if (folder && vscode.workspace.fs.isWritableFileSystem(folder.scheme)) return folder;
  const options = { title: 'Generate Levels', openLabel: 'Write Here', canSelectFiles: false, canSelectFolders: true };
  return (await vscode.window.showOpenDialog(options))?.[0];
}

/** Each level is written as it comes, so cancelling keeps those already made. */
function writeBatch({ pool }: Services, batch: Batch, folder: vscode.Uri): Thenable<Outcome> {
  const options = { location: vscode.ProgressLocation.Notification, title: 'Generating levels', cancellable: true };
  return vscode.window.withProgress(options, async (progress, token) => {
    const outcome: Outcome = { files: [], report: sumOf([]) };
    const controller = new AbortController();
    token.onCancellationRequested(() => controller.abort());
    try {
      for await (const { request, generated } of generateBatch(pool, batch, controller.signal)) {
        outcome.report = sumOf([outcome.report, generated.report]);
        if (!generated.level) return { ...outcome, refusal: generated.refusal };
        const file = await createLevelFile(
          vscode.Uri.joinPath(folder, fileNameOf(request)),
          printLevel(generated.level),
        );
        if (outcome.files.push(file) === 1) await openGrid(file);
        progress.report({ increment: 100 / batch.count, message: `${outcome.files.length} of ${figure(batch.count)}` });
      }
    } catch (error) {
      if (!(error instanceof JobCancelled)) throw error;
    }
    return outcome;
  });
}

async function tell({ files, report, refusal }: Outcome): Promise<void> {
  if (files.length === 0 && !refusal) return;
  const made = `Generated ${counted(files.length, 'level')}.`;
  const chosen = await (refusal
    ? vscode.window.showWarningMessage(`${made} ${refusal}`, 'Show Filters')
    : vscode.window.showInformationMessage(made, 'Show Filters'));
  if (!chosen) return;
  const [heading, ...rows] = reportLines(report);
  await vscode.window.showInformationMessage(heading, {
    modal: true,
    detail: rows.map((row) => row.trim()).join('\n'),
  });
}

/** Returns the new files. */
export async function generateLevels(services: Services, fillIn: () => Promise<unknown>): Promise<vscode.Uri[]> {
  const active = activeUri();
  const batch = await askForBatch(active !== undefined && services.levels.find(active) !== undefined);
  if (batch === 'fillIn') await fillIn();
  const folder = typeof batch === 'object' && (await chooseFolder());
  if (!folder) return [];
  const outcome = await writeBatch(services, batch, folder);
  void tell(outcome);
  return outcome.files;
}
