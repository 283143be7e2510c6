import * as l10n from '@vscode/l10n';
import type { Board } from '../../core/board';
import { editBoard, RefusedEdit, runsBetween, type LevelEdit } from '../../core/edits';
import { levelOf } from '../../core/level';
import { lockedAreas, lockMask, locksText } from '../../core/locks';
import type { Work } from '../../core/work';
import { textOf, unpacked } from '../../format/bytes';
import { textEditsFor } from '../../format/edit';
import { readValue } from '../../format/header';
import { parseLevel, type ParsedLevel } from '../../format/parse';
import { printLevel } from '../../format/print';
import { applyTextEdits, MAX_FILE_BYTES } from '../../format/text';
import { sound } from '../sound';
import { Unconvertible, type Imported } from '../types';
import { boardOfMap } from './board';
import { withMovedClaims } from './claims';
import { headerOfProperties, withHeader } from './header';
import { SOURCE_PROPERTY, type TiledMap } from './model';
import { likeliestResize } from './resize';

/** The file that the map was exported from, if it was. */
function sourceOf({ properties }: TiledMap): ParsedLevel | undefined {
  const value = properties.find(({ name }) => name === SOURCE_PROPERTY)?.value.trim();
  if (!value) return undefined;
  const bytes = unpacked(value, 'zlib', MAX_FILE_BYTES);
  const text = typeof bytes === 'string' ? undefined : textOf(bytes);
  const source = text === undefined ? undefined : parseLevel(text);
  if (source?.valid) return source;
  if (source?.newerVersion !== undefined) throw new Unconvertible(source.problems[0].message);
  throw new Unconvertible(
    l10n.t(
      'The property "{0}" is damaged. Remove it in Tiled to import the level without its comments.',
      SOURCE_PROPERTY,
    ),
  );
}

function edited(parsed: ParsedLevel, edits: readonly LevelEdit[]): ParsedLevel {
  const changes = textEditsFor(parsed, edits);
  return changes.length ? sound(applyTextEdits(parsed.text, changes)) : parsed;
}

function withBoard(source: ParsedLevel, board: Board): ParsedLevel {
  const before = source.level.board;
  const isResized = before.width !== board.width || before.height !== board.height;
  const resizes = isResized ? [likeliestResize(before, board)] : [];
  return edited(source, [...resizes, { kind: 'paint', runs: runsBetween(resizes.reduce(editBoard, before), board) }]);
}

/** Locks that are as they were keep their spelling. A `locked` property adds to those that are painted. */
function withLocks(parsed: ParsedLevel, painted: Uint8Array, property = ''): ParsedLevel {
  const { board, locked } = parsed.level;
  const typed = readValue('locked', property);
  if ('code' in typed) throw new Unconvertible(l10n.t('In the property "{0}": {1}', 'locked', typed.message));
  const wanted = lockMask(board, typed.locked).map((isLocked, index) => isLocked | painted[index]);
  if (lockMask(board, locked).every((isLocked, index) => isLocked === wanted[index])) return parsed;
  return edited(parsed, [{ kind: 'header', key: 'locked', value: locksText(lockedAreas(board, wanted)) }]);
}

/**
 * The map's layers and properties say what the level is. They are written onto the exported text as the painter
 * would write them, which keeps its comments and spacing. Throws `Unconvertible`.
 */
export function* levelOfMap(map: TiledMap, tilesetTexts: ReadonlyMap<string, string>): Work<Imported> {
  const properties = headerOfProperties(map.properties);
  const { board, locks } = yield* boardOfMap(map, tilesetTexts);
  const source = sourceOf(map);
  yield;
  try {
    const painted = source ? withBoard(source, board) : sound(printLevel(levelOf(board)));
    yield;
    const { header, notes } = withMovedClaims(properties, source, painted);
    const { text } = sound(withHeader(withLocks(painted, locks, header.get('locked')?.value), header, Boolean(source)));
    return { text, notes: [...map.notes, ...notes] };
  } catch (error) {
    throw error instanceof RefusedEdit ? new Unconvertible(error.message) : error;
  }
}
