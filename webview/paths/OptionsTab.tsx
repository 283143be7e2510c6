import type { JSX } from 'preact';
import { capitalised } from '../../src/core/words';
import { DEFAULT_PATH_OPTIONS, HEURISTICS, OPTION_RANGES, TIES, type Heuristic } from '../../src/paths/options';
import { usePart } from '../host/context';
import { Button } from '../ui/controls';
import { Checkbox, NumberField, Select } from '../ui/fields';
import { PathLab } from './lab';
import { Outcome } from './SearchTab';

const HEURISTIC_CHOICES: readonly (readonly [Heuristic | undefined, string])[] = [
  [undefined, 'To suit the neighbours'],
  ...HEURISTICS.map((name) => [name, capitalised(name)] as const),
];

function CostField({
  name,
  label,
}: {
  readonly name: keyof typeof OPTION_RANGES;
  readonly label: string;
}): JSX.Element {
  const lab = usePart(PathLab);
  return (
    <NumberField
      fractions
      label={label}
      value={lab.options.value[name]}
      {...OPTION_RANGES[name]}
      onCommit={(value) => lab.setOptions({ [name]: value })}
    />
  );
}

export function OptionsTab(): JSX.Element {
  const lab = usePart(PathLab);
  const { algorithm, neighbours, heuristic, cutCorners, ties } = lab.options.value;
  return (
    <>
      <h2 class="visually-hidden">Options</h2>
      <Select<4 | 8>
        label="Neighbours"
        value={neighbours}
        options={[
          [4, '4: up, left, down, right'],
          [8, '8: diagonals too'],
        ]}
        onChange={(value) => lab.setOptions({ neighbours: value })}
      />
      <fieldset disabled={algorithm !== 'astar' && algorithm !== 'greedy'}>
        <Select
          label="Heuristic"
          value={heuristic}
          options={HEURISTIC_CHOICES}
          onChange={(value) => lab.setOptions({ heuristic: value })}
        />
        <CostField name="weight" label="Weight of the heuristic" />
      </fieldset>
      <fieldset disabled={neighbours === 4}>
        <CostField name="diagonalCost" label="Cost of a diagonal" />
        <Checkbox
          label="Cut corners"
          checked={cutCorners}
          onChange={(value) => lab.setOptions({ cutCorners: value })}
        />
      </fieldset>
      <CostField name="mudCost" label="Cost of mud, times a step" />
      <Select
        label="Ties go to"
        value={ties}
        options={TIES.map((name) => [name, `The ${name}`] as const)}
        onChange={(value) => lab.setOptions({ ties: value })}
      />
      <Button look="link" label="Back to the defaults" onClick={() => (lab.options.value = DEFAULT_PATH_OPTIONS)} />
      <Outcome />
    </>
  );
}
