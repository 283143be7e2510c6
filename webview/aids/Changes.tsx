import type { JSX } from 'preact';
import { solutionWarning } from '../../src/design/figure-words';
import type { Proposal } from '../../src/design/types';
import { Icon } from '../ui/controls';

/** What a card changes for the player. */
export function Changes({ of }: { readonly of: Pick<Proposal, 'changes' | 'changesSolution'> }): JSX.Element {
  return (
    <>
      {of.changesSolution && (
        <span class="changes-solution">
          <Icon name="warning" /> {solutionWarning()}
        </span>
      )}
      {of.changes.map((change) => (
        <span key={change} class="also-sets">
          {change}
        </span>
      ))}
    </>
  );
}
