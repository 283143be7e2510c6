import * as l10n from '@vscode/l10n';
import type { Board } from './board';
import type { Claim } from './claims';
import type { Rect } from './geometry';
import { percent } from './words';

export const DEFAULT_BOTS: readonly string[] = ['R', 'L', 'RL', 'LR', 'RRF', 'LLF', 'RF', 'LF'];
export const DEFAULT_MAX_RANDOM = 0.02;
export const DEFAULT_MIN_TIGHT = 0.25;
/** A level that gives no limit allows par and this many moves more. */
export const DEFAULT_SPARE_MOVES = 3;
export const MAX_LIMIT = 999;
export const MAX_BOTS = 64;

/** What a level can be to its pack. A level with no role is an ordinary one. */
export const ROLE_TABLE = {
  lesson: {
    name: (): string => l10n.t('Lesson'),
    meaning: (): string => l10n.t('A lesson is meant to be easy, so the filters that it fails are only information.'),
  },
  bonus: {
    name: (): string => l10n.t('Bonus'),
    meaning: (): string => l10n.t('A bonus level holds no other back, and is not needed for the ending.'),
  },
  draft: {
    name: (): string => l10n.t('Draft'),
    meaning: (): string => l10n.t('A draft stays out of the published game.'),
  },
} as const;

export type Role = keyof typeof ROLE_TABLE;
export const ROLES = Object.keys(ROLE_TABLE) as readonly Role[];

/** A board with its header, defaults filled in. */
export interface Level {
  readonly board: Board;
  readonly title?: string;
  readonly author?: string;
  readonly hint?: string;
  readonly intro?: string;
  readonly outro?: string;
  /** The file's spelling of each text whose `//` may start a comment, so that printing does not settle the doubt. */
  readonly doubtfulTexts?: Readonly<Partial<Record<string, string>>>;
  readonly role?: Role;
  readonly limit?: number;
  readonly bots: readonly string[];
  /** A share from 0 to 1. */
  readonly maxRandom: number;
  /** A share from 0 to 1. */
  readonly minTight: number;
  /** A clean string of `R L F`. */
  readonly intended?: string;
  /** Cells that no design aid may change. */
  readonly locked?: readonly Rect[];
  /** Read these two through `claimsOf`, which keeps to the limit. */
  readonly must?: readonly Claim[];
  readonly trap?: readonly Claim[];
}

export function levelOf(board: Board, header: Partial<Omit<Level, 'board'>> = {}): Level {
  return { bots: DEFAULT_BOTS, maxRandom: DEFAULT_MAX_RANDOM, minTight: DEFAULT_MIN_TIGHT, ...header, board };
}

interface HeaderRow {
  /** How its value is written. */
  readonly type: 'version' | 'text' | 'role' | 'limit' | 'patterns' | 'share' | 'moves' | 'areas' | 'claims';
  /** Where a level keeps its value. */
  readonly field?: keyof Level;
  readonly label: () => string;
  readonly meaning: () => string;
  readonly fallback: () => string;
}

/** The one table of header keys, in the order in which new ones are written. */
export const HEADER_TABLE = {
  gfl: {
    type: 'version',
    label: () => l10n.t('Format version'),
    meaning: () => l10n.t('The version of the file format.'),
    fallback: () => '1',
  },
  title: {
    type: 'text',
    field: 'title',
    label: () => l10n.t('Title'),
    meaning: () => l10n.t('The name of the level.'),
    fallback: () => '',
  },
  author: {
    type: 'text',
    field: 'author',
    label: () => l10n.t('Author'),
    meaning: () => l10n.t('Who made the level.'),
    fallback: () => '',
  },
  hint: {
    type: 'text',
    field: 'hint',
    label: () => l10n.t('Hint'),
    meaning: () => l10n.t('A line of help for the player.'),
    fallback: () => '',
  },
  intro: {
    type: 'text',
    field: 'intro',
    label: () => l10n.t('Intro'),
    meaning: () => l10n.t('What the player reads before playing the level.'),
    fallback: () => '',
  },
  outro: {
    type: 'text',
    field: 'outro',
    label: () => l10n.t('Outro'),
    meaning: () => l10n.t('What the player reads after winning the level.'),
    fallback: () => '',
  },
  role: {
    type: 'role',
    field: 'role',
    label: () => l10n.t('Role'),
    meaning: () => l10n.t('What the level is to its pack.'),
    fallback: () => '',
  },
  limit: {
    type: 'limit',
    field: 'limit',
    label: () => l10n.t('Move limit'),
    meaning: () => l10n.t('The moves allowed, 1 to {0}.', MAX_LIMIT),
    fallback: () => l10n.t('par + {0}', DEFAULT_SPARE_MOVES),
  },
  bots: {
    type: 'patterns',
    field: 'bots',
    label: () => l10n.t('Bots'),
    meaning: () =>
      l10n.t(
        'Up to {0} patterns of R, L and F that must not win when repeated. An empty value means no bots.',
        MAX_BOTS,
      ),
    fallback: () => DEFAULT_BOTS.join(' '),
  },
  'max-random': {
    type: 'share',
    field: 'maxRandom',
    label: () => l10n.t('Most luck'),
    meaning: () => l10n.t('The highest chance that random moves may have of winning within the limit.'),
    fallback: () => percent(DEFAULT_MAX_RANDOM),
  },
  'min-tight': {
    type: 'share',
    field: 'minTight',
    label: () => l10n.t('Fewest tight steps'),
    meaning: () => l10n.t('The smallest share of the steps of a shortest solution at which only one move may be safe.'),
    fallback: () => percent(DEFAULT_MIN_TIGHT),
  },
  intended: {
    type: 'moves',
    field: 'intended',
    label: () => l10n.t('Intended solution'),
    meaning: () =>
      l10n.t("The designer's own solution. A warning says when it no longer wins, or a shorter one exists."),
    fallback: () => '',
  },
  must: {
    type: 'claims',
    field: 'must',
    label: () => l10n.t('Every win must'),
    meaning: () =>
      l10n.t(
        'Claims about every win, parted by semicolons, such as: b lands on r; never s enters x; b enters B before r enters R.',
      ),
    fallback: () => '',
  },
  trap: {
    type: 'claims',
    field: 'trap',
    label: () => l10n.t('Traps'),
    meaning: () => l10n.t('Events that some trap makes happen, parted by semicolons, such as: r enters R.'),
    fallback: () => '',
  },
  locked: {
    type: 'areas',
    field: 'locked',
    label: () => l10n.t('Locked cells'),
    meaning: () =>
      l10n.t('Cells such as 3,1 and areas such as 0,0-4,2 that no design aid may change: column, then row, from 0.'),
    fallback: () => '',
  },
} as const satisfies Record<string, HeaderRow>;

export type HeaderKey = keyof typeof HEADER_TABLE;
export const HEADER_KEYS = Object.keys(HEADER_TABLE) as readonly HeaderKey[];
/** A key whose value a level keeps. */
export type LevelKey = Exclude<HeaderKey, 'gfl'>;

/** The texts that are true only of one puzzle. */
export const PUZZLE_TEXTS = ['hint', 'intro', 'outro'] as const;
