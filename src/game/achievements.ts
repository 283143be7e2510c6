import type { Figures } from '../analysis/verdict/types';
import type { Level } from '../core/level';
import type { Chapter } from './campaign';
import { CODEX } from './codex';
import { streakOn } from './daily';
import type { Progress } from './progress';
import type { ProgressStore } from './progress-store';
import type { AchievementCard } from './view';

export interface Win {
  readonly type: 'win';
  readonly moveCount: number;
  readonly par: number;
  readonly limit: number;
  readonly undos: number;
  readonly restarts: number;
  readonly hinted: boolean;
  readonly chapters: readonly Chapter[];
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

export interface Achievement extends Omit<AchievementCard, 'earned'> {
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

type Row = readonly [id: string, name: string, icon: string, description: string, isEarnedBy: Test];

// Saved progress holds these ids, so they never change.
const TABLE: Readonly<Record<Achievement['kind'], readonly Row[]>> = {
  playing: [
    ['first-win', 'Home and dry', 'home', 'Win a level.', doing('win')],
    ['at-par', 'Not a move to spare', 'star-full', 'Win a level at par.', winning((win) => win.moveCount === win.par)],
    [
      'last-move',
      'The last grain',
      'watch',
      'Win on the last move that the limit allows.',
      winning((win) => win.moveCount === win.limit),
    ],
    [
      'persistent',
      'True grit',
      'debug-restart',
      'Win a level after restarting it three times.',
      winning((win) => win.restarts >= 3),
    ],
    [
      'foresight',
      'Foresight',
      'eye',
      'Win a level of par 10 or more with no undo, restart or hint.',
      winning((win) => win.par >= 10 && win.undos + win.restarts === 0 && !win.hinted),
    ],
    [
      'perfect-chapter',
      'Clean sweep',
      'sparkle',
      'Get three stars on every level of a chapter.',
      winning(({ chapters }, { stars }) => chapters.some(({ puzzles }) => puzzles.every(({ id }) => stars[id] === 3))),
    ],
    [
      'campaign',
      'Every chamber',
      'verified',
      'Win every level of the campaign.',
      winning(({ chapters }, { stars }) => chapters.every(({ puzzles }) => puzzles.every(({ id }) => stars[id]))),
    ],
    [
      'week',
      'Sands of time',
      'calendar',
      'Win the daily seven days in a row.',
      winning((_, { dailies }) => dailies.slice(-1).some((latest) => streakOn(latest, dailies) >= 7)),
    ],
    [
      'fifth-floor',
      'A head for heights',
      'milestone',
      'Win the fifth floor of the tower.',
      winning((_, { bestFloor }) => bestFloor >= 5),
    ],
    [
      'codex',
      'Well read',
      'book',
      'Read every page of the codex.',
      (event, { codexRead }) => event.type === 'read' && CODEX.every(({ id }) => codexRead.includes(id)),
    ],
  ],
  designing: [
    ['first-stroke', 'A line in the sand', 'edit', 'Paint on a level.', doing('stroke')],
    ['real-puzzle', 'The real thing', 'pass', 'Turn a level that falls short into a real puzzle.', making(() => true)],
    [
      'bot-beater',
      'No robots',
      'hubot',
      'Change a board so that it can still be won, but no longer by any bot.',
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
      'The long way round',
      'git-compare',
      'Make a real puzzle of par 12 or more.',
      making(({ figures }) => (figures.par ?? 0) >= 12),
    ],
    [
      'knife-edge',
      'Knife edge',
      'flame',
      'Make a real puzzle in which at least half of the steps are tight.',
      making(({ figures }) => 2 * (figures.tightSteps ?? 0) >= (figures.par ?? Infinity)),
    ],
    [
      'pocket',
      'Pocket puzzle',
      'screen-normal',
      'Make a real puzzle of 25 cells or fewer.',
      making(({ level }) => level.board.cells.length <= 25),
    ],
    [
      'signed',
      'Signed and sealed',
      'tag',
      'Give a real puzzle a title, an author and a hint.',
      making(({ level }) => Boolean(level.title && level.author && level.hint)),
    ],
    ['repaired', 'Good as new', 'tools', 'Apply an edit that Repair proposes.', doing('repair')],
    ['stripped', 'Nothing left to take away', 'clear-all', 'Apply what Strip finds.', doing('strip')],
    ['shared', 'Pass it on', 'link', "Copy a level's share code.", doing('share')],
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
  return `Achievement earned: ${name}.`;
}
