import * as l10n from '@vscode/l10n';
import { amount } from '../../core/amounts';
import { figure, sentences } from '../../core/words';
import type { Traffic } from './traffic';
import type { MapContents, MapPlace, PlaceKind } from './types';

export const PLACE_NAMES: Readonly<Record<PlaceKind, () => string>> = {
  solution: () => l10n.t('Shortest solution'),
  won: () => l10n.t({ message: 'Win', comment: ['A position that is won'] }),
  open: () => l10n.t('Can still be won'),
  dead: () => l10n.t('Dead end'),
  lost: () => l10n.t({ message: 'Loss', comment: ['A position that is lost'] }),
  unproved: () => l10n.t('Not known'),
};

export function describePlace({ kind, way }: MapPlace): string {
  const name = PLACE_NAMES[kind]();
  return way ? l10n.t('{0}, after {1}', name, amount.moves(way.length)) : l10n.t('{0}, at the start', name);
}

function extentWords({ solution, folded, allCounted }: MapContents, shown: number): string {
  if (allCounted && folded === 0)
    return shown === 1 ? l10n.t('The only position.') : l10n.t('All {0} positions.', figure(shown));
  const [some, rest] = [amount.positions(shown), figure(folded)];
  if (allCounted)
    return solution
      ? l10n.t('{0} around the shortest solutions; {1} more folded away.', some, rest)
      : l10n.t('{0} around the start; {1} more folded away.', some, rest);
  if (folded > 0)
    return solution
      ? l10n.t('{0} around the shortest solutions; at least {1} more folded away.', some, rest)
      : l10n.t('{0} around the start; at least {1} more folded away.', some, rest);
  return solution
    ? l10n.t('{0} around the shortest solutions; any others folded away.', some)
    : l10n.t('{0} around the start; any others folded away.', some);
}

function visitedWords({ isCut }: Traffic, shown: number): string {
  return isCut
    ? l10n.t("{0} along the players' routes; some that they visited are folded away.", amount.positions(shown))
    : l10n.t("{0} along the players' routes; any others folded away.", amount.positions(shown));
}

/** What the map shows and what it leaves out. */
export function describeMap(map: MapContents, traffic?: Traffic): string {
  const { places, solution, unsolvable } = map;
  if (places[0].kind === 'won') return l10n.t('The opening settle wins, so there are no positions.');
  if (places[0].kind === 'lost') return l10n.t('The opening settle loses, so there are no positions.');
  const shown = places.filter(({ next }) => next.length > 0).length;
  if (shown === 0) return l10n.t('The search budget ran out before the first position.');
  const extent =
    traffic && !(map.allCounted && map.folded === 0) ? visitedWords(traffic, shown) : extentWords(map, shown);
  if (unsolvable) return sentences(extent, l10n.t('No win exists.'));
  return sentences(extent, !solution && l10n.t('No win was found within the search budget.'));
}
