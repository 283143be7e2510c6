import * as v from 'valibot';
import type { PlayableLevel, PreparedPack } from '../game/pack';
import type { PageSettings } from './to-webview';

/** What the player stores: its progress, the playtest, and whether sound is off. */
export const STORED_NAMES = ['saved', 'playtest', 'muted'] as const;

const question = v.variant('kind', [
  v.object({ kind: v.literal('daily'), date: v.pipe(v.string(), v.isoDate()) }),
  v.object({ kind: v.literal('floor'), seed: v.string(), floor: v.pipe(v.number(), v.integer(), v.minValue(1)) }),
  v.object({ kind: v.literal('confirmReset') }),
]);

const message = v.variant('type', [
  v.object({ type: v.picklist(['ready', 'dropFloor', 'exportProgress', 'importProgress']) }),
  v.object({ type: v.literal('store'), name: v.picklist(STORED_NAMES), value: v.unknown() }),
  v.object({ type: v.literal('ask'), id: v.number(), question }),
  /** A level, or a file that cannot be played. */
  v.object({ type: v.literal('openInEditor'), path: v.string() }),
  v.object({ type: v.literal('failure'), message: v.string() }),
]);

export type FromGame = v.InferOutput<typeof message>;
export type GameQuestion = v.InferOutput<typeof question>;

/** Throws if it is not a message that the game's page may send. */
export function checkGameMessage(received: unknown): FromGame {
  return v.parse(message, received);
}

export type ToGame =
  /** On `ready`, and whenever the pack is read again. The page keeps `folder` for a reload of the window. */
  | (Pick<PreparedPack, 'pack' | 'refusals'> & {
      readonly type: 'pack';
      readonly stored: Readonly<Record<string, unknown>>;
      readonly folder?: string;
    })
  /** Progress has changed, in this window or another. */
  | { readonly type: 'saved'; readonly value: unknown }
  /** With neither `value` nor `fault`, the job was cancelled. */
  | { readonly type: 'answer'; readonly id: number; readonly value?: PlayableLevel | boolean; readonly fault?: string }
  | { readonly type: 'showCodex'; readonly page?: string }
  | { readonly type: 'notice'; readonly text: string }
  | { readonly type: 'settings'; readonly settings: PageSettings };
