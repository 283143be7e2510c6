import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import { levelOf } from '../../core/level';
import { sentences } from '../../core/words';
import { readMovingAiMap } from '../../format/moving-ai';
import { printLevel } from '../../format/print';
import { MAX_FILE_BYTES } from '../../format/text';
import { FILE_TOO_LARGE } from '../../format/parse';
import { fileName, folderOf, readText } from '../workbench/files';
import { showError } from '../workbench/messages';
import { createLevel } from './new-level';

async function askForMap(): Promise<vscode.Uri | undefined> {
  const picked = await vscode.window.showOpenDialog({
    title: l10n.t('Import Moving AI Map'),
    openLabel: l10n.t('Import'),
    filters: { [l10n.t('Moving AI map')]: ['map'], [l10n.t('All files')]: ['*'] },
  });
  return picked?.at(0);
}

function refuse(map: vscode.Uri, cause: string): undefined {
  void showError(sentences(l10n.t('{0} cannot be imported.', fileName(map)), cause));
  return undefined;
}

/** Returns the new file, which lies beside the map if that is in the workspace. A name that is taken gets a number. */
export async function importMovingAiMap(given: unknown): Promise<vscode.Uri | undefined> {
  const map = given instanceof vscode.Uri ? given : await askForMap();
  if (!map) return undefined;
  if ((await vscode.workspace.fs.stat(map)).size > MAX_FILE_BYTES) return refuse(map, FILE_TOO_LARGE.message);
  const reading = readMovingAiMap(await readText(map));
  if ('problem' in reading)
    return refuse(map, l10n.t('Line {0}: {1}', reading.problem.range.start.line + 1, reading.problem.message));
  const title = fileName(map).replace(/\.map$/i, '') || 'map';
  const folder = vscode.workspace.getWorkspaceFolder(map) && folderOf(map);
  return createLevel(`${title}.gfl`, printLevel(levelOf(reading.board, { title })), folder);
}
