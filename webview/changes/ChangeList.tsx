import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { pointName, samePoint } from '../../src/core/geometry';
import { figure } from '../../src/core/words';
import { cellWords } from '../../src/design/diff/words';
import { usePart } from '../host/context';
import { Layout } from '../level/layout';
import { Cursor } from '../paint/cursor';
import { Button, ButtonGroup } from '../ui/controls';
import { Review } from './review';

const MOST_LISTED = 100;

/** Above the board, so that it can be flipped in a window too narrow for the inspector. */
export function ChangesBar(): JSX.Element | null {
  const review = usePart(Review);
  const { inspectorOpen, paintTab } = usePart(Layout);
  const changes = review.changes.value;
  if (!review.isOn.value) return null;
  const showSummary = (): void => {
    paintTab.value = 'verdict';
    inspectorOpen.value = true;
  };
  const flip = (label: string, showsBefore: boolean): JSX.Element => (
    <Button
      look="secondary"
      label={label}
      pressed={review.showsBefore.value === showsBefore}
      disabled={!changes?.oldBoard}
      onClick={() => (review.showsBefore.value = showsBefore)}
    />
  );
  return (
    <div class="changes-bar">
      <b>
        {!changes && l10n.t('Comparing…')}
        {changes?.source === 'commit' && l10n.t('Changes since the last commit')}
        {changes?.source === 'saved' && l10n.t('Changes since the file was saved')}
      </b>
      <ButtonGroup label={l10n.t('Changes')}>
        {!(inspectorOpen.value && paintTab.value === 'verdict') && (
          <Button look="link" label={l10n.t('Summary')} onClick={showSummary} />
        )}
        {flip(l10n.t('Before'), true)}
        {flip(l10n.t('After'), false)}
        <Button icon="close" label={l10n.t('Hide the changes')} onClick={() => (review.isOn.value = false)} />
      </ButtonGroup>
    </div>
  );
}

export function ChangeList(): JSX.Element | null {
  const review = usePart(Review);
  const layout = usePart(Layout);
  const pointed = usePart(Cursor).pointed.value;
  if (!review.isOn.value) return null;
  const { summary = [], cells = [], cellCount = 0, shortCut, isComplete } = review.changes.value ?? {};
  const isBusy = !isComplete || !review.isCurrent.value;
  return (
    <div class="changes" aria-busy={isBusy}>
      {summary.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
      {isBusy && <p class="quiet">{l10n.t('Comparing…')}</p>}
      {shortCut && (
        <Button
          look="link"
          icon="play"
          label={l10n.t('Watch the short cut')}
          onClick={() => layout.goTo({ kind: 'watchMoves', moves: shortCut })}
        />
      )}
      <ul>
        {cells.slice(0, MOST_LISTED).map((cell) => (
          <li key={pointName(cell)} aria-current={pointed && samePoint(pointed, cell)}>
            {cellWords(cell)}
            <Button
              once
              icon="discard"
              label={l10n.t('Revert {0}', pointName(cell))}
              onClick={() => review.revert(cell)}
            />
          </li>
        ))}
      </ul>
      {cellCount > MOST_LISTED && <p>{l10n.t('Changed cells not listed: {0}.', figure(cellCount - MOST_LISTED))}</p>}
    </div>
  );
}
