import type { Point, Size } from '../core/geometry';
import { counted } from '../core/words';
import { LINE_BREAK, quoted, rangeOn, trimmedSpan } from './text';
import type { Problem } from './types';

export interface ScenarioRow {
  /** From 0. */
  readonly line: number;
  /** Of the map that the row was made for. */
  readonly size: Size;
  readonly from: Point;
  readonly to: Point;
  /** As published: for 8 neighbours, √2 a diagonal and no cut corners. */
  readonly cost: number;
  /** How far the true cost may lie from it, since it is rounded. */
  readonly tolerance: number;
}

export type ScenarioReading = { readonly rows: readonly ScenarioRow[] } | { readonly problem: Problem };

const NUMBER_FIELDS = ['map width', 'map height', 'start x', 'start y', 'goal x', 'goal y', 'cost'];
const FIELDS = ['bucket', 'map', ...NUMBER_FIELDS];
/** Published costs drift by this much, however many digits they have. */
const LEAST_TOLERANCE = 1e-4;

export function scenarioProblem(message: string, line: number): Problem {
  return { code: 'damaged-scenario', severity: 'error', message, range: rangeOn(line, 0) };
}

/** Half a unit of the last digit given, and a hair for a cost that lies exactly halfway. */
function toleranceOf(cost: string): number {
  const [digits, exponent = '0'] = cost.split(/e/i);
  const decimals = digits.split('.').at(1)?.length ?? 0;
  return Math.max(LEAST_TOLERANCE, 10 ** (Number(exponent) - decimals) / 2 + 1e-9);
}

/** A row, or what is wrong with it. */
function readRow(content: string, line: number): ScenarioRow | string {
  // Tabs allow spaces in the map's name. Older files have only spaces.
  const fields = content
    .split(content.includes('\t') ? '\t' : /\s+/)
    .map((field) => field.trim())
    .filter(Boolean);
  if (fields.length !== FIELDS.length) {
    const wanted = `${FIELDS.length}, with tabs or spaces between them: ${FIELDS.join(', ')}`;
    return `This row has ${counted(fields.length, 'field')}, but a scenario's rows have ${wanted}.`;
  }
  const typed = fields.slice(-NUMBER_FIELDS.length);
  for (const [place, name] of NUMBER_FIELDS.entries()) {
    if (name === 'cost' && !/^\d+(\.\d*)?(e[+-]?\d+)?$/i.test(typed[place]))
      return `The cost is a number such as 3.41421, not ${quoted(typed[place])}.`;
    if (name !== 'cost' && !/^-?\d+$/.test(typed[place]))
      return `The ${name} is a whole number, not ${quoted(typed[place])}.`;
  }
  const [width, height, fromX, fromY, toX, toY, cost] = typed.map(Number);
  const tolerance = toleranceOf(typed[typed.length - 1]);
  return { line, size: { width, height }, from: { x: fromX, y: fromY }, to: { x: toX, y: toY }, cost, tolerance };
}

/** Reads a Moving AI `.scen`: a `version` line, which may be left out, and then one query a row. */
export function readScenario(text: string): ScenarioReading {
  const rows: ScenarioRow[] = [];
  for (const [line, whole] of text.split(LINE_BREAK).entries()) {
    const content = whole.slice(...trimmedSpan(whole));
    if (!content || /^version\s+[\d.]+$/i.test(content)) continue;
    const row = readRow(content, line);
    if (typeof row === 'string') return { problem: scenarioProblem(row, line) };
    rows.push(row);
  }
  return rows.length > 0 || text.trim() ? { rows } : { problem: scenarioProblem('This scenario file is empty.', 0) };
}
