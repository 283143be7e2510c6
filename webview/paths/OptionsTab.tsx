import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { DEFAULT_PATH_OPTIONS, HEURISTICS, OPTION_RANGES, TIES, type Heuristic } from '../../src/paths/options';
import { usePart } from '../host/context';
import { Button } from '../ui/controls';
import { Checkbox, NumberField, Select } from '../ui/fields';
import { PathLab } from './lab';
import { Outcome } from './SearchTab';

const HEURISTIC_NAMES: Readonly<Record<Heuristic, () => string>> = {
  manhattan: () => l10n.t('Manhattan'),
  euclidean: () => l10n.t('Euclidean'),
  octile: () => l10n.t('Octile'),
  chebyshev: () => l10n.t('Chebyshev'),
};

const TIE_NAMES: Readonly<Record<(typeof TIES)[number], () => string>> = {
  newest: () => l10n.t('The newest'),
  oldest: () => l10n.t('The oldest'),
};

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
      onChange={(value) => lab.setOptions({ [name]: value })}
    />
  );
}

export function OptionsTab(): JSX.Element {
  const lab = usePart(PathLab);
  const { algorithm, neighbours, heuristic, cutCorners, ties } = lab.options.value;
  return (
    <>
      <h2 class="visually-hidden">{l10n.t('Options')}</h2>
      <Select<4 | 8>
        label={l10n.t('Neighbours')}
        value={neighbours}
        options={[
          [4, l10n.t('4: up, left, down, right')],
          [8, l10n.t('8: diagonals too')],
        ]}
        onChange={(value) => lab.setOptions({ neighbours: value })}
      />
      <fieldset disabled={algorithm !== 'astar' && algorithm !== 'greedy'}>
        <Select
          label={l10n.t('Heuristic')}
          value={heuristic}
          options={[
            [undefined, l10n.t('To suit the neighbours')],
            ...HEURISTICS.map((name) => [name, HEURISTIC_NAMES[name]()] as const),
          ]}
          onChange={(value) => lab.setOptions({ heuristic: value })}
        />
        <CostField name="weight" label={l10n.t('Weight of the heuristic')} />
      </fieldset>
      <fieldset disabled={neighbours === 4}>
        <CostField name="diagonalCost" label={l10n.t('Cost of a diagonal')} />
        <Checkbox
          label={l10n.t('Cut corners')}
          checked={cutCorners}
          onChange={(value) => lab.setOptions({ cutCorners: value })}
        />
      </fieldset>
      <CostField name="mudCost" label={l10n.t('Cost of mud, times a step')} />
      <Select
        label={l10n.t('Ties go to')}
        value={ties}
        options={TIES.map((name) => [name, TIE_NAMES[name]()] as const)}
        onChange={(value) => lab.setOptions({ ties: value })}
      />
      <Button
        look="link"
        label={l10n.t('Back to the defaults')}
        onClick={() => (lab.options.value = DEFAULT_PATH_OPTIONS)}
      />
      <Outcome />
    </>
  );
}
