import * as l10n from '@vscode/l10n';
import type { LevelResults, PlayerOutcome } from '../../src/protocol/pack';

export interface LevelOutcome extends LevelResults {
  readonly won: number;
  /** Those who made a move and have not won. */
  readonly gaveUp: number;
  /** Those who left the pack here. */
  readonly stopped: number;
  /** Among those who won. */
  readonly medianTries?: number;
  readonly medianSeconds?: number;
  /** The median among all who made a move. Whoever never won needs more than any winner, so it may be infinite. */
  readonly triesNeeded?: number;
}

function median(values: readonly number[]): number | undefined {
  const sorted = values.toSorted((first, second) => first - second);
  const middle = (sorted.length - 1) / 2;
  return sorted.length > 0 ? (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2 : undefined;
}

export function outcomeOf(results: LevelResults): LevelOutcome {
  const winners = results.players.filter(({ won }) => won);
  return {
    ...results,
    won: winners.length,
    gaveUp: results.players.filter(({ won, tries }) => !won && tries > 0).length,
    stopped: results.players.filter(({ stoppedHere }) => stoppedHere).length,
    medianTries: median(winners.map(({ tries }) => tries)),
    medianSeconds: median(winners.map(({ seconds }) => seconds)),
    triesNeeded: median(results.players.flatMap(({ won, tries }) => (won ? tries : tries > 0 ? Infinity : []))),
  };
}

/** Minutes and seconds: "1:05". */
export function clockTime(seconds: number): string {
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

function triesIn(count: number): string {
  return count === 1 ? l10n.t('1 try') : l10n.t('{0} tries', count);
}

export function playerLine({ name, won, pastLimit, tries, seconds }: PlayerOutcome): string {
  if (pastLimit)
    return l10n.t('Player {0} won only past the limit, in {1} ({2}).', name, triesIn(tries), clockTime(seconds));
  if (won) return l10n.t('Player {0} won in {1} ({2}).', name, triesIn(tries), clockTime(seconds));
  return tries > 0
    ? l10n.t('Player {0} gave up after {1} ({2}).', name, triesIn(tries), clockTime(seconds))
    : l10n.t('Player {0} looked, and made no move.', name);
}

export function neededLine(triesNeeded: number): string {
  return triesNeeded === Infinity
    ? l10n.t('Half or more never won')
    : l10n.t('Playtesters needed {0}', triesIn(triesNeeded));
}

/** "2 of 3 won", and under it "4 tries · 1:05". */
export function outcomeLine({ players, won, medianTries, medianSeconds = 0 }: LevelOutcome): string {
  if (players.length === 0) return l10n.t('Changed since its playtests');
  const winners = l10n.t('{0} of {1} won', won, players.length);
  return medianTries === undefined ? winners : `${winners}\n${triesIn(medianTries)} · ${clockTime(medianSeconds)}`;
}
