import * as l10n from '@vscode/l10n';
import type { Level } from '../../../core/level';
import { MOVE_TABLE } from '../../../core/moves';
import { figure } from '../../../core/words';
import { trapWords } from '../../idea/words';
import { statements, withoutFullStop } from '../phrases';
import type { Proved } from '../proved';
import type { Finding, EasyStep, VerdictReasons } from '../types';
import { eased, ROUNDING, stateOf, type QualityRule } from './filter';

const MAX_LOOSE_STEPS_NAMED = 3;
const WEIGHT = 0.3;

export function tightStepsNeeded(level: Level, par: number): number {
  return Math.max(0, Math.ceil((level.minTight - ROUNDING) * par));
}

function looseness({ alsoSafe }: EasyStep, index: number): string {
  return alsoSafe.length > 1
    ? l10n.t('At move {0} every move is safe', index + 1)
    : l10n.t('At move {0} {1} is safe too', index + 1, MOVE_TABLE[alsoSafe[0]].noun());
}

function needWords(missing: number, isExact: boolean): string {
  if (missing === 1)
    return isExact ? l10n.t('Needs one more tight step') : l10n.t('Needs at least one more tight step');
  return isExact
    ? l10n.t('Needs {0} more tight steps', figure(missing))
    : l10n.t('Needs at least {0} more tight steps', figure(missing));
}

function tightFinding(proved: Proved, { easiestRoute = [], lure }: VerdictReasons): Finding {
  const { level, tight, solution = '' } = proved;
  const missing = tightStepsNeeded(level, solution.length) - (tight?.atMost ?? 0);
  // A step with one other safe move is the easiest to tighten.
  const loose = easiestRoute
    .map((step, index) => ({ step, index }))
    .filter(({ step }) => step.alsoSafe.length > 0)
    .sort((first, second) => first.step.alsoSafe.length - second.step.alsoSafe.length)
    .slice(0, Math.min(missing, MAX_LOOSE_STEPS_NAMED))
    .sort((first, second) => first.index - second.index);
  const where = loose.map(({ step, index }) => looseness(step, index));
  const need = needWords(missing, tight?.atLeast === tight?.atMost);
  const message = lure
    ? statements(
        need,
        l10n.t('But it has a lure, so you may want to waive this filter'),
        withoutFullStop(trapWords(lure)),
      )
    : statements(need, ...where);
  return {
    code: 'too-loose',
    severity: 'warning',
    filter: 'tight',
    message,
    key: 'min-tight',
    moves: easiestRoute.map(({ move }) => move).join('') || solution,
    playback: 'tight',
    ...(lure && { remedy: { label: l10n.t('Waive tight steps'), key: 'min-tight', value: '0%' } }),
  };
}

/** Enough steps of every shortest solution have only one safe move. */
export const TIGHT: QualityRule<'tight'> = {
  id: 'tight',
  label: () => l10n.t('Tight steps'),
  keys: ['min-tight'],
  subject: () => l10n.t('the tight steps'),
  name: () => l10n.t({ message: 'tight', comment: ['A filter of the generator'] }),
  demand: () => l10n.t('It asks for enough tight steps.'),
  penalty: (level, { par, tightSteps }) => 6 * Math.max(0, tightStepsNeeded(level, par ?? 0) - (tightSteps ?? 0)),
  state({ level, solution, tight }) {
    if (solution === undefined) return 'open';
    const needed = tightStepsNeeded(level, solution.length);
    return stateOf(tight !== undefined && tight.atMost < needed, (tight?.atLeast ?? 0) >= needed);
  },
  figures: ({ tight }) => ({ tightSteps: tight && tight.atLeast === tight.atMost ? tight.atMost : null }),
  figure: (_, { tightSteps, par }) =>
    tightSteps === null
      ? ''
      : l10n.t({ message: '{0} of {1}', comment: ['Tight steps, of all steps'], args: [tightSteps, par ?? 0] }),
  finding: tightFinding,
  *shortfall({ proved: { level }, routes, safety }, { failed, par, tightSteps }) {
    if (!failed?.includes('tight') || !routes || !safety || !par) return 0;
    // A step with one fatal move is on the way to being tight, but no number of them is worth one that is.
    const halfTight = (yield* routes.easiest(safety)).filter(({ alsoSafe }) => alsoSafe.length === 1).length;
    const needed = tightStepsNeeded(level, par);
    const missing = needed - (tightSteps ?? 0);
    return WEIGHT * ((missing - eased(halfTight, 2)) / needed);
  },
};
