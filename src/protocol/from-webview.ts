import * as v from 'valibot';
import { MAX_SIDE } from '../core/board';
import { ALL_CELLS } from '../core/cells';
import type { LevelEdit } from '../core/edits';
import { HEADER_KEYS } from '../core/level';
import { TRANSFORMS } from '../core/transform';

// A webview is a page, so nothing from it is trusted: these schemas are both its types and its checks.

function whole(lowest: number, highest = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(lowest), v.maxValue(highest));
}

const knownCells = new Set(ALL_CELLS);
const id = whole(1);
const coordinate = whole(0, MAX_SIDE - 1);
const growth = whole(-MAX_SIDE, MAX_SIDE);
const point = v.object({ x: coordinate, y: coordinate });
const cell = v.pipe(
  v.number(),
  v.check((value) => knownCells.has(value)),
);

const edit: v.GenericSchema<LevelEdit> = v.variant('kind', [
  v.object({ kind: v.literal('paint'), runs: v.array(v.tuple([coordinate, coordinate, whole(1, MAX_SIDE), cell])) }),
  v.object({ kind: v.literal('resize'), left: growth, top: growth, right: growth, bottom: growth }),
  v.object({ kind: v.picklist(['insert', 'remove']), line: v.picklist(['row', 'column']), at: whole(0, MAX_SIDE) }),
  v.object({ kind: v.literal('transform'), transform: v.picklist(TRANSFORMS) }),
  v.object({ kind: v.literal('header'), key: v.picklist(HEADER_KEYS), value: v.nullable(v.string()) }),
]);

/** A job on the grid's own level. The extension adds the level and the budget. */
const request = v.variant('kind', [
  v.object({ kind: v.picklist(['advise', 'positionMap']), moves: v.pipe(v.string(), v.regex(/^[RLF]*$/)) }),
  v.object({ kind: v.literal('showings') }),
  v.object({ kind: v.literal('reach') }),
  v.object({ kind: v.literal('searchPath'), ends: v.optional(v.object({ from: point, to: point })) }),
]);

const message = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  /** One gesture, and so one step of undo. Ids rise, and start again with each `ready`. */
  v.object({ type: v.literal('edit'), id, edits: v.array(edit) }),
  v.object({ type: v.literal('startJob'), id, request }),
  v.object({ type: v.literal('cancelJob'), id }),
  v.object({ type: v.literal('cancelAnalysis') }),
  v.object({ type: v.literal('restartAnalysis') }),
  /** Play with no spoilers: the rest of the window must not give the verdict away either. */
  v.object({ type: v.literal('conceal'), concealed: v.boolean() }),
  v.object({ type: v.literal('openAsText'), at: v.optional(v.object({ line: whole(0), character: whole(0) })) }),
  /** A share code was pasted on the grid. */
  v.object({ type: v.literal('importShareCode'), code: v.string() }),
  /** The page's own failure, for the output channel. */
  v.object({ type: v.literal('failure'), message: v.string() }),
]);

export type JobRequest = v.InferOutput<typeof request>;
export type FromWebview = v.InferOutput<typeof message>;

/** Throws if it is not a message that a webview may send. */
export function checkMessage(received: unknown): FromWebview {
  return v.parse(message, received);
}
