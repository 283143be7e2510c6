import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import type { HeaderChange } from '../../src/core/edits';
import { HEADER_TABLE } from '../../src/core/level';
import { solutionWarning } from '../../src/design/figure-words';
import type { Proposal } from '../../src/design/types';
import { usePart } from '../host/context';
import { LevelDocument } from '../level/document';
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

function headerWords({ key, value, outdated }: HeaderChange): string {
  const label = HEADER_TABLE[key].label();
  if (outdated) return l10n.t('The old {0} stays only as a comment.', label);
  if (value === null) return l10n.t('Also clears {0}.', label);
  return key === 'must' ? l10n.t('The claims become: {0}', value) : l10n.t('Also sets {0} to {1}.', label, value);
}

/** What taking a card writes in the header. */
export function HeaderChanges({ of: { header = [] } }: { readonly of: Pick<Proposal, 'header'> }): JSX.Element {
  const typed = usePart(LevelDocument).file.value?.typedHeader;
  return (
    <>
      {header
        .filter(({ key, outdated }) => !outdated || typed?.[key])
        .map((change) => (
          <span key={change.key} class="quiet also-sets">
            {headerWords(change)}
          </span>
        ))}
    </>
  );
}
