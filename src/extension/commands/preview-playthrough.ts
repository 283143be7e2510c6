import * as vscode from 'vscode';
import type { Showing } from '../../analysis/play-types';
import { JobCancelled } from '../../jobs/pool';
import { plainText } from '../plain-text';
import type { Services } from '../services';
import { budgetFor } from '../settings';

interface ShowingItem extends vscode.QuickPickItem {
  readonly id: string;
  readonly moves: string;
}

function itemOf({ id, moves, title, caption, fault }: Showing): ShowingItem {
  return { id, moves, label: title, detail: caption, iconPath: new vscode.ThemeIcon(fault ? 'warning' : 'play') };
}

/** Offers all that can be watched of a level, the shortest solution first, and gives the choice. */
export async function pickShowing(
  { levels, edits, pool }: Services,
  uri: vscode.Uri,
  title = 'Preview Playthrough',
): Promise<ShowingItem | undefined> {
  await edits.drained(uri);
  const held = levels.hold(await vscode.workspace.openTextDocument(uri));
  const { parsed, affinity } = held.level;
  const list = vscode.window.createQuickPick<ShowingItem>();
  const search = new AbortController();
  const offer = (showings: readonly Showing[]): void => {
    const activeId = list.activeItems.at(0)?.id;
    list.items = showings.map(itemOf);
    if (activeId) list.activeItems = list.items.filter(({ id }) => id === activeId);
  };
  const choice = new Promise<ShowingItem | undefined>((resolve) => {
    list.onDidAccept(() => list.selectedItems.length && resolve(list.selectedItems[0]));
    list.onDidHide(() => resolve(undefined));
  });
  void choice.then(() => search.abort());
  try {
    Object.assign(list, { title, placeholder: 'What would you like to watch?', busy: true });
    list.show();
    const options = { priority: 'interactive', signal: search.signal, affinity, onProgress: offer } as const;
    const showings = parsed.valid
      ? await pool.run('showings', { level: parsed.level, budget: budgetFor(uri) }, options)
      : [];
    if (showings.length === 0) {
      const why = parsed.valid ? (held.level.analysis?.findings.at(0)?.message ?? '') : 'The file has errors.';
      void vscode.window.showWarningMessage(plainText(`There is nothing to watch. ${why}`));
      return undefined;
    }
    offer(showings);
    list.busy = false;
    return await choice;
  } catch (error) {
    if (error instanceof JobCancelled) return await choice;
    throw error;
  } finally {
    list.dispose();
    held.dispose();
  }
}
