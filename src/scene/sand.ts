import { findCells, type Board } from '../core/board';
import { tileIn } from '../core/cells';
import { inRect, pointOf, STEP_X, STEP_Y, type Point } from '../core/geometry';
import type { Grain } from '../core/grains';
import { actionOf, admissionOf, variantOf } from '../core/tiles';
import { lossesIn } from '../engine/ending';
import type { Step, Turn } from '../engine/types';
import { chamberShapes, grainScaleOn, grainShape } from './chamber';
import { burst, deliveryGlow, lossMark, ripple, shards } from './effects';
import { circle, grown, inCell, type Shape } from './shapes';
import { glassShare, type Moment } from './timeline';
import { isDetailed, type View } from './view';

/** What happened in a pass stays in sight for this many passes. */
const AFTERGLOW = 3;
const BOUNCE = 0.07;

/** A slide rolls over the corner: sideways first, then down. */
function onItsWay(board: Board, step: Step, { turn, progress }: Moment): Point {
  const from = pointOf(board, step.from);
  const to = pointOf(board, step.to);
  const [downX, downY] = [STEP_X[turn.gravity], STEP_Y[turn.gravity]];
  const [sideX, sideY] = [to.x - from.x - downX, to.y - from.y - downY];
  const slides = sideX !== 0 || sideY !== 0;
  const down = slides ? 1 - Math.cos((progress * Math.PI) / 2) : progress;
  const side = Math.sin((progress * Math.PI) / 2);
  return { x: from.x + downX * down + sideX * side, y: from.y + downY * down + sideY * side };
}

function placeGrain(grain: Grain, at: Point, scale: number, view: View): Shape[] {
  if (!inRect(grown(view.cells, 1), at)) return [];
  if (isDetailed(view)) return [grainShape(grain, at, view.palette, { scale })];
  return [inCell(at, [circle(Math.max(0.5, 1.5 / view.scale), { fill: view.palette.grains[grain] })])];
}

function grainShapes(board: Board, moment: Moment, view: View): Shape[] {
  const { turn, phase, passes, progress, frame } = moment;
  const moving = new Map((phase === 'settling' ? turn.steps(passes) : []).map((step) => [step.id, step]));
  const landed = new Set(
    passes ? turn.steps(passes - 1).flatMap((step) => (step.effect === 'none' ? step.id : [])) : [],
  );
  return frame.grains.flatMap(({ id, cell, grain }) => {
    const step = moving.get(id);
    const scale = grainScaleOn(board, cell);
    if (step) {
      return placeGrain(
        grain,
        onItsWay(board, step, moment),
        scale + (grainScaleOn(board, step.to) - scale) * progress,
        view,
      );
    }
    const { x, y } = pointOf(board, cell);
    const lift = landed.has(id) ? BOUNCE * Math.sin(Math.PI * progress) : 0;
    return placeGrain(grain, { x: x - STEP_X[turn.gravity] * lift, y: y - STEP_Y[turn.gravity] * lift }, scale, view);
  });
}

function effectShapes(step: Step, age: number, { palette }: View): Shape[] {
  switch (step.effect) {
    case 'none':
      return [];
    case 'delivered':
      return deliveryGlow(step.grain, age, palette);
    case 'spiked':
      return burst(step.grain, age, palette);
    case 'dyed':
    case 'merged':
      return [ripple(palette.grains[step.grain], age * 0.6), ripple(palette.grains[step.becomes], age)];
    case 'heldByMud':
      return [ripple(palette.mud, age)];
    case 'heldByMixer':
      return [ripple(palette.faint, age)];
  }
}

const gateCells = new WeakMap<Board, readonly number[]>();

function gatesSwitchedBy(board: Board, turn: Turn, pass: number): readonly number[] {
  const touchesPlate = (cell: number): boolean => actionOf(tileIn(board.cells[cell])) === 'opensGates';
  if (!turn.steps(pass).some((step) => touchesPlate(step.from) || touchesPlate(step.to))) return [];
  const switched = turn.frame(pass).openGates ^ turn.frame(pass + 1).openGates;
  const gates = gateCells.get(board) ?? findCells(board, (cell) => admissionOf(tileIn(cell)) === 'whileOpen');
  gateCells.set(board, gates);
  return gates.filter((cell) => (switched >> variantOf(board.cells[cell])) & 1);
}

function recentEffects(board: Board, { turn, phase, passes, progress }: Moment, view: View): Shape[] {
  const shapes: Shape[] = [];
  const show = (cell: number, effect: Shape[]): void => {
    const at = pointOf(board, cell);
    if (effect.length && inRect(view.cells, at)) shapes.push(inCell(at, effect, { upright: true }));
  };
  if (phase === 'turning') {
    const age = progress / (glassShare(turn) * 1.8);
    if (age < 1) for (const cell of turn.brokenGlass) show(cell, shards(age, view.palette));
    return shapes;
  }
  for (let pass = Math.max(0, passes - AFTERGLOW); pass < passes; pass++) {
    const past = (passes - 1 - pass) / AFTERGLOW;
    const age = phase === 'resting' ? past + (1 - past) * progress : past + progress / AFTERGLOW;
    if (age >= 1) continue;
    for (const step of turn.steps(pass)) show(step.to, effectShapes(step, age, view));
    for (const cell of gatesSwitchedBy(board, turn, pass)) show(cell, [ripple(view.palette.machine, age)]);
  }
  return shapes;
}

/** All that lies over the chamber at one moment of a playthrough. */
export function sandShapes(board: Board, moment: Moment, view: View): Shape[] {
  const lost = lossesIn(moment.turn).filter(({ pass }) => pass < moment.passes);
  return [
    ...lost.map(({ step }) => inCell(pointOf(board, step.to), lossMark(step.grain, view.palette), { upright: true })),
    ...grainShapes(board, moment, view),
    ...recentEffects(board, moment, view),
  ];
}

/** The chamber at one moment of a playthrough. `washes` go on its floor. */
export function momentShapes(board: Board, moment: Moment, view: View, washes: readonly Shape[] = []): Shape[] {
  return [...chamberShapes(board, view, { frame: moment.frame, washes }), ...sandShapes(board, moment, view)];
}
