import * as l10n from '@vscode/l10n';
import type { SimpleEvent } from './claims';
import { STONE } from './grains';
import type { TileKind } from './tiles';

interface TrickRow {
  /** The plain use of a rule or a tile. The others are what make one level differ from the next. */
  readonly isBasic: boolean;
  /** What every win has. With none, the trick is that the level has a lure. */
  readonly claim?: SimpleEvent;
  /** Without these there must be no win as short as par: all the tiles of a kind, or some one grain. */
  readonly tool?: TileKind | 'grain';
  readonly name: () => string;
  readonly sentence: () => string;
  /** Of one level, given the grain, and the piece that it meets. */
  readonly told: (who: string, what: string) => string;
  /** A small level that needs it, as its rows, and then its solution. */
  readonly example: readonly [rows: string, moves: string];
}

const enters = (tileKind: TileKind): SimpleEvent => ({ kind: 'enters', grain: 'any', place: { tileKind } });
const landsOn = (tileKind: TileKind): SimpleEvent => ({ kind: 'landsAt', grain: 'any', place: { tileKind } });

/** The one table of tricks. Its ids and their order are published. */
const TRICKS = {
  slide: {
    isBasic: true,
    claim: { kind: 'slides', grain: 'any' },
    name: () => l10n.t({ message: 'Slide', comment: ['A trick'] }),
    sentence: () => l10n.t('A grain slides off a corner.'),
    told: (who) => l10n.t('{0} slides off a corner.', who),
    example: ['# . . #/. . . ./# R # r', 'LR'],
  },
  sift: {
    isBasic: true,
    claim: enters('sieve'),
    name: () => l10n.t({ message: 'Sift', comment: ['A trick'] }),
    sentence: () => l10n.t('A grain passes a sieve.'),
    told: (who, what) => l10n.t('{0} passes {1}.', who, what),
    example: ['. B # . #/. R . # ./=b b . r .', 'LLL'],
  },
  doorman: {
    isBasic: true,
    claim: enters('gate'),
    name: () => l10n.t({ message: 'Doorman', comment: ['A trick'] }),
    sentence: () => l10n.t('A gate is held open.'),
    told: (who, what) => l10n.t('{1} is held open for {0}.', who, what),
    example: ['R |1 _1 ./# . . ./. # r .', 'FR'],
  },
  'one-way': {
    isBasic: true,
    claim: enters('valve'),
    name: () => l10n.t({ message: 'One Way', comment: ['A trick'] }),
    sentence: () => l10n.t('A grain goes through a valve.'),
    told: (who, what) => l10n.t('{0} goes through {1}.', who, what),
    example: ['. . # R/# . . ^/# # r .', 'RR'],
  },
  brake: {
    isBasic: true,
    claim: enters('mud'),
    tool: 'mud',
    name: () => l10n.t({ message: 'Brake', comment: ['A trick'] }),
    sentence: () => l10n.t('Mud stops a grain half way.'),
    told: (who, what) => l10n.t('{1} stops {0} half way.', who, what),
    example: ['. . . . ./. . R ~ ./. . . r .', 'FR'],
  },
  breakthrough: {
    isBasic: true,
    claim: enters('glass'),
    name: () => l10n.t({ message: 'Breakthrough', comment: ['A trick'] }),
    sentence: () => l10n.t('A pane is broken and passed.'),
    told: (who, what) => l10n.t('{1} is broken, and {0} passes through.', who, what),
    example: ['. . . r/. . # %/# # # R/. . . #', 'RL'],
  },
  recolour: {
    isBasic: true,
    claim: enters('dye'),
    tool: 'dye',
    name: () => l10n.t({ message: 'Recolour', comment: ['A trick'] }),
    sentence: () => l10n.t('A grain changes colour.'),
    told: (who, what) => l10n.t('{1} recolours {0}.', who, what),
    example: ['# . . ./. B # ./# . *b r', 'LL'],
  },
  merge: {
    isBasic: true,
    claim: enters('mixer'),
    tool: 'mixer',
    name: () => l10n.t({ message: 'Merge', comment: ['A trick'] }),
    sentence: () => l10n.t('Two grains are mixed.'),
    told: (who, what) => l10n.t('{0} goes into {1}.', who, what),
    example: ['# . # ./# . # O/. m y r', 'LFR'],
  },
  balance: {
    isBasic: true,
    claim: { kind: 'balances', grain: 'any' },
    name: () => l10n.t({ message: 'Balance', comment: ['A trick'] }),
    sentence: () => l10n.t('A grain perches, with both sides open.'),
    told: (who) => l10n.t('{0} perches, with both sides open.', who),
    example: ['. R . # ./. # . . r/. . . # #', 'LLR'],
  },
  jam: {
    isBasic: false,
    claim: { kind: 'jams', grain: 'any' },
    name: () => l10n.t({ message: 'Jam', comment: ['A trick'] }),
    sentence: () => l10n.t('Two grains block each other.'),
    told: (who) => l10n.t('{0} and another grain block each other.', who),
    example: ['# . . ./R . # r/# . . r', 'LRL'],
  },
  footstool: {
    isBasic: false,
    claim: { kind: 'lands', grain: 'any', on: 'any' },
    tool: 'grain',
    name: () => l10n.t({ message: 'Footstool', comment: ['A trick'] }),
    sentence: () => l10n.t('One grain stands on another.'),
    told: (who, what) => l10n.t('{0} stands on {1}.', who, what),
    example: ['# . # #/. R # ./s . r .', 'LL'],
  },
  wait: {
    isBasic: false,
    name: () => l10n.t({ message: 'Wait', comment: ['A trick'] }),
    sentence: () => l10n.t('A grain could go home early, and must not.'),
    told: (who) => l10n.t('{0} could go home early, and must not.', who),
    example: ['. . . B ./. . . . ./. . . R r/. . . . b', 'LLL'],
  },
  sacrifice: {
    isBasic: false,
    claim: { ...enters('spike'), grain: STONE },
    tool: 'spike',
    name: () => l10n.t({ message: 'Sacrifice', comment: ['A trick'] }),
    sentence: () => l10n.t('A stone must be thrown away.'),
    told: (who, what) => l10n.t('{0} must be thrown onto {1}.', who, what),
    example: ['. # # ./R s . x/. # r .', 'RF'],
  },
  shelf: {
    isBasic: false,
    claim: landsOn('sieve'),
    tool: 'sieve',
    name: () => l10n.t({ message: 'Shelf', comment: ['A trick'] }),
    sentence: () => l10n.t('A sieve is a floor.'),
    told: (who, what) => l10n.t('{1} is a floor for {0}.', who, what),
    example: ['. . =b . ./. . . R ./. . r . .', 'FL'],
  },
  'shut-door': {
    isBasic: false,
    claim: landsOn('gate'),
    tool: 'gate',
    name: () => l10n.t({ message: 'Shut Door', comment: ['A trick'] }),
    sentence: () => l10n.t('A gate is a floor.'),
    told: (who, what) => l10n.t('{1} is a floor for {0}.', who, what),
    example: ['|1 _1 . #/. R . #/r . . #', 'FL'],
  },
  ratchet: {
    isBasic: false,
    claim: landsOn('valve'),
    tool: 'valve',
    name: () => l10n.t({ message: 'Ratchet', comment: ['A trick'] }),
    sentence: () => l10n.t('A valve is a floor, from the wrong side.'),
    told: (who, what) => l10n.t('{1} is a floor for {0}, from the wrong side.', who, what),
    example: ['. . . ./. # R ./r . . v', 'RR'],
  },
  anchor: {
    isBasic: false,
    claim: landsOn('mud'),
    tool: 'mud',
    name: () => l10n.t({ message: 'Anchor', comment: ['A trick'] }),
    sentence: () => l10n.t('A grain in the mud carries another.'),
    told: (who, what) => l10n.t('A grain in {1} carries {0}.', who, what),
    example: ['. . ~ . r/. # R # s/. . . # #', 'LR'],
  },
  'last-stop': {
    isBasic: false,
    claim: landsOn('glass'),
    tool: 'glass',
    name: () => l10n.t({ message: 'Last Stop', comment: ['A trick'] }),
    sentence: () => l10n.t('A pane stops a grain, once.'),
    told: (who, what) => l10n.t('{1} stops {0}, once.', who, what),
    example: ['. . . ./. . R ./r . . %', 'RR'],
  },
  parking: {
    isBasic: false,
    claim: landsOn('mixer'),
    tool: 'mixer',
    name: () => l10n.t({ message: 'Parking', comment: ['A trick'] }),
    sentence: () => l10n.t('A grain on a mixer carries another.'),
    told: (who, what) => l10n.t('A grain on {1} carries {0}.', who, what),
    example: ['# . . O m/. . B . y/# . . # r/. . . # b', 'FR'],
  },
} as const satisfies Record<string, TrickRow>;

export type Trick = keyof typeof TRICKS;
export const TRICK_TABLE: Readonly<Record<Trick, TrickRow>> = TRICKS;
export const ALL_TRICKS = Object.keys(TRICKS) as readonly Trick[];

export function isRare(trick: Trick): boolean {
  return !TRICK_TABLE[trick].isBasic;
}

export const RARE_TRICKS = ALL_TRICKS.filter(isRare);

export function trickName(trick: Trick): string {
  return TRICK_TABLE[trick].name();
}

/** The kind of tile that a board must have for the trick. */
export function tileKindOf(trick: Trick): TileKind | undefined {
  const { claim } = TRICK_TABLE[trick];
  return claim && 'place' in claim && 'tileKind' in claim.place ? claim.place.tileKind : undefined;
}

/** As a designer would tell them: the rare ones first, and within each group those that use a tile. */
export function rareFirst(tricks: readonly Trick[]): Trick[] {
  const rank = (trick: Trick): number => (isRare(trick) ? 0 : 2) + (tileKindOf(trick) ? 0 : 1);
  return [...tricks].sort((first, second) => rank(first) - rank(second));
}
