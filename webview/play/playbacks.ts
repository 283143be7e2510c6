import { batch, computed, effect, signal, untracked } from '@preact/signals';
import type { Playback } from '../../src/analysis/playback/types';
import { startJob } from '../jobs';
import { solving } from '../level/analysis';
import { soundVersion } from '../level/document';
import { announce, notify } from '../ui/notices';
import { noSpoilers, player, tab, watchMoves } from './session';

export const playbacks = signal<readonly Playback[]>([]);
export const listIsWhole = signal(false);
const chosenId = signal<string | undefined>(undefined);
/** One that was asked for before the list had it. */
const awaitedId = signal<string | undefined>(undefined);

export const chosen = computed(() =>
  noSpoilers.value ? undefined : playbacks.value.find(({ id }) => id === chosenId.value),
);
/** The chosen playback, until the player leaves its route. */
export const playback = computed(() => (chosen.value?.moves === player.game.value.moves ? chosen.value : undefined));

export function watchPlayback(id: string): void {
  batch(() => {
    noSpoilers.value = false;
    tab.value = 'Watch';
    awaitedId.value = id;
  });
}

function playAwaited(): void {
  const id = awaitedId.value;
  const found = playbacks.value.find((each) => each.id === id);
  if (id === undefined || (!found && !listIsWhole.value)) return;
  untracked(() => {
    awaitedId.value = undefined;
    chosenId.value = id;
    if (!found) return notify('The level as it now is has nothing of that kind to watch.');
    watchMoves(found.moves);
    announce(found.caption);
  });
}

function setList(list: readonly Playback[], whole: boolean): void {
  batch(() => {
    playbacks.value = list;
    listIsWhole.value = whole;
  });
}

function fetchList(): (() => void) | undefined {
  // Asked again when a search ends, since it may have proved more.
  void solving.value;
  setList([], soundVersion.value === undefined);
  if (noSpoilers.value || soundVersion.value === undefined) return undefined;
  return startJob(
    { kind: 'playbacks' },
    { done: (list) => setList(list, true), progress: (list) => setList(list, false), failed: () => setList([], true) },
  );
}

/** Keeps the list of things to watch true to the level. Returns the functions that stop it. */
export function followPlaybacks(): (() => void)[] {
  return [effect(fetchList), effect(playAwaited), () => setList([], false)];
}
