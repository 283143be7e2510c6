import * as v from 'valibot';
import type { PackFile, PackProblem } from '../format/pack-file';
import type { PackLevel } from '../packs/types';

export const EDITED_TEXTS = ['title', 'author', 'intro', 'ending'] as const;
export type EditedText = (typeof EDITED_TEXTS)[number];

const chapter = v.pipe(
  v.string(),
  v.check((path) => !path.split(/[\\/]/).includes('..')),
);

const rule = v.variant('key', [
  v.object({ key: v.picklist(['chaptersOpenInTurn', 'playOn']), value: v.optional(v.boolean()) }),
  v.object({ key: v.literal('openLevels'), value: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))) }),
  v.object({ key: v.picklist(['cover', 'tint']), value: v.optional(v.string()) }),
]);
export type PackRule = v.InferOutput<typeof rule>;

const message = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  v.object({ type: v.literal('open'), path: v.string() }),
  v.object({ type: v.literal('openPlaytests'), path: v.string() }),
  v.object({ type: v.literal('openPackFile'), folder: chapter }),
  /** Sent at each key, so that a page that goes takes nothing with it. */
  v.object({ type: v.literal('describe'), field: v.picklist(EDITED_TEXTS), text: v.string() }),
  v.object({ type: v.literal('setRule'), folder: chapter, rule }),
  /** Puts a level or subfolder before another of the same folder, or last. Both are names. */
  v.object({ type: v.literal('reorder'), folder: chapter, moved: v.string(), before: v.optional(v.string()) }),
  v.object({ type: v.literal('run'), command: v.picklist(['playPack', 'publish', 'importPlaytest']) }),
  /** Solves the levels that a Cancel left unchecked. */
  v.object({ type: v.literal('resume') }),
  v.object({ type: v.literal('failure'), message: v.string() }),
]);

export type FromPack = v.InferOutput<typeof message>;

/** Throws if it is not a message that the overview's page may send. */
export function checkPackMessage(received: unknown): FromPack {
  return v.parse(message, received);
}

export interface FolderProblem extends Pick<PackProblem, 'severity' | 'message'> {
  readonly folder: string;
}

/** What the pack files say, by their folder's path. */
export interface PackDescription {
  readonly files: readonly (readonly [folder: string, file: PackFile])[];
  readonly problems: readonly FolderProblem[];
  /** How many of the page's edits have been written or refused. */
  readonly editsDone: number;
}

/** How one player did at a level. A winner's tries are those up to the first win. */
export interface PlayerOutcome {
  /** The same in each level of the pack. */
  readonly name: string;
  readonly won: boolean;
  readonly pastLimit?: boolean;
  readonly tries: number;
  /** All their time in the level. */
  readonly seconds: number;
  /** They left the pack at this level. */
  readonly stoppedHere: boolean;
  readonly comment?: string;
  readonly rating?: number;
}

export interface LevelResults {
  readonly path: string;
  /** Of the board as it is now. */
  readonly players: readonly PlayerOutcome[];
  /** How many played a board that has since changed. */
  readonly outdated: number;
}

/** What has changed since the last such message. The first after `ready` has every level. */
export interface ToPack {
  readonly type: 'pack';
  /** The folder's address, which the page keeps for a reload of the window. */
  readonly folder: string;
  readonly name: string;
  readonly changed: readonly PackLevel[];
  readonly removed: readonly string[];
  readonly description?: PackDescription;
  /** Of every level that has a playtest. */
  readonly results?: readonly LevelResults[];
  /** A sentence for each playtest, or level played, that is in no figure. */
  readonly playtestNotes?: readonly string[];
}
