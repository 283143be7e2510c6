import type { JSX } from 'preact';
import { MAX_SIDE } from '../../src/core/board';
import { TRANSFORMS, type Transform } from '../../src/core/transform';
import { board, whyLocked } from '../level/document';
import { Button, ButtonGroup } from '../ui/controls';
import { NumberField } from '../ui/fields';
import { LineIcon } from '../ui/LineIcon';
import { clearLevel, insertLine, linesHere, removeLines, resizeTo, transformLevel, trim } from './reshape';
import { wholeBoard } from './selection';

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
  const { first, count } = linesHere(line);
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
          onClick={() => insertLine(line, 'before')}
        />
        <Button
          look="secondary"
          icon="add"
          label={sides[1]}
          help={`Insert a ${line}`}
          onClick={() => insertLine(line, 'after')}
        />
        <Button look="secondary" label="Delete" onClick={() => removeLines(line)} />
      </div>
    </>
  );
}

export function BoardTab(): JSX.Element {
  const { width, height } = board.value;
  const side = { lowest: 1, highest: MAX_SIDE };
  return (
    <fieldset disabled={whyLocked.value !== undefined || !width}>
      <h2 class="visually-hidden">Board</h2>
      <div class="field-row">
        <NumberField
          label="Width"
          value={width}
          {...side}
          onCommit={(value) => resizeTo({ ...wholeBoard(), width: value })}
        />
        <NumberField
          label="Height"
          value={height}
          {...side}
          onCommit={(value) => resizeTo({ ...wholeBoard(), height: value })}
        />
      </div>
      <p class="quiet">Or drag an edge of the chamber. Click a row's or a column's number to choose it.</p>
      <LineButtons line="row" sides={['Above', 'Below']} />
      <LineButtons line="column" sides={['Left', 'Right']} />
      <h3>Whole level</h3>
      <ButtonGroup label="Whole level">
        {TRANSFORMS.map((transform) => (
          <Button key={transform} label={TRANSFORM_LABELS[transform]} onClick={() => transformLevel(transform)}>
            <LineIcon name={transform} />
          </Button>
        ))}
      </ButtonGroup>
      <div class="button-row">
        <Button
          look="secondary"
          label="Trim"
          help="Cuts away outer rows and columns that are all wall, or else all floor."
          onClick={trim}
        />
        <Button look="secondary" label="Clear" help="Leaves only floor." onClick={clearLevel} />
      </div>
    </fieldset>
  );
}
