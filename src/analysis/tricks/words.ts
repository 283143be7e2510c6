import * as l10n from '@vscode/l10n';
import { pointName } from '../../core/geometry';
import { grainName } from '../../core/grains';
import { TILE_TABLE } from '../../core/tiles';
import { tileKindOf, TRICK_TABLE, trickName, type Trick } from '../../core/tricks';
import { capitalised, listed } from '../../core/words';
import type { ToldTrick } from '../idea/types';
import { grainWords } from '../idea/words';

function pieceWords({ trick, who, on, tileAt }: ToldTrick): string {
  if (on === 'any') return l10n.t('another grain');
  if (on) return on === who ? l10n.t('another {0}', grainName(on)) : grainWords(on);
  const kind = tileKindOf(trick);
  if (!kind) return '';
  const name = kind === 'glass' ? l10n.t('pane') : TILE_TABLE[kind].name();
  if (tileAt) return l10n.t('the {0} at {1}', name, pointName(tileAt));
  return kind === 'mud' || kind === 'dye' ? name : l10n.t({ message: 'a {0}', comment: ['A tile'], args: [name] });
}

/** "The pane at 3,2 stops red, once." */
export function trickWords(told: ToldTrick): string {
  const row = TRICK_TABLE[told.trick];
  const isGeneral = told.who === 'any' && !told.tileAt && (told.on ?? 'any') === 'any';
  return isGeneral ? row.sentence() : capitalised(row.told(grainWords(told.who), pieceWords(told)));
}

export function trickNames(tricks: readonly Trick[]): string {
  return listed(tricks.map(trickName));
}
