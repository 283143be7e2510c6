import type { JSX } from 'preact';
import { MOVE_TABLE, type Move } from '../../src/core/moves';
import { LineIcon } from '../ui/LineIcon';

/** A move as a turning arrow: its letter would be taken for a key. */
export function MoveArrow({ move }: { readonly move: Move }): JSX.Element {
  return <LineIcon name={MOVE_TABLE[move].id} />;
}
