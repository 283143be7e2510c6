import * as l10n from '@vscode/l10n';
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
import { listed } from '../../core/words';
import {
  CHAPTER_NAMES,
  chapterOf,
  GENTLE_THRESHOLDS,
  LAST_GENTLE_CHAPTER,
  mechanismName,
  MECHANISMS,
  type Mechanism,
} from './mechanisms';
import { claimsRefusal, namedBy, type NamedPieces } from './named';

/** Rises with any change to what a request gives. */
export const GENERATOR_VERSION = 2;

/** Both ends are included. */
export interface Range {
  readonly min: number;
  readonly max: number;
}

export const SIDES: Range = { min: 3, max: 24 };
export const PARS: Range = { min: 1, max: 60 };
export const GRAIN_COUNTS: Range = { min: 1, max: 8 };
export const DEFAULT_EFFORT = 10_000_000;
export const DEFAULT_POLISH = 120_000;

export type OwnFilters = Partial<Pick<Level, 'limit' | 'maxRandom' | 'minTight'>>;

export interface Model extends Pick<Level, 'title' | 'author' | 'doubtfulTexts'> {
  /** Its file's name, without `.gfl`. */
  readonly name: string;
}

export interface GenerateOptions {
  /** From 1 to 10. Give this or `mechanisms`; with `claims`, neither is needed. */
  readonly chapter?: number;
  /** The level needs each of these, and has no other. An empty list asks for no mechanism at all, only sand and sinks. */
  readonly mechanisms?: readonly Mechanism[];
  /** Each holds in the level, and is in its file. The pieces that they name are on the board, whatever the mechanisms. */
  readonly claims?: readonly Claim[];
  /** The exact size. Without one, the board suits the par and is cropped to its chamber. */
  readonly size?: Size;
  readonly par?: Range;
  /** Stones included. */
  readonly grains?: Range;
  /** Keeps this level's size, locked cells, bots and words, and its claims unless `claims` is given. */
  readonly around?: Level;
  /** The level that these are to be like. They take their names from it, and its author. */
  readonly model?: Model;
  /** These stand in place of the chapter's. A limit that is there but undefined is the usual one. */
  readonly filters?: OwnFilters;
  /** The work allowed for one level, in positions. More effort never changes a level that less would find. */
  readonly effort?: number;
  /** The work then spent on giving a sound level a better idea, in positions. */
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
  readonly named: NamedPieces;
  /** Whether its sand may be of two colours though no mechanism or claim asks for that. */
  readonly mayVary: boolean;
  readonly thresholds: OwnFilters;
  readonly size?: Size;
  readonly par: Range;
  readonly grains: Range;
  readonly around?: Level;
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

export function requirementsOf(options: GenerateOptions): Requirements {
  const { chapter, mechanisms = [], size, par, grains, around, filters, claims = claimsOf(around ?? {}) } = options;
  const needed = MECHANISMS.filter((each) => (chapter ? chapterOf(each) === chapter : mechanisms.includes(each)));
  const latest = Math.max(1, ...needed.map(chapterOf));
  const isGentle = latest <= LAST_GENTLE_CHAPTER;
  const named = namedBy(claims, needed);
  const fewest = Math.max(
    latest === 1 ? 1 : 2,
    fewestGrains(needed),
    fewestNamed(named, needed),
    around ? lockedGrains(around) : 0,
  );
  return {
    name: chapter ? CHAPTER_NAMES[chapter - 1] : inEnglish(() => listed(needed)) || CHAPTER_NAMES[0],
    needed,
    optional: MECHANISMS.filter((each) => chapterOf(each) < (chapter ?? 0)),
    claims,
    named,
    mayVary: chapter ? chapter > chapterOf('sieves') : needed.length === 0,
    thresholds: {
      ...(isGentle ? GENTLE_THRESHOLDS : { maxRandom: DEFAULT_MAX_RANDOM, minTight: DEFAULT_MIN_TIGHT }),
      ...filters,
    },
    size: around ? { width: around.board.width, height: around.board.height } : size,
    par: par ?? upTo(filters?.limit, isGentle ? { min: 4, max: 9 } : { min: 6, max: 12 }),
    grains: (chapter === 1 && grains?.min === 1 ? undefined : grains) ?? {
      min: fewest,
      max: chapter === 1 && claims.length === 0 ? fewest : Math.max(fewest, 4),
    },
    around,
  };
}

function isWithin({ min, max }: Range, ...values: number[]): boolean {
  return values.every((value) => Number.isInteger(value) && value >= min && value <= max);
}

/** Why no search is worth starting, if that is so. */
export function refusalOf(options: GenerateOptions): string | undefined {
  const { chapter, mechanisms } = options;
  const isChosen = chapter === undefined ? mechanisms !== undefined || Boolean(options.claims?.length) : !mechanisms;
  if (!isChosen) return l10n.t('Choose either a chapter or mechanisms.');
  if (chapter !== undefined && !isWithin({ min: 1, max: CHAPTER_NAMES.length }, chapter)) {
    return l10n.t('The chapters run from 1 to {0}.', CHAPTER_NAMES.length);
  }
  if (options.size && options.around) return l10n.t('Filling in keeps the size of the level.');
  const { size, par, grains, needed, claims, named } = requirementsOf(options);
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
  return claimsRefusal(claims, named, size ?? { width: SIDES.max, height: SIDES.max });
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
  const kind = slugOf(model?.name ?? '', 20) || requirementsOf(request).needed.join('-') || 'falling';
  const slug = slugOf(seed, 40);
  const digest = slug === seed ? '' : new Random(seed).below(36 ** 5).toString(36);
  return `${[kind, slug, digest, String(index).padStart(3, '0')].filter(Boolean).join('-')}.gfl`;
}
