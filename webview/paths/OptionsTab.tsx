import type { JSX } from 'preact';
import { capitalised } from '../../src/core/words';
import { DEFAULT_PATH_OPTIONS, HEURISTICS, OPTION_RANGES, TIES, type Heuristic } from '../../src/paths/options';
import { Button } from '../ui/controls';
import { Checkbox, NumberField, Select } from '../ui/fields';
import { Outcome, setOptions } from './SearchTab';
import { options } from './state';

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
  return (
    <NumberField
      fractions
      label={label}
      value={options.value[name]}
      {...OPTION_RANGES[name]}
      onCommit={(value) => setOptions({ [name]: value })}
    />
  );
}

export function OptionsTab(): JSX.Element {
  const { algorithm, neighbours, heuristic, cutCorners, ties } = options.value;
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
        onChange={(value) => setOptions({ neighbours: value })}
      />
      <fieldset disabled={algorithm !== 'astar' && algorithm !== 'greedy'}>
        <Select
          label="Heuristic"
          value={heuristic}
          options={HEURISTIC_CHOICES}
          onChange={(value) => setOptions({ heuristic: value })}
        />
        <CostField name="weight" label="Weight of the heuristic" />
      </fieldset>
      <fieldset disabled={neighbours === 4}>
        <CostField name="diagonalCost" label="Cost of a diagonal" />
        <Checkbox label="Cut corners" checked={cutCorners} onChange={(value) => setOptions({ cutCorners: value })} />
      </fieldset>
      <CostField name="mudCost" label="Cost of mud, times a step" />
      <Select
        label="Ties go to"
        value={ties}
        options={TIES.map((name) => [name, `The ${name}`] as const)}
        onChange={(value) => setOptions({ ties: value })}
      />
      <Button look="link" label="Back to the defaults" onClick={() => (options.value = DEFAULT_PATH_OPTIONS)} />
      <Outcome />
    </>
  );
}
