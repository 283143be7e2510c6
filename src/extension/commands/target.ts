import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import { parseLevel } from '../../format/parse';
import { isLevelName } from '../../packs/reading';
import { currentText } from '../packs/pack-disk';
import type { Services } from '../services';
import { activeUri, allTabs, uriOf } from '../documents/tabs';
import { plainText } from '../workbench/plain-text';
import { pickOne } from '../workbench/questions';
import { inform } from '../workbench/messages';
import { uriIn } from '../workbench/files';

type LevelTask = (uri: vscode.Uri) => Promise<unknown>;

/** A level as a picker shows it: by its title, beside its path. */
export async function levelChoice(uri: vscode.Uri): Promise<{ label: string; description?: string; uri: vscode.Uri }> {
  const path = plainText(vscode.workspace.asRelativePath(uri));
  // A file that cannot be read is still offered, and the command says why it fails.
  const { title } = parseLevel((await currentText(uri).catch(() => undefined)) ?? '').level;
  return title ? { label: plainText(title), description: path, uri } : { label: path, uri };
}

async function oneOf(levels: readonly vscode.Uri[]): Promise<vscode.Uri | undefined> {
  const distinct = [...new Map(levels.map((uri) => [uri.toString(), uri])).values()];
  if (distinct.length === 0)
    void inform(l10n.t('Open a Grainfall level first, or make one with Grainfall: New Level.'));
  if (distinct.length <= 1) return distinct.at(0);
  const choices = await Promise.all(distinct.map(levelChoice));
  return (await pickOne(choices, { placeHolder: l10n.t('Which level?'), matchOnDescription: true }))?.uri;
}

/**
 * Runs a task on the level that a command was given, else on the active one, else on one in sight, as beside the
 * walkthrough, else on one behind another tab. A link gives its target as a string.
 */
export async function onLevel({ levels }: Services, target: unknown, task: LevelTask): Promise<unknown> {
  const given = uriIn(target);
  if (given) return task(given);
  const isLevel = (uri: vscode.Uri | undefined): uri is vscode.Uri =>
    uri !== undefined && (levels.find(uri) !== undefined || isLevelName(uri.path));
  const active = activeUri();
  if (isLevel(active)) return task(active);
  const levelsIn = (tabs: vscode.Tab[]): vscode.Uri[] => tabs.map(uriOf).filter(isLevel);
  const inSight = levelsIn(allTabs().filter((tab) => tab.isActive));
  const chosen = await oneOf(inSight.length > 0 ? inSight : levelsIn(allTabs()));
  return chosen && task(chosen);
}

/** For tasks that need a grid, in which an untitled document would lose its text. */
export function onSavedLevel(services: Services, target: unknown, task: LevelTask): Promise<unknown> {
  return onLevel(services, target, async (uri) => {
    const saved = uri.scheme === 'untitled' ? await vscode.workspace.save(uri) : uri;
    return saved && task(saved);
  });
}
