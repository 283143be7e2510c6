import { clamp } from '../core/geometry';
import { MOVE_TABLE } from '../core/moves';
import type { Frame, Playthrough, Turn } from '../engine/types';

/** A place in a playthrough. */
export interface Moment {
  /** 0 is the opening settle; n is move n. */
  readonly turnIndex: number;
  readonly turn: Turn;
  /** `resting` is the last pass, which moves nothing. */
  readonly phase: 'turning' | 'settling' | 'resting';
  /** The passes of this turn that are over. */
  readonly passes: number;
  /** How far the present beat has got, from 0 to 1. */
  readonly progress: number;
  /** The chamber as the beat began. Counters read this, so they never run ahead of the picture. */
  readonly frame: Frame;
  /** How far the chamber has turned on screen: clockwise, in radians. */
  readonly angle: number;
}

const TURN_SECONDS = 0.42;
const FLIP_SECONDS = 0.58;
const GLASS_SECONDS = 0.35;
const FIRST_PASS_SECONDS = 0.15;
/** Long enough to count grains that enter a sink one after another. */
const EVENTFUL_PASS_SECONDS = 0.22;
const REST_SECONDS = 0.26;

function easeInOut(share: number): number {
  return (1 - Math.cos(Math.PI * share)) / 2;
}

function turningSeconds(turn: Turn): number {
  return (turn.move === 'F' ? FLIP_SECONDS : TURN_SECONDS) + (turn.brokenGlass.length ? GLASS_SECONDS : 0);
}

/** The share of a turning beat in which glass breaks, before the chamber starts to turn. */
export function glassShare(turn: Turn): number {
  return turn.brokenGlass.length ? GLASS_SECONDS / turningSeconds(turn) : 0;
}

/** A playthrough laid out in beats: each move takes one to turn, one for each pass, and one to come to rest. */
export class Timeline {
  /** The beat at which each turn is over. */
  readonly ends: readonly number[];
  private readonly quarterTurns: readonly number[];

  constructor(readonly game: Playthrough) {
    let beats = 0;
    let quarters = 0;
    this.ends = game.turns.map((turn) => (beats += turn.passCount + (turn.move ? 2 : 1)));
    this.quarterTurns = game.turns.map((turn) => (quarters += turn.move ? MOVE_TABLE[turn.move].quarterTurns : 0));
  }

  get length(): number {
    return this.ends[this.ends.length - 1];
  }

  /** The moves that are over by this beat; -1 during the opening settle. */
  movesDone(beat: number): number {
    return this.ends.findLastIndex((end) => end <= beat);
  }

  /** The beat at which one turn ends belongs to that turn, at rest. */
  momentAt(beat: number): Moment {
    const within = clamp(beat, 0, this.length);
    const turnIndex = this.ends.findIndex((end) => end >= within);
    const turn = this.game.turns[turnIndex];
    const sinceTurned = within - (this.ends[turnIndex] - turn.passCount - 1);
    const angle = (this.quarterTurns[turnIndex] * Math.PI) / 2;
    if (sinceTurned < 0) {
      const before = this.game.turns[turnIndex - 1];
      const progress = sinceTurned + 1;
      const swung = easeInOut(Math.max(0, (progress - glassShare(turn)) / (1 - glassShare(turn))));
      const start = (this.quarterTurns[turnIndex - 1] * Math.PI) / 2;
      const frame = progress < glassShare(turn) ? before.frame(before.passCount) : turn.frame(0);
      return { turnIndex, turn, phase: 'turning', passes: 0, progress, frame, angle: start + (angle - start) * swung };
    }
    const passes = Math.min(Math.floor(sinceTurned), turn.passCount);
    const phase = passes < turn.passCount ? 'settling' : 'resting';
    return { turnIndex, turn, phase, passes, progress: sinceTurned - passes, frame: turn.frame(passes), angle };
  }

  /** The chamber at rest after the last move. */
  finalMoment(): Moment {
    return this.momentAt(this.length);
  }

  /** How long the beat that starts here takes. Sand gathers speed as it falls. */
  seconds(beat: number, fallSpeed = 1): number {
    const { turn, phase, passes } = this.momentAt(beat + 0.5);
    if (phase === 'turning') return turningSeconds(turn);
    if (phase === 'resting') return turn.passCount ? REST_SECONDS : REST_SECONDS / 2;
    if (turn.steps(passes).some((step) => step.effect !== 'none')) return EVENTFUL_PASS_SECONDS / fallSpeed;
    return FIRST_PASS_SECONDS / Math.sqrt(1 + passes * 0.7) / fallSpeed;
  }
}
