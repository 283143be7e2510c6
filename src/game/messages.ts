import * as v from 'valibot';
import type { Advice } from '../analysis/playback/types';
import { MAX_LIMIT } from '../core/level';
import type { GameView, PackView, Round, RoundResult } from './view';

const moves = v.pipe(v.string(), v.regex(/^[RLF]*$/), v.maxLength(MAX_LIMIT));
const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const message = v.variant('type', [
  v.object({ type: v.literal('ready') }),
  v.object({ type: v.literal('startLevel'), id: v.string() }),
  v.object({ type: v.literal('startDaily') }),
  /** From the first floor. */
  v.object({ type: v.literal('startTower') }),
  v.object({ type: v.literal('startNext') }),
  /** Leaving a floor ends the climb. */
  v.object({ type: v.literal('leave') }),
  /** Won, lost or out of moves. Outside the tower the round goes on, and may end again. */
  v.object({ type: v.literal('ended'), moves, undos: count, restarts: count }),
  v.object({ type: v.literal('hint'), moves }),
  v.object({ type: v.literal('console'), word: v.pipe(v.string(), v.maxLength(100)) }),
  v.object({ type: v.literal('readCodex'), page: v.string() }),
  v.object({ type: v.picklist(['openInEditor', 'exportProgress', 'importProgress']) }),
  v.object({ type: v.literal('openRefused'), file: v.string() }),
  v.object({ type: v.literal('failure'), message: v.string() }),
]);

export type FromGame = v.InferOutput<typeof message>;

/** Throws if it is not a message that the game's page may send. */
export function checkGameMessage(received: unknown): FromGame {
  return v.parse(message, received);
}

/** What the controller tells the page. */
export type GameReply =
  /** On `ready`, and whenever progress changes, in this window or another. */
  | { readonly type: 'view'; readonly view: GameView }
  /** In its place, for a pack other than the campaign. */
  | { readonly type: 'packView'; readonly view: PackView }
  /** The text of each demonstration in levels/codex, by the id of its page. */
  | { readonly type: 'codex'; readonly demonstrations: Readonly<Record<string, string>> }
  | { readonly type: 'showCodex'; readonly page?: string }
  | { readonly type: 'round'; readonly round: Round }
  /** The round that was asked for cannot be had. */
  | { readonly type: 'noRound'; readonly reason: string }
  /** Of the game that ended with these moves; a skip has none. */
  | { readonly type: 'result'; readonly result: RoundResult; readonly moves?: string }
  | { readonly type: 'hint'; readonly advice: Advice }
  /** Moves to play as a demonstration, which earns nothing. */
  | { readonly type: 'demo'; readonly moves: string }
  | { readonly type: 'consoleReply'; readonly text: string }
  | { readonly type: 'notice'; readonly text: string };
