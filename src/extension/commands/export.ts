import * as l10n from '@vscode/l10n';
import * as v from 'valibot';
import * as vscode from 'vscode';
import { readMoves } from '../../core/moves';
import { listed, sentences } from '../../core/words';
import { EXPORT_FORMATS, extensionsListed, formatOf, MAX_CELL_SIZE, THEMES } from '../../exports/types';
import type { Companion, PictureOptions } from '../../exports/types';
import { firstError, parseLevel } from '../../format/parse';
import type { ExportFolder } from '../../jobs/converter';
import { fileName, statOf } from '../workbench/files';
import { plainText } from '../workbench/plain-text';
import { inform, showError, warn } from '../workbench/messages';
import type { Services } from '../services';
import { converting, existsAlready, locate, optionsIn, tiledText } from './converting';
import { askForExport, movesRule, type Answers } from './export-questions';

const OPTIONS = v.object({
  /** A string is a path, whole or from the level's folder. */
  to: v.optional(v.union([v.custom<vscode.Uri>((value) => value instanceof vscode.Uri), v.string()])),
  moves: v.optional(v.pipe(v.string(), v.transform(readMoves), v.string(movesRule))),
  theme: v.optional(v.picklist(THEMES)),
  cellSize: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_CELL_SIZE))),
  /** True overwrites and false refuses to, neither with a question. */
  force: v.optional(v.boolean()),
});

function editorTheme(): PictureOptions['theme'] {
  const { kind } = vscode.window.activeColorTheme;
  return kind === vscode.ColorThemeKind.Light || kind === vscode.ColorThemeKind.HighContrastLight ? 'light' : 'dark';
}

function folderAround(to: vscode.Uri): ExportFolder {
  return {
    has: async (name) => (await statOf(locate(name, to))) !== undefined,
    readTileset: (name) => tiledText(locate(name, to)),
  };
}

export async function mayWrite(to: vscode.Uri, force: boolean | undefined): Promise<boolean> {
  if (force || !(await statOf(to))) return true;
  const message = plainText(existsAlready(to));
  if (force === false) {
    void showError(sentences(message, l10n.t('Nothing was exported.')));
    return false;
  }
  const detail = l10n.t('The export would replace it.');
  return (await vscode.window.showWarningMessage(message, { modal: true, detail }, l10n.t('Replace'))) !== undefined;
}

async function tell(to: vscode.Uri, companions: readonly Companion[]): Promise<void> {
  const message = companions.length
    ? l10n.t('Exported {0}, with {1}.', fileName(to), listed(companions.map(({ name }) => name)))
    : l10n.t('Exported {0}.', fileName(to));
  const chosen = await inform(message, l10n.t('Open'));
  if (chosen) await vscode.commands.executeCommand('vscode.open', to, vscode.ViewColumn.Beside);
}

/** Exports the level as it stands, saved or not, and returns where. Given `{ to }`, it opens no dialog to choose. */
export async function exportLevel(
  services: Services,
  level: vscode.Uri,
  given: unknown,
): Promise<vscode.Uri | undefined> {
  const { to: named, force, ...options } = v.parse(OPTIONS, optionsIn(given));
  await services.edits.drained(level);
  const { valid, problems, text } = parseLevel((await vscode.workspace.openTextDocument(level)).getText());
  if (!valid) {
    const cause = firstError(problems);
    void warn(sentences(l10n.t('{0} cannot be exported yet.', fileName(level)), cause));
    return undefined;
  }
  const answers: Answers | undefined = named
    ? { to: locate(named, level), isConfirmed: false }
    : await askForExport(services, level);
  if (!answers) return undefined;
  const { to, isConfirmed, moves = options.moves } = answers;
  const format = formatOf(to.path);
  if (!format) throw new Error(l10n.t('{0} must end in {1}.', fileName(to), extensionsListed(EXPORT_FORMATS)));

  const request = { format, text, moves, theme: options.theme ?? editorTheme(), cellSize: options.cellSize };
  const exported = await converting(services, 'export', level, (converter, showProgress) =>
    converter.exportLevel(request, folderAround(to), showProgress),
  );
  if (!exported) return undefined;
  if (!isConfirmed && !(await mayWrite(to, force))) return undefined;
  const { bytes, companions } = exported;
  for (const companion of companions) await vscode.workspace.fs.writeFile(locate(companion.name, to), companion.bytes);
  await vscode.workspace.fs.writeFile(to, bytes);
  void tell(to, companions);
  return to;
}
