import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import { sentences } from '../../core/words';
import { faultsFirst, groupPlaybacks } from '../../analysis/playback/groups';
import type { Playback } from '../../analysis/playback/types';
import { JobCancelled } from '../../jobs/pool';
import type { Services } from '../services';
import { createPicker } from '../workbench/questions';
import { warn } from '../workbench/messages';

interface PlaybackItem extends vscode.QuickPickItem {
  readonly id: string;
  readonly moves: string;
}

function itemOf({ id, moves, title, caption, fault }: Playback): PlaybackItem {
  return { id, moves, label: title, detail: caption, iconPath: new vscode.ThemeIcon(fault ? 'warning' : 'play') };
}

function under(label: string, playbacks: readonly Playback[]): PlaybackItem[] {
  const heading = { id: '', moves: '', label, kind: vscode.QuickPickItemKind.Separator };
  return playbacks.length ? [heading, ...playbacks.map(itemOf)] : [];
}

function itemsOf(playbacks: readonly Playback[]): PlaybackItem[] {
  const { chief, otherSolutions, losingBots } = groupPlaybacks(playbacks);
  return [
    ...faultsFirst(chief).map(itemOf),
    ...under(l10n.t('Other shortest solutions'), otherSolutions),
    ...under(l10n.t('Bots that do not win'), losingBots),
  ];
}

/** Offers all that can be watched of a level, the shortest solution and the faults first, and gives the choice. */
export async function pickPlayback(
  { levels, edits, pool }: Services,
  uri: vscode.Uri,
  title = l10n.t('Preview Playthrough'),
): Promise<PlaybackItem | undefined> {
  await edits.drained(uri);
  const held = levels.hold(await vscode.workspace.openTextDocument(uri));
  const {
    parsed,
    budget,
    analysis,
    services: { affinity },
  } = held.level;
  const list = createPicker<PlaybackItem>();
  const search = new AbortController();
  const offer = (playbacks: readonly Playback[]): void => {
    const activeId = list.activeItems.at(0)?.id;
    list.items = itemsOf(playbacks);
    if (activeId) list.activeItems = list.items.filter(({ id }) => id === activeId);
  };
  const choice = new Promise<PlaybackItem | undefined>((resolve) => {
    list.onDidAccept(() => list.selectedItems.length && resolve(list.selectedItems[0]));
    list.onDidHide(() => resolve(undefined));
  });
  void choice.then(() => search.abort());
  try {
    Object.assign(list, { title, placeholder: l10n.t('What would you like to watch?'), busy: true });
    list.show();
    const options = { priority: 'interactive', signal: search.signal, affinity, onProgress: offer } as const;
    const playbacks = parsed.valid
      ? await pool.run('playbacks', { level: parsed.level, budget, knownWin: analysis?.bestWin ?? undefined }, options)
      : [];
    if (playbacks.length === 0) {
      const why = parsed.valid
        ? held.level.analysis?.findings.at(0)?.message
        : parsed.state === 'empty'
          ? l10n.t('The file has no board yet.')
          : l10n.t('The file has errors.');
      void warn(sentences(l10n.t('There is nothing to watch.'), why));
      return undefined;
    }
    offer(playbacks);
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
