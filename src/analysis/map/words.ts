import { counted, figure } from '../../core/words';
import type { MapContents, Place, PlaceKind } from './types';

export const PLACE_NAMES: Readonly<Record<PlaceKind, string>> = {
  solution: 'Shortest solution',
  won: 'Win',
  open: 'Can still be won',
  dead: 'Dead end',
  lost: 'Loss',
  unproved: 'Not known',
};

export function describePlace({ kind, way }: Place): string {
  return `${PLACE_NAMES[kind]}, ${way ? `after ${counted(way.length, 'move')}` : 'at the start'}`;
}

/** What the map shows and what it leaves out. */
export function describeMap({ places, solution, unsolvable, folded, allCounted }: MapContents): string {
  if (places[0].kind === 'won') return 'The opening settle wins, so there are no positions.';
  if (places[0].kind === 'lost') return 'The opening settle loses, so there are no positions.';
  const shown = places.filter(({ next }) => next.length > 0).length;
  if (shown === 0) return 'The search budget ran out before the first position.';
  const ending = unsolvable ? ' No win exists.' : solution ? '' : ' No win was found within the search budget.';
  if (allCounted && folded === 0)
    return `${shown === 1 ? 'The only position' : `All ${figure(shown)} positions`}.${ending}`;
  const rest = allCounted ? `${figure(folded)} more` : folded ? `at least ${figure(folded)} more` : 'any others';
  return `${counted(shown, 'position')} around ${solution ? 'the shortest solutions' : 'the start'}; ${rest} folded away.${ending}`;
}
