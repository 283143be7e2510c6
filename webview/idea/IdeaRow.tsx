import * as l10n from '@vscode/l10n';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Claim } from '../../src/core/claims';
import type { Point } from '../../src/core/geometry';
import { usePart } from '../host/context';
import { Pins } from '../level/pins';
import { Button } from '../ui/controls';
import { Fold } from '../ui/Fold';
import { IdeaView } from './idea-view';

interface IdeaRowProps {
  readonly words: string;
  readonly cells: readonly Point[];
  /** What pinning it writes. */
  readonly claim?: Claim;
  /** A click on the words plays the moment. */
  readonly onWatch?: () => void;
  readonly children?: ComponentChildren;
}

/** A trick, a fact or a trap. It lights its cells while it is pointed at or has the keyboard. */
export function IdeaRow({ words, cells, claim, onWatch, children }: IdeaRowProps): JSX.Element {
  const view = usePart(IdeaView);
  const pins = usePart(Pins);
  // A row that goes, or comes to say something else, gets no event of leaving.
  useLayoutEffect(() => () => void (view.pointed.value = view.focused.value = undefined), [view, words]);
  const isPinned = claim && pins.has(claim);
  return (
    <li
      class="idea-row"
      onPointerEnter={() => (view.pointed.value = cells)}
      onPointerLeave={() => (view.pointed.value = undefined)}
      onFocusIn={() => (view.focused.value = cells)}
      onFocusOut={() => (view.focused.value = undefined)}
    >
      <div>
        {onWatch ? (
          <button type="button" class="watch-words" title={l10n.t('Click to watch from here.')} onClick={onWatch}>
            {words}
          </button>
        ) : (
          <p>{words}</p>
        )}
        {children}
      </div>
      {claim && (
        <Button
          once
          icon={isPinned ? 'pinned' : 'pin'}
          label={l10n.t('Pin: {0}', words)}
          help={
            isPinned
              ? l10n.t('It is pinned. Click to take it out of the header.')
              : l10n.t('Writes it in the header as a claim, which is proved again after each stroke.')
          }
          pressed={isPinned}
          idle={!view.canPin.value}
          onClick={() => view.togglePin(claim)}
        />
      )}
    </li>
  );
}

/** The first few rows, and the rest folded. */
export function FewRows({
  name,
  lead,
  rows,
}: {
  readonly name: string;
  readonly lead: number;
  readonly rows: readonly JSX.Element[];
}): JSX.Element {
  return (
    <>
      <ul>{rows.slice(0, lead)}</ul>
      {rows.length > lead && (
        <Fold name={name} class="more" title={l10n.t('{0} more', rows.length - lead)}>
          <ul>{rows.slice(lead)}</ul>
        </Fold>
      )}
    </>
  );
}
