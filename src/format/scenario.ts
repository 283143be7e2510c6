import * as l10n from '@vscode/l10n';
import type { Point, Size } from '../core/geometry';
import { commaList, figure } from '../core/words';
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

const NUMBER_FIELDS = 7;
const FIELDS = 2 + NUMBER_FIELDS;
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

function fieldNames(): string[] {
  return [
    l10n.t({ message: 'bucket', comment: ['A field of a scenario file'] }),
    l10n.t({ message: 'map', comment: ['A field of a scenario file'] }),
    l10n.t({ message: 'map width', comment: ['A field of a scenario file'] }),
    l10n.t({ message: 'map height', comment: ['A field of a scenario file'] }),
    l10n.t({ message: 'start x', comment: ['A field of a scenario file'] }),
    l10n.t({ message: 'start y', comment: ['A field of a scenario file'] }),
    l10n.t({ message: 'goal x', comment: ['A field of a scenario file'] }),
    l10n.t({ message: 'goal y', comment: ['A field of a scenario file'] }),
    l10n.t({ message: 'cost', comment: ['A field of a scenario file'] }),
  ];
}

/** A row, or what is wrong with it. */
function readRow(content: string, line: number): ScenarioRow | string {
  // Tabs allow spaces in the map's name. Older files have only spaces.
  const fields = content
    .split(content.includes('\t') ? '\t' : /\s+/)
    .map((field) => field.trim())
    .filter(Boolean);
  if (fields.length !== FIELDS) {
    const names = commaList(fieldNames());
    return fields.length === 1
      ? l10n.t(
          "This row has 1 field, but a scenario's rows have {0}, with tabs or spaces between them: {1}.",
          FIELDS,
          names,
        )
      : l10n.t(
          "This row has {2} fields, but a scenario's rows have {0}, with tabs or spaces between them: {1}.",
          FIELDS,
          names,
          figure(fields.length),
        );
  }
  const typed = fields.slice(-NUMBER_FIELDS);
  for (const [place, value] of typed.entries()) {
    const isCost = place === NUMBER_FIELDS - 1;
    if (isCost && !/^\d+(\.\d*)?(e[+-]?\d+)?$/i.test(value))
      return l10n.t('The cost is a number such as 3.41421, not {0}.', quoted(value));
    if (!isCost && !/^-?\d+$/.test(value))
      return l10n.t('The {0} is a whole number, not {1}.', fieldNames().slice(-NUMBER_FIELDS)[place], quoted(value));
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
  return rows.length > 0 || text.trim()
    ? { rows }
    : { problem: scenarioProblem(l10n.t('This scenario file is empty.'), 0) };
}
