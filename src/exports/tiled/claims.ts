import * as l10n from '@vscode/l10n';
import { CLAIM_KEYS } from '../../core/claims';
import { claimItems } from '../../format/claims';
import type { ParsedLevel } from '../../format/parse';
import { xmlCharacters } from '../../scene/svg';
import type { Property } from './model';

/**
 * Tiled does not move the cells that a property names. After a resize, claims that are as they were exported take
 * their moved value; those that were rewritten are taken as typed. Either is a guess, and so gets a note.
 */
export function withMovedClaims(
  properties: ReadonlyMap<string, Property>,
  source: ParsedLevel | undefined,
  painted: ParsedLevel,
): { header: Map<string, Property>; notes: string[] } {
  const header = new Map(properties);
  const notes: string[] = [];
  const { width, height } = painted.level.board;
  if (!source || (source.level.board.width === width && source.level.board.height === height)) return { header, notes };
  for (const key of CLAIM_KEYS) {
    const property = properties.get(key);
    if (!property) continue;
    if (property.value === xmlCharacters(source.typedHeader[key] ?? ''))
      header.set(key, { ...property, value: xmlCharacters(painted.typedHeader[key] ?? '') });
    if (claimItems(key, property.value).some(({ places }) => places.some(({ place }) => 'cell' in place)))
      notes.push(l10n.t('The map was resized. Check the cells that "{0}" names.', key));
  }
  return { header, notes };
}
