import { computed, effect, signal } from '@preact/signals';
import type { Advice } from '../../src/analysis/playback/types';
import { movesOf } from '../../src/core/moves';
import { startJob } from '../jobs';
import { soundVersion } from '../level/document';
import { notify } from '../ui/notices';
import { hintWords } from './hint';
import { noSpoilers, player } from './session';

const latest = signal<Advice | undefined>(undefined);

/** What the solver knows of the moves on screen. */
export const advice = computed(() => (latest.value?.moves === player.moves.value ? latest.value : undefined));

/** The ratings of the moves played, kept while newer ones are on their way. */
export const playedRatings = computed(() => {
  const { moves = '', played = [] } = latest.value ?? {};
  const differing = movesOf(moves).findIndex((move, index) => player.game.value.moves[index] !== move);
  return differing < 0 ? played : played.slice(0, differing);
});

/** A new object for each asking, so that asking twice is answered twice. */
const asked = signal<{ readonly moves: string } | undefined>(undefined);
const wantsHint = computed(() => asked.value?.moves === player.moves.value);
const wantsAdvice = computed(() => !noSpoilers.value || wantsHint.value);
export const hinted = computed(() => (wantsHint.value ? movesOf(advice.value?.finish ?? '').at(0) : undefined));

export function askForHint(): void {
  asked.value = { moves: player.moves.value };
}

/** Asks the solver about each position as it comes on screen. Returns the functions that stop it. */
export function followAdvice(): (() => void)[] {
  const tell = (known: Advice): Advice => (latest.value = known);
  return [
    effect(() => {
      void soundVersion.value;
      latest.value = undefined;
    }),
    effect(() => {
      if (!wantsAdvice.value || soundVersion.value === undefined) return undefined;
      return startJob({ kind: 'advise', moves: player.moves.value }, { done: tell, progress: tell });
    }),
    effect(() => {
      if (!wantsHint.value) asked.value = undefined;
      else if (asked.value && advice.value) notify(hintWords(advice.value));
    }),
  ];
}
