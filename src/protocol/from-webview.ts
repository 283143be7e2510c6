import * as v from 'valibot';
import type { TriedRoutes } from '../analysis/map/traffic';
import type { Tester } from '../analysis/players/types';
import { MAX_SIDE } from '../core/board';
import { ALL_CELLS } from '../core/cells';
import type { CellRun, LevelEdit } from '../core/edits';
import { HEADER_KEYS } from '../core/level';
import { MIRRORS, TRANSFORMS } from '../core/transform';
import { CHAPTER_NAMES } from '../design/generate/mechanisms';
import { ALGORITHMS, HEURISTICS, OPTION_RANGES, TIES, type PathSettings } from '../paths/options';
import { AIDS } from './aids';

// A webview is a page, so nothing from it is trusted: these schemas are both its types and its checks.

function whole(lowest: number, highest = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(lowest), v.maxValue(highest));
}

const knownCells = new Set(ALL_CELLS);
const id = whole(1);
const coordinate = whole(0, MAX_SIDE - 1);
const growth = whole(-MAX_SIDE, MAX_SIDE);
const point = v.object({ x: coordinate, y: coordinate });
const area = v.object({ x: growth, y: growth, width: whole(0), height: whole(0) });
const cell = v.pipe(
  v.number(),
  v.check((value) => knownCells.has(value)),
);

const runs: v.GenericSchema<readonly CellRun[]> = v.array(v.tuple([coordinate, coordinate, whole(1, MAX_SIDE), cell]));

const edit: v.GenericSchema<LevelEdit> = v.variant('kind', [
  v.object({ kind: v.literal('paint'), runs }),
  v.object({ kind: v.literal('resize'), left: growth, top: growth, right: growth, bottom: growth }),
  v.object({ kind: v.picklist(['insert', 'remove']), line: v.picklist(['row', 'column']), at: whole(0, MAX_SIDE) }),
  v.object({ kind: v.literal('transform'), transform: v.picklist(TRANSFORMS) }),
  v.object({
    kind: v.literal('header'),
    key: v.picklist(HEADER_KEYS),
    value: v.nullable(v.string()),
    outdated: v.optional(v.boolean()),
  }),
]);

function within({ lowest, highest }: { lowest: number; highest: number }): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(lowest), v.maxValue(highest));
}

const ends = v.object({ from: point, to: point });
const draft = v.optional(runs);
const pathOptions: v.GenericSchema<PathSettings> = v.object({
  algorithm: v.picklist(ALGORITHMS),
  neighbours: v.picklist([4, 8]),
  heuristic: v.optional(v.picklist(HEURISTICS)),
  weight: within(OPTION_RANGES.weight),
  diagonalCost: within(OPTION_RANGES.diagonalCost),
  mudCost: within(OPTION_RANGES.mudCost),
  cutCorners: v.boolean(),
  ties: v.picklist(TIES),
});

const moves = v.pipe(v.string(), v.regex(/^[RLF]*$/));
const tried: v.GenericSchema<TriedRoutes> = v.array(v.array(moves));
const players: v.GenericSchema<readonly Tester[]> = v.array(
  v.object({
    tries: v.array(v.object({ lines: v.array(moves) })),
    hintedAt: v.array(moves),
    gaveUpAt: v.optional(moves),
  }),
);

/** A job on the grid's own level. The extension adds the level and the budget. */
const request = v.variant('kind', [
  v.object({ kind: v.literal('advise'), moves }),
  v.object({ kind: v.literal('positionMap'), moves, tried: v.optional(tried) }),
  v.object({ kind: v.literal('troubles'), players, limit: v.optional(whole(1)) }),
  v.object({
    kind: v.picklist([
      'playbacks',
      'reach',
      'idea',
      'changes',
      ...AIDS.filter((aid) => aid !== 'fillIn' && aid !== 'wayIn'),
    ]),
  }),
  v.object({
    kind: v.literal('whatIf'),
    piece: v.union([v.literal('eraser'), cell]),
    area,
    mirrors: v.array(v.picklist(MIRRORS)),
  }),
  v.object({ kind: v.literal('vary'), piece: v.optional(point), solutions: v.picklist(['ownFirst', 'other']) }),
  v.object({
    kind: v.literal('fillIn'),
    /** 0 asks for no mechanism. */
    chapter: whole(0, CHAPTER_NAMES.length),
    seed: v.string(),
    stated: v.array(v.picklist(HEADER_KEYS)),
  }),
  v.object({ kind: v.literal('wayIn'), seed: v.string(), must: v.optional(v.string()) }),
  v.object({ kind: v.literal('searchPath'), ends: v.optional(ends), options: pathOptions, draft }),
  v.object({ kind: v.literal('comparePaths'), ends, options: pathOptions, draft }),
  v.object({ kind: v.literal('grainRoutes'), draft }),
  v.object({ kind: v.literal('searchRoute'), grain: point, draft }),
]);

const message = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  /** One gesture, and so one step of undo. Ids rise, and start again with each `ready`. */
  v.object({
    type: v.literal('edit'),
    id,
    edits: v.array(edit),
    /** A field is still being typed in, so the next such message may replace this one. */
    typing: v.optional(v.boolean()),
    /** What is typed so far would cut the board, so even a saved file waits for the next key. */
    halfTyped: v.optional(v.boolean()),
    /** The gestures of one series each start from the level as it was before the first, whose id this is. */
    series: v.optional(id),
    /** The level that the edits spell out, with its comments and spacing. A blank file takes it as it is. */
    pasted: v.optional(v.string()),
  }),
  v.object({ type: v.literal('startJob'), id, request }),
  v.object({ type: v.literal('cancelJob'), id }),
  v.object({ type: v.literal('cancelAnalysis') }),
  v.object({ type: v.literal('restartAnalysis') }),
  v.object({ type: v.literal('searchFurther') }),
  v.object({ type: v.literal('newMaze') }),
  v.object({ type: v.literal('openCodex'), page: v.string() }),
  /** Play with no spoilers: the rest of the window must not give the verdict away either. */
  v.object({ type: v.literal('conceal'), concealed: v.boolean() }),
  v.object({ type: v.literal('openAsText'), at: v.optional(v.object({ line: whole(0), character: whole(0) })) }),
  /** A share code was pasted on the grid. */
  v.object({ type: v.literal('importShareCode'), code: v.string() }),
  /** The level with these edits goes into a new file. */
  v.object({ type: v.literal('saveVariation'), edits: v.array(edit) }),
  /** The page's own failure, for the output channel. */
  v.object({ type: v.literal('failure'), message: v.string() }),
]);

export type JobRequest = v.InferOutput<typeof request>;
export type FromWebview = v.InferOutput<typeof message>;
export type EditMessage = Extract<FromWebview, { type: 'edit' }>;

/** Throws if it is not a message that a webview may send. */
export function checkMessage(received: unknown): FromWebview {
  return v.parse(message, received);
}
