import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { withRuns } from '../../src/core/edits';
import { capitalised } from '../../src/core/words';
import { figureWords } from '../../src/design/figure-words';
import { inPlace } from '../../src/design/vary/edits';
import type { Variation, Variations } from '../../src/design/vary/types';
import { meritWords, pieceWords, searchWords } from '../../src/design/vary/words';
import { chamberShapes } from '../../src/scene/chamber';
import { Picture } from '../board/Picture';
import { usePart } from '../host/context';
import { LevelDocument } from '../level/document';
import { Button } from '../ui/controls';
import { Checkbox, Select } from '../ui/fields';
import { Aids } from './aids';
import { Cancelled } from './Cancelled';
import { Changes } from './Changes';
import { Gallery } from './gallery';
import { WatchProposal } from './WatchProposal';

function VariationCard({ variation }: { readonly variation: Variation }): JSX.Element {
  const level = usePart(LevelDocument);
  const aids = usePart(Aids);
  const gallery = usePart(Gallery);
  const board = withRuns(level.board.value, variation.runs);
  const consider = (): unknown => (aids.considered.value = variation);
  const leave = (): void => {
    if (aids.considered.peek()?.words === variation.words) aids.considered.value = undefined;
  };
  // A better one may push this card out from under the pointer.
  useEffect(() => leave, []);
  return (
    <li>
      <div
        class="card variation"
        role="group"
        aria-label={variation.words}
        onPointerEnter={consider}
        onPointerLeave={leave}
        onFocusIn={consider}
        onFocusOut={leave}
      >
        <Picture board={board} size={96} scene={(view) => chamberShapes(board, view)} />
        <div>
          <b>{variation.words}</b>
          <Changes of={variation} />
          <div>{meritWords(variation)}</div>
          <div class="quiet">{figureWords(variation.figures)}</div>
        </div>
        <div class="button-row">
          <WatchProposal proposal={{ ...variation, ...inPlace(variation) }} take={() => gallery.replace(variation)} />
          <Button
            look="link"
            label={l10n.t('Replace the level')}
            help={variation.header?.length ? l10n.t('Also pins its solution as the intended one.') : undefined}
            onClick={() => gallery.replace(variation)}
          />
          <Button look="link" once label={l10n.t('Save as new')} onClick={() => gallery.saveAsNew(variation)} />
        </div>
      </div>
    </li>
  );
}

function Found({ found }: { readonly found: Variations }): JSX.Element {
  const hasHint = usePart(LevelDocument).file.value?.typedHeader.hint;
  return (
    <>
      {found.refusal && <p>{found.refusal}</p>}
      {hasHint && found.variations.some(({ header }) => header?.length) && (
        <p class="quiet">{l10n.t('The hint is for the present solution, so Replace keeps it only as a comment.')}</p>
      )}
      <ul>
        {found.variations.map((variation) => (
          <VariationCard key={variation.words} variation={variation} />
        ))}
      </ul>
      {found.tried > 0 && <p class="quiet">{searchWords(found)}</p>}
    </>
  );
}

export function VariationsSection(): JSX.Element {
  const level = usePart(LevelDocument);
  const gallery = usePart(Gallery);
  const run = gallery.run.value;
  if (!run) {
    return (
      <div class="button-row">
        <Button
          look="secondary"
          icon="versions"
          label={l10n.t('Variations')}
          help={l10n.t('Keeps the walls, and tries other starting places of the grains or of one piece.')}
          disabled={level.whyLocked.value !== undefined}
          onClick={() => gallery.start()}
        />
      </div>
    );
  }
  const pieces = gallery.pieces.value.map(
    (index) => [index, capitalised(pieceWords(level.board.value, index))] as const,
  );
  return (
    <section class="aid-results" aria-busy={run.running} aria-live="polite">
      <div class="aid-title">
        <h3>{l10n.t('Variations')}</h3>
        {run.running ? (
          <Button look="link" label={l10n.t('Cancel')} onClick={() => gallery.stop()} />
        ) : (
          <Button icon="close" label={l10n.t('Dismiss these results')} onClick={() => gallery.close()} />
        )}
      </div>
      <Select<number | undefined>
        label={l10n.t('What to move')}
        value={gallery.piece.value}
        options={[[undefined, l10n.t('All the grains')], ...pieces]}
        onChange={(piece) => gallery.choose(piece)}
      />
      {level.file.value?.typedHeader.intended && (
        <Checkbox
          label={l10n.t('Try other solutions than the intended one')}
          checked={gallery.solutions.value === 'other'}
          onChange={(on) => gallery.allowOthers(on)}
        />
      )}
      {run.running && <progress aria-label={l10n.t('Searching')} value={run.found?.share ?? 0} />}
      {run.cancelled && <Cancelled onRestart={() => gallery.start()} />}
      {run.found && <Found found={run.found} />}
    </section>
  );
}
