import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { MAX_SIDE } from '../../src/core/board';
import { TRANSFORMS, type Transform } from '../../src/core/transform';
import { usePart } from '../host/context';
import { LevelDocument } from '../level/document';
import { Button, ButtonGroup } from '../ui/controls';
import { NumberField } from '../ui/fields';
import { LineIcon } from '../ui/LineIcon';
import { Reshaping } from './reshape';

const TRANSFORM_LABELS: Readonly<Record<Transform, () => string>> = {
  mirrorLeftRight: () => l10n.t('Mirror the level left to right'),
  mirrorTopBottom: () => l10n.t('Mirror the level top to bottom'),
  clockwise: () => l10n.t('Turn the level clockwise'),
  anticlockwise: () => l10n.t('Turn the level anticlockwise'),
};

interface LineWords {
  readonly name: string;
  readonly before: string;
  readonly after: string;
  readonly help: string;
}

function lineWords(line: 'row' | 'column', first: number, last: number): LineWords {
  return line === 'row'
    ? {
        name: last > first ? l10n.t('rows {0} to {1}', first, last) : l10n.t('row {0}', first),
        before: l10n.t('Above'),
        after: l10n.t('Below'),
        help: l10n.t('Insert a row'),
      }
    : {
        name: last > first ? l10n.t('columns {0} to {1}', first, last) : l10n.t('column {0}', first),
        before: l10n.t({ message: 'Left', comment: ['Where to insert a column'] }),
        after: l10n.t({ message: 'Right', comment: ['Where to insert a column'] }),
        help: l10n.t('Insert a column'),
      };
}

function LineButtons({ line }: { readonly line: 'row' | 'column' }): JSX.Element {
  const reshaping = usePart(Reshaping);
  const { first, count } = reshaping.linesHere(line);
  const { name, before, after, help } = lineWords(line, first, first + count - 1);
  return (
    <>
      <h3>{name}</h3>
      <div class="button-row" role="group" aria-label={name}>
        <Button
          look="secondary"
          icon="add"
          label={before}
          help={help}
          onClick={() => reshaping.insertLine(line, 'before')}
        />
        <Button
          look="secondary"
          icon="add"
          label={after}
          help={help}
          onClick={() => reshaping.insertLine(line, 'after')}
        />
        <Button look="secondary" label={l10n.t('Delete')} onClick={() => reshaping.removeLines(line)} />
      </div>
    </>
  );
}

export function BoardTab(): JSX.Element {
  const level = usePart(LevelDocument);
  const reshaping = usePart(Reshaping);
  const { width, height } = level.board.value;
  const side = { lowest: 1, highest: MAX_SIDE, revision: level.outsideChanges.value };
  return (
    <fieldset disabled={level.whyLocked.value !== undefined || !width}>
      <h2 class="visually-hidden">{l10n.t('Board')}</h2>
      <div class="field-row">
        <NumberField
          label={l10n.t('Width')}
          value={width}
          {...side}
          onChange={(value, isFinal) => reshaping.typeSize('width', value, isFinal)}
        />
        <NumberField
          label={l10n.t('Height')}
          value={height}
          {...side}
          onChange={(value, isFinal) => reshaping.typeSize('height', value, isFinal)}
        />
      </div>
      <p class="quiet">{l10n.t("Or drag an edge of the chamber. Click a row's or a column's number to choose it.")}</p>
      <LineButtons line="row" />
      <LineButtons line="column" />
      <h3>{l10n.t('Whole level')}</h3>
      <ButtonGroup label={l10n.t('Whole level')}>
        {TRANSFORMS.map((transform) => (
          <Button
            key={transform}
            label={TRANSFORM_LABELS[transform]()}
            onClick={() => reshaping.transformLevel(transform)}
          >
            <LineIcon name={transform} />
          </Button>
        ))}
      </ButtonGroup>
      <div class="button-row">
        <Button
          look="secondary"
          label={l10n.t('Trim')}
          help={l10n.t('Cuts away outer rows and columns that are all wall, or else all floor.')}
          onClick={() => reshaping.trim()}
        />
        <Button
          look="secondary"
          label={l10n.t({ message: 'Clear', comment: ['Empty the board'] })}
          help={l10n.t('Leaves only floor.')}
          onClick={() => reshaping.clearLevel()}
        />
      </div>
    </fieldset>
  );
}
