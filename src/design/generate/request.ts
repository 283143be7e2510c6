import * as l10n from '@vscode/l10n';
import { countGrains } from '../../core/board';
import { claimsOf, type Claim } from '../../core/claims';
import type { Size } from '../../core/geometry';
import { DEFAULT_MAX_RANDOM, DEFAULT_MIN_TIGHT, type Level } from '../../core/level';
import { lockMask } from '../../core/locks';
import { grainIn } from '../../core/cells';
import { isColoured, NO_GRAIN, STONE } from '../../core/grains';
import { amount } from '../../core/amounts';
import { inEnglish } from '../../core/language';
import { halfWidth } from '../../core/typed';
import { Random } from '../../core/random';
import { ALL_TRICKS, tileKindOf, TRICK_TABLE, trickName, type Trick } from '../../core/tricks';
import { listed } from '../../core/words';
import {
  CHAPTER_NAMES,
  chapterOf,
  GENTLE_THRESHOLDS,
  LAST_GENTLE_CHAPTER,
  mechanismName,
  mechanismOf,
  MECHANISMS,
  type Mechanism,
} from './mechanisms';
import { momentIn, type Moment } from './moment';
import { claimsRefusal, clashRefusal, namedBy, type NamedPieces } from './named';

/** Rises with any change to what a request gives. */
export const GENERATOR_VERSION = 3;

/** Both ends are included. */
export interface Range {
  readonly min: number;
  readonly max: number;
}

export const SIDES: Range = { min: 3, max: 24 };
export const PARS: Range = { min: 1, max: 60 };
export const GRAIN_COUNTS: Range = { min: 1, max: 8 };
export const DEFAULT_EFFORT = 20_000_000;
export const DEFAULT_POLISH = 500_000;

export type OwnFilters = Partial<Pick<Level, 'limit' | 'maxRandom' | 'minTight'>>;

export interface Model extends Pick<Level, 'title' | 'author' | 'doubtfulTexts'> {
  /** Its file's name, without `.gfl`. */
  readonly name: string;
}

export interface GenerateOptions {
  /** From 1 to 10. Give this or `mechanisms`; with `claims`, `tricks` or `without`, neither is needed. */
  readonly chapter?: number;
  /** The level needs each of these, and has no other. An empty list asks for no mechanism at all, only sand and sinks. */
  readonly mechanisms?: readonly Mechanism[];
  /** Each holds in the level, and is in its file. The pieces that they name are on the board, whatever the mechanisms. */
  readonly claims?: readonly Claim[];
  /** The level needs each of these tricks, and none of `without`. */
  readonly tricks?: readonly Trick[];
  readonly without?: readonly Trick[];
  /** The exact size. Without one, the board suits the par and is cropped to its chamber. */
  readonly size?: Size;
  readonly par?: Range;
  /** Stones included. */
  readonly grains?: Range;
  /** Keeps this level's size, locked cells, bots and words, and its claims unless `claims` is given. */
  readonly around?: Level;
  /** With `around`: its locked grains are a moment to come to, and the rest of it is kept as far as can be. */
  readonly wayIn?: boolean;
  /** The level that these are to be like. They take their names from it, and its author. */
  readonly model?: Model;
  /** These stand in place of the chapter's. A limit that is there but undefined is the usual one. */
  readonly filters?: OwnFilters;
  /** The work allowed for one level, in positions. More effort never changes a level that less would find. */
  readonly effort?: number;
  /** The work then spent on making a sound level tidier, in positions. */
  readonly polish?: number;
}

export interface GenerateRequest extends GenerateOptions {
  readonly seed: string;
  /** Which of the seed's levels, from 1. None depends on another. */
  readonly index: number;
}

/** Options with their defaults filled in. */
export interface Requirements {
  /** In English, since it goes into the title. */
  readonly name: string;
  readonly needed: readonly Mechanism[];
  /** Earlier mechanisms, which it may use. */
  readonly optional: readonly Mechanism[];
  readonly claims: readonly Claim[];
  readonly tricks: readonly Trick[];
  readonly without: readonly Trick[];
  readonly named: NamedPieces;
  /** Whether its first board has grains enough for a lure. */
  readonly wantsLure: boolean;
  /** Whether its sand may be of two colours though no mechanism or claim asks for that. */
  readonly mayVary: boolean;
  readonly thresholds: OwnFilters;
  readonly size?: Size;
  readonly par: Range;
  readonly grains: Range;
  readonly around?: Level;
  readonly moment?: Moment;
}

/** Sieves and mixers take two coloured grains, and stones take one grain more. */
export function fewestGrains(mechanisms: readonly Mechanism[]): number {
  return (
    (mechanisms.includes('sieves') || mechanisms.includes('mixers') ? 2 : 1) + Number(mechanisms.includes('stones'))
  );
}

/** The grains that the claims name, with at least one coloured grain, and a stone if one is named or needed. */
function fewestNamed({ grains }: NamedPieces, needed: readonly Mechanism[]): number {
  return Math.max(1, grains.filter(isColoured).length) + Number(grains.includes(STONE) || needed.includes('stones'));
}

function lockedGrains({ board, locked }: Level): number {
  return lockMask(board, locked).filter((lock, index) => lock && grainIn(board.cells[index]) !== NO_GRAIN).length;
}

function upTo(limit: number | undefined, { min, max }: Range): Range {
  return { min: Math.min(min, limit ?? min), max: Math.min(max, limit ?? max) };
}

/** A mixer's grain needs its partner, as well as the grain that it carries. */
export function fewestFor(tricks: readonly Trick[]): number {
  const takesTwo = (trick: Trick): boolean => ['jam', 'footstool', 'wait', 'anchor', 'sacrifice'].includes(trick);
  return tricks.includes('parking') ? 3 : tricks.some(takesTwo) ? 2 : 1;
}

function mechanismsOf(tricks: readonly Trick[]): Mechanism[] {
  return tricks.flatMap((trick) => mechanismOf(tileKindOf(trick) ?? 'floor') ?? []);
}

export function requirementsOf(options: GenerateOptions): Requirements {
  const { chapter, mechanisms, size, par, grains, around, filters } = options;
  const [tricks, without] = [options.tricks, options.without].map((given) =>
    ALL_TRICKS.filter((each) => given?.includes(each)),
  );
  const moment = around && options.wayIn ? momentIn(around) : undefined;
  const claims = [...(options.claims ?? claimsOf(around ?? {})), ...(moment?.claims ?? [])];
  const needed = MECHANISMS.filter((each) => (chapter ? chapterOf(each) === chapter : mechanisms?.includes(each)));
  const isFree = !chapter && !mechanisms && tricks.length + without.length > 0;
  const latest = Math.max(1, ...needed.map(chapterOf));
  const isGentle = latest <= LAST_GENTLE_CHAPTER && !isFree;
  const named = namedBy(
    claims,
    needed,
    tricks.flatMap((trick) => TRICK_TABLE[trick].claim ?? []),
  );
  const fewest = Math.max(
    fewestGrains([...needed, ...mechanismsOf(tricks)]),
    fewestFor(tricks) + Number(tricks.includes('wait') && (needed.includes('stones') || named.grains.includes(STONE))),
    fewestNamed(named, needed),
    around ? lockedGrains(around) : 0,
  );
  const isLone = chapter === 1 && claims.length === 0;
  const mostGrains =
    moment && around ? countGrains(around.board) : isLone ? 1 : Math.max(fewest + Number(fewest > 2), 3);
  const names = inEnglish(() => (chapter ? [] : tricks.length > 0 ? tricks.map(trickName) : needed));
  return {
    name: inEnglish(() => listed(names)) || CHAPTER_NAMES[(chapter ?? 1) - 1],
    needed,
    // Without spikes, few wrong moves lose.
    optional: moment
      ? ['spikes']
      : isFree
        ? ['stones', 'spikes']
        : MECHANISMS.filter((each) => chapterOf(each) < (chapter ?? 0)),
    claims,
    tricks,
    without,
    named,
    wantsLure: tricks.includes('wait') || claims.some(({ kind }) => kind === 'trap'),
    mayVary: chapter ? chapter > chapterOf('sieves') : needed.length === 0,
    thresholds: {
      ...(isGentle ? GENTLE_THRESHOLDS : { maxRandom: DEFAULT_MAX_RANDOM, minTight: DEFAULT_MIN_TIGHT }),
      ...filters,
    },
    size: around ? { width: around.board.width, height: around.board.height } : size,
    par: par ?? upTo(filters?.limit, isGentle ? { min: 4, max: 9 } : { min: isFree ? 5 : 6, max: 12 }),
    grains: (chapter === 1 && grains?.min === 1 ? undefined : grains) ?? {
      min: fewest,
      max: Math.max(fewest, mostGrains),
    },
    around,
    moment,
  };
}

/** Why no level can have these tricks and lack those. */
function tricksRefusal({ tricks, without, grains }: Requirements, chapter?: number): string | undefined {
  const both = tricks.find((trick) => without.includes(trick));
  if (both) return l10n.t('A level cannot both need {0} and do without it.', trickName(both));
  for (const trick of tricks) {
    const { tool } = TRICK_TABLE[trick];
    // A grain must go into the mud or the mixer before another can stand on it.
    const implied = without.find((each) => ['anchor', 'parking'].includes(trick) && TRICK_TABLE[each].tool === tool);
    if (implied) return l10n.t('A level that needs {0} needs {1} too.', trickName(trick), trickName(implied));
    const first = Math.max(...mechanismsOf([trick]).map(chapterOf), fewestFor([trick]) > 1 ? 2 : 1);
    if (chapter && chapter < first)
      return l10n.t('{0} takes pieces that come only in chapter {1}.', trickName(trick), first);
    if (grains.max < Math.max(fewestFor([trick]), trick === 'merge' ? 2 : 1))
      return l10n.t(
        'A level with {0} takes at least {1}.',
        trickName(trick),
        amount.grains(Math.max(fewestFor([trick]), 2)),
      );
  }
  return undefined;
}

function isWithin({ min, max }: Range, ...values: number[]): boolean {
  return values.every((value) => Number.isInteger(value) && value >= min && value <= max);
}

/** Why no search is worth starting, if that is so. */
export function refusalOf(options: GenerateOptions): string | undefined {
  const { chapter, mechanisms } = options;
  const isAsked =
    options.wayIn === true || [options.claims, options.tricks, options.without].some((list) => list?.length);
  if (chapter === undefined && !mechanisms && !isAsked) return l10n.t('Choose a chapter, mechanisms or tricks.');
  if (chapter !== undefined && mechanisms) return l10n.t('Choose a chapter or mechanisms, but not both.');
  if (chapter !== undefined && !isWithin({ min: 1, max: CHAPTER_NAMES.length }, chapter)) {
    return l10n.t('The chapters run from 1 to {0}.', CHAPTER_NAMES.length);
  }
  if (options.size && options.around) return l10n.t('Filling in keeps the size of the level.');
  if (options.wayIn && !options.around) return l10n.t('A way in needs a level to start from.');
  const requirements = requirementsOf(options);
  const { size, par, grains, needed, claims, named, moment } = requirements;
  if (moment && claims.length === 0) return l10n.t('Lock the grains of the moment, or pin what happens in it, first.');
  if (moment && !moment.locks.includes(0)) return l10n.t('Every cell is locked. Unlock some first.');
  if (size && !isWithin(SIDES, size.width, size.height)) {
    return l10n.t('The generator makes boards of {0} to {1} cells a side.', SIDES.min, SIDES.max);
  }
  if (!isWithin(PARS, par.min, par.max) || par.min > par.max) {
    return l10n.t('Par runs from {0} to {1}, the lower end first.', PARS.min, PARS.max);
  }
  if (!isWithin(GRAIN_COUNTS, grains.min, grains.max) || grains.min > grains.max) {
    return l10n.t(
      'The generator places {0} to {1} grains, the lower number first.',
      GRAIN_COUNTS.min,
      GRAIN_COUNTS.max,
    );
  }
  if (chapter === 1 && options.grains && grains.min > 1)
    return l10n.t('Chapter 1 has one grain: heaps come in chapter 2.');
  if (grains.max < fewestGrains(needed)) {
    return l10n.t(
      'A level with {0} takes at least {1}.',
      listed(needed.map(mechanismName)),
      amount.grains(fewestGrains(needed)),
    );
  }
  if (grains.max < fewestNamed(named, needed))
    return l10n.t('These claims take at least {0}.', amount.grains(fewestNamed(named, needed)));
  return (
    tricksRefusal(requirements, chapter) ??
    clashRefusal(claims, requirements.tricks, requirements.without) ??
    claimsRefusal(claims, named, size ?? { width: SIDES.max, height: SIDES.max })
  );
}

/** "7" or "6-10". Undefined for anything else. */
export function readRange(typed: string): Range | undefined {
  const match = /^(\d+)(?:\s*(?:[-–—~]|\.\.|to)\s*(\d+))?$/.exec(halfWidth(typed).trim());
  return match ? { min: Number(match[1]), max: Number(match[2] ?? match[1]) } : undefined;
}

/** "9x7", or "8" for a square. Undefined for anything else. */
export function readSize(typed: string): Size | undefined {
  const match = /^(\d+)(?:\s*[x×]\s*(\d+))?$/i.exec(halfWidth(typed).trim());
  return match ? { width: Number(match[1]), height: Number(match[2] ?? match[1]) } : undefined;
}

/** Only letters and digits, of any script, so that it cannot name another folder. */
function slugOf(text: string, longest: number): string {
  const words =
    text
      .normalize()
      .toLowerCase()
      .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
  return [...words.join('-')].slice(0, longest).join('');
}

/** "gates-dune-003.gfl". A seed that a name cannot spell exactly gets a digest too, so that two seeds give two names. */
export function fileNameOf(request: GenerateRequest): string {
  const { seed, index, model } = request;
  const { needed, tricks } = requirementsOf(request);
  const kind = slugOf(model?.name ?? '', 20) || [...needed, ...tricks].join('-') || 'falling';
  const slug = slugOf(seed, 40);
  const digest = slug === seed ? '' : new Random(seed).below(36 ** 5).toString(36);
  return `${[kind, slug, digest, String(index).padStart(3, '0')].filter(Boolean).join('-')}.gfl`;
}
