import * as v from 'valibot';
import type { PackLevel } from '../packs/types';

const message = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  v.object({ type: v.literal('open'), path: v.string() }),
  /** Solves the levels that a Cancel left unchecked. */
  v.object({ type: v.literal('resume') }),
  v.object({ type: v.literal('failure'), message: v.string() }),
]);

export type FromPack = v.InferOutput<typeof message>;

/** Throws if it is not a message that the overview's page may send. */
export function checkPackMessage(received: unknown): FromPack {
  return v.parse(message, received);
}

/** What has changed since the last such message. The first after `ready` has every level. */
export interface ToPack {
  readonly type: 'pack';
  /** The folder's address, which the page keeps for a reload of the window. */
  readonly folder: string;
  readonly name: string;
  readonly changed: readonly PackLevel[];
  readonly removed: readonly string[];
}
