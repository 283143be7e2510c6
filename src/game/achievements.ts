import * as l10n from '@vscode/l10n';
import type { Figures } from '../analysis/verdict/types';
import type { Level } from '../core/level';
import { CODEX } from './codex';
import { streakOn } from './dates';
import type { Progress } from './progress';
import type { ProgressStore } from './progress-store';
import type { Stars } from './puzzles';

export interface Win {
  readonly type: 'win';
  readonly moveCount: number;
  readonly par: number;
  readonly limit: number;
  readonly undos: number;
  readonly restarts: number;
  readonly hinted: boolean;
  /** Of each level of the campaign, chapter by chapter. */
  readonly stars: readonly (readonly Stars[])[];
}

export interface Judged {
  readonly level: Level;
  readonly figures: Figures;
}

/** Something that really happened. */
export type AchievementEvent =
  | Win
  /** A designer's change, between two verdicts. */
  | { readonly type: 'change'; readonly before: Judged; readonly after: Judged }
  | { readonly type: 'read' | 'stroke' | 'repair' | 'strip' | 'share' };

/** The progress already holds what the event gained. */
type Test = (event: AchievementEvent, progress: Progress) => boolean;

export interface Achievement {
  readonly id: string;
  readonly kind: 'playing' | 'designing';
  /** A codicon's name. */
  readonly icon: string;
  readonly name: () => string;
  readonly description: () => string;
  readonly isEarnedBy: Test;
}

const doing =
  (type: AchievementEvent['type']): Test =>
  (event) =>
    event.type === type;
const winning =
  (test: (win: Win, progress: Progress) => boolean): Test =>
  (event, progress) =>
    event.type === 'win' && test(event, progress);

/** The change must bring it about: what a level had when it was opened is not the designer's doing. */
function making(test: (judged: Judged) => boolean): Test {
  const holds = (judged: Judged): boolean => judged.figures.verdict === 'puzzle' && test(judged);
  return (event) => event.type === 'change' && holds(event.after) && !holds(event.before);
}

type Row = readonly [id: string, name: () => string, icon: string, description: () => string, isEarnedBy: Test];

// Saved progress holds these ids, so they never change.
const TABLE: Readonly<Record<Achievement['kind'], readonly Row[]>> = {
  playing: [
    ['first-win', () => l10n.t('Home and dry'), 'home', () => l10n.t('Win a level.'), doing('win')],
    [
      'at-par',
      () => l10n.t('Not a move to spare'),
      'star-full',
      () => l10n.t('Win a level at par.'),
      winning((win) => win.moveCount === win.par),
    ],
    [
      'last-move',
      () => l10n.t('The last grain'),
      'watch',
      () => l10n.t('Win on the last move that the limit allows.'),
      winning((win) => win.moveCount === win.limit),
    ],
    [
      'persistent',
      () => l10n.t('True grit'),
      'debug-restart',
      () => l10n.t('Win a level after restarting it three times.'),
      winning((win) => win.restarts >= 3),
    ],
    [
      'foresight',
      () => l10n.t('Foresight'),
      'eye',
      () => l10n.t('Win a level of par 10 or more with no undo, restart or hint.'),
      winning((win) => win.par >= 10 && win.undos + win.restarts === 0 && !win.hinted),
    ],
    [
      'perfect-chapter',
      () => l10n.t('Clean sweep'),
      'sparkle',
      () => l10n.t('Get three stars on every level of a chapter.'),
      winning(({ stars }) => stars.some((chapter) => chapter.every((count) => count === 3))),
    ],
    [
      'campaign',
      () => l10n.t('Every chamber'),
      'verified',
      () => l10n.t('Win every level of the campaign.'),
      winning(({ stars }) => stars.flat().every(Boolean)),
    ],
    [
      'week',
      () => l10n.t('Sands of time'),
      'calendar',
      () => l10n.t('Win the daily seven days in a row.'),
      winning((_, { dailies }) => dailies.slice(-1).some((latest) => streakOn(latest, dailies) >= 7)),
    ],
    [
      'fifth-floor',
      () => l10n.t('A head for heights'),
      'milestone',
      () => l10n.t('Win the fifth floor of the tower.'),
      winning((_, { bestFloor }) => bestFloor >= 5),
    ],
    [
      'codex',
      () => l10n.t('Well read'),
      'book',
      () => l10n.t('Read every page of the codex.'),
      (event, { codexRead }) => event.type === 'read' && CODEX.every(({ id }) => codexRead.includes(id)),
    ],
  ],
  designing: [
    ['first-stroke', () => l10n.t('A line in the sand'), 'edit', () => l10n.t('Paint on a level.'), doing('stroke')],
    [
      'real-puzzle',
      () => l10n.t('The real thing'),
      'pass',
      () => l10n.t('Turn a level that falls short into a real puzzle.'),
      making(() => true),
    ],
    [
      'bot-beater',
      () => l10n.t('No robots'),
      'hubot',
      () => l10n.t('Change a board so that it can still be won, but no longer by any bot.'),
      (event) =>
        event.type === 'change' &&
        event.before.level.bots.join() === event.after.level.bots.join() &&
        event.before.level.limit === event.after.level.limit &&
        Boolean(event.before.figures.winningBots?.length) &&
        event.after.figures.winningBots?.length === 0 &&
        ['weak', 'puzzle'].includes(event.after.figures.verdict),
    ],
    [
      'long-way',
      () => l10n.t('The long way round'),
      'git-compare',
      () => l10n.t('Make a real puzzle of par 12 or more.'),
      making(({ figures }) => (figures.par ?? 0) >= 12),
    ],
    [
      'knife-edge',
      () => l10n.t('Knife edge'),
      'flame',
      () => l10n.t('Make a real puzzle in which at least half of the steps are tight.'),
      making(({ figures }) => 2 * (figures.tightSteps ?? 0) >= (figures.par ?? Infinity)),
    ],
    [
      'pocket',
      () => l10n.t('Pocket puzzle'),
      'screen-normal',
      () => l10n.t('Make a real puzzle of 25 cells or fewer.'),
      making(({ level }) => level.board.cells.length <= 25),
    ],
    [
      'signed',
      () => l10n.t('Signed and sealed'),
      'tag',
      () => l10n.t('Give a real puzzle a title, an author and a hint.'),
      making(({ level }) => Boolean(level.title && level.author && level.hint)),
    ],
    [
      'repaired',
      () => l10n.t('Good as new'),
      'tools',
      () => l10n.t('Apply an edit that Repair proposes.'),
      doing('repair'),
    ],
    [
      'stripped',
      () => l10n.t('Nothing left to take away'),
      'clear-all',
      () => l10n.t('Apply what Strip finds.'),
      doing('strip'),
    ],
    ['shared', () => l10n.t('Pass it on'), 'link', () => l10n.t("Copy a level's share code."), doing('share')],
  ],
};

export const ACHIEVEMENTS: readonly Achievement[] = (['playing', 'designing'] as const).flatMap((kind) =>
  TABLE[kind].map(([id, name, icon, description, isEarnedBy]) => ({ id, name, icon, description, kind, isEarnedBy })),
);

/** Saves and returns the achievements that an event newly earns. Where there are none, nothing is written. */
export function award(store: ProgressStore, event: AchievementEvent): Achievement[] {
  const progress = store.current;
  const earned = ACHIEVEMENTS.filter(
    ({ id, isEarnedBy }) => !progress.achievements.includes(id) && isEarnedBy(event, progress),
  );
  if (earned.length > 0) store.add({ achievements: earned.map(({ id }) => id) });
  return earned;
}

export function achievementNews({ name }: Achievement): string {
  return l10n.t('Achievement earned: {0}.', name());
}
