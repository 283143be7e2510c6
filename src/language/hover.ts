import * as l10n from '@vscode/l10n';
import type { Analysis } from '../analysis/verdict/types';
import { cellAt, findCells, type Board } from '../core/board';
import { cellName, cellText, grainIn, tileIn } from '../core/cells';
import { claimsOf } from '../core/claims';
import { pointName, pointOf, type Point } from '../core/geometry';
import { isColoured, NO_GRAIN, STONE, type Grain } from '../core/grains';
import { HEADER_TABLE, ROLE_TABLE, ROLES } from '../core/level';
import { FLOOR, kindOf, TILE_TABLE, tileName, tileOf, variantOf, type Tile } from '../core/tiles';
import { capitalised, figure, listed } from '../core/words';
import { isHeaderKey } from '../format/header';
import type { ParsedLevel } from '../format/parse';
import { SPELLINGS } from '../format/scan';
import type { TextPosition, TextRange } from '../format/types';
import { codexPageOf } from '../game/codex';
import { claimParagraphs } from './claim-hover';

/** Paragraphs of Markdown. None of the user's own text is ever put in one, so none can become a link or an image. */
export interface Hover {
  readonly range: TextRange;
  readonly paragraphs: readonly string[];
  readonly codexPage?: string;
}

const MOST_PLACES = 6;

export function grainRule(grain: Grain): string {
  if (grain === STONE) return l10n.t('A stone need not be delivered, and no sink or sieve admits it.');
  return l10n.t('Every coloured grain must reach a sink of its colour.');
}

export function keyParagraphs(key: string): string[] {
  if (key.startsWith('x-'))
    return [`**${l10n.t('A key for another tool')}**`, l10n.t('It is kept, and has no effect on the level.')];
  if (!isHeaderKey(key)) return [`**${l10n.t('Unknown key')}**`, l10n.t('It is kept, and has no effect on the level.')];
  const { label, meaning, fallback } = HEADER_TABLE[key];
  const roles = key === 'role' ? ROLES.map((role) => `\`${role}\` ${ROLE_TABLE[role].meaning()}`) : [];
  return [`**${label()}**`, meaning(), ...roles, ...(fallback() ? [l10n.t('If left out: {0}', fallback())] : [])];
}

/** Where the gates, plates or sinks are that go with the cell under the pointer. */
function whereabouts(board: Board, tile: Tile): string {
  const found = findCells(board, (cell) => tileIn(cell) === tile);
  if (!found.length) return l10n.t('There is no {0}.', tileName(tile));
  const names = found.slice(0, MOST_PLACES).map((index) => `(${pointName(pointOf(board, index))})`);
  if (found.length > MOST_PLACES)
    names.push(
      l10n.t({ message: '{0} more', comment: ['Ends a list of places'], args: [figure(found.length - MOST_PLACES)] }),
    );
  const [places, isOne] = [listed(names), found.length === 1];
  if (kindOf(tile) === 'gate')
    return isOne ? l10n.t('Opens the gate at {0}.', places) : l10n.t('Opens the gates at {0}.', places);
  if (kindOf(tile) === 'plate')
    return isOne ? l10n.t('Opened by the plate at {0}.', places) : l10n.t('Opened by the plates at {0}.', places);
  return isOne
    ? l10n.t('Its colour matches the sink at {0}.', places)
    : l10n.t('Its colour matches the sinks at {0}.', places);
}

function cellParagraphs(board: Board, point: Point): string[] {
  const cell = cellAt(board, point);
  const tile = tileIn(cell);
  const grain = grainIn(cell);
  const kind = kindOf(tile);
  const paragraphs = [l10n.t('**{0}** `{1}` at {2}', capitalised(cellName(cell)), cellText(cell), pointName(point))];
  if (tile !== FLOOR || grain === NO_GRAIN) paragraphs.push(TILE_TABLE[kind].rule());
  if (kind === 'plate') paragraphs.push(whereabouts(board, tileOf('gate', variantOf(tile))));
  if (kind === 'gate') paragraphs.push(whereabouts(board, tileOf('plate', variantOf(tile))));
  if (grain !== NO_GRAIN) paragraphs.push(grainRule(grain));
  if (isColoured(grain)) {
    paragraphs.push(whereabouts(board, tileOf('sink', grain)));
  }
  return paragraphs;
}

export function hoverAt(parsed: ParsedLevel, position: TextPosition, analysis?: Analysis): Hover | undefined {
  const isUnder = ({ start, end }: TextRange): boolean =>
    start.line === position.line && position.character >= start.character && position.character <= end.character;
  const claim = parsed.claimRanges.findIndex(isUnder);
  if (claim >= 0)
    return { range: parsed.claimRanges[claim], paragraphs: claimParagraphs(claimsOf(parsed.level)[claim], analysis) };
  const entry = parsed.entries.find(({ keyRange }) => keyRange.start.line === position.line);
  if (entry) {
    const range = { start: entry.keyRange.start, end: entry.valueRange.end };
    return isUnder(range) ? { range, paragraphs: keyParagraphs(entry.key) } : undefined;
  }
  const point = parsed.cellAtPosition(position);
  if (!point) return undefined;
  const range = parsed.rangeOfCell(point);
  // The board has floor in place of text that is no cell.
  if (!SPELLINGS.has(parsed.lines[position.line].slice(range.start.character, range.end.character))) return undefined;
  const { board } = parsed.level;
  return { range, paragraphs: cellParagraphs(board, point), codexPage: codexPageOf(cellAt(board, point)) };
}
