import type { JSX } from 'preact';
import { MAX_SIDE } from '../../src/core/board';
import { TRANSFORMS, type Transform } from '../../src/core/transform';
import { usePart } from '../host/context';
import { LevelDocument } from '../level/document';
import { Button, ButtonGroup } from '../ui/controls';
import { NumberField } from '../ui/fields';
import { LineIcon } from '../ui/LineIcon';
import { Reshaping } from './reshape';
import { Selection } from './selection';

const TRANSFORM_LABELS: Readonly<Record<Transform, string>> = {
  mirrorLeftRight: 'Mirror the level left to right',
  mirrorTopBottom: 'Mirror the level top to bottom',
  clockwise: 'Turn the level clockwise',
  anticlockwise: 'Turn the level anticlockwise',
};

function LineButtons({
  line,
  sides,
}: {
  readonly line: 'row' | 'column';
  readonly sides: readonly [string, string];
}): JSX.Element {
  const reshaping = usePart(Reshaping);
  const { first, count } = reshaping.linesHere(line);
  const name = count > 1 ? `${line}s ${first} to ${first + count - 1}` : `${line} ${first}`;
  return (
    <>
      <h3>{name}</h3>
      <div class="button-row" role="group" aria-label={name}>
        <Button
          look="secondary"
          icon="add"
          label={sides[0]}
          help={`Insert a ${line}`}
          onClick={() => reshaping.insertLine(line, 'before')}
        />
        <Button
          look="secondary"
          icon="add"
          label={sides[1]}
          help={`Insert a ${line}`}
          onClick={() => reshaping.insertLine(line, 'after')}
        />
        <Button look="secondary" label="Delete" onClick={() => reshaping.removeLines(line)} />
      </div>
    </>
  );
}

export function BoardTab(): JSX.Element {
  const level = usePart(LevelDocument);
  const reshaping = usePart(Reshaping);
  const selection = usePart(Selection);
  const { width, height } = level.board.value;
  const side = { lowest: 1, highest: MAX_SIDE };
  return (
    <fieldset disabled={level.whyLocked.value !== undefined || !width}>
      <h2 class="visually-hidden">Board</h2>
      <div class="field-row">
        <NumberField
          label="Width"
          value={width}
          {...side}
          onCommit={(value) => reshaping.resizeTo({ ...selection.wholeBoard(), width: value })}
        />
        <NumberField
          label="Height"
          value={height}
          {...side}
          onCommit={(value) => reshaping.resizeTo({ ...selection.wholeBoard(), height: value })}
        />
      </div>
      <p class="quiet">Or drag an edge of the chamber. Click a row's or a column's number to choose it.</p>
      <LineButtons line="row" sides={['Above', 'Below']} />
      <LineButtons line="column" sides={['Left', 'Right']} />
      <h3>Whole level</h3>
      <ButtonGroup label="Whole level">
        {TRANSFORMS.map((transform) => (
          <Button
            key={transform}
            label={TRANSFORM_LABELS[transform]}
            onClick={() => reshaping.transformLevel(transform)}
          >
            <LineIcon name={transform} />
          </Button>
        ))}
      </ButtonGroup>
      <div class="button-row">
        <Button
          look="secondary"
          label="Trim"
          help="Cuts away outer rows and columns that are all wall, or else all floor."
          onClick={() => reshaping.trim()}
        />
        <Button look="secondary" label="Clear" help="Leaves only floor." onClick={() => reshaping.clearLevel()} />
      </div>
    </fieldset>
  );
}
