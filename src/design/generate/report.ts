import * as l10n from '@vscode/l10n';
import { figure, sentences } from '../../core/words';

/** The generator's filters, the cheapest first, and what each asks of a candidate. */
export const STAGE_TABLE = {
  shape: {
    name: () => l10n.t({ message: 'shape', comment: ['A filter of the generator'] }),
    demand: () => l10n.t('It asks for one clear chamber that fills the board.'),
  },
  pieces: {
    name: () => l10n.t({ message: 'pieces', comment: ['A filter of the generator'] }),
    demand: () => l10n.t('It asks for every piece that a claim names.'),
  },
  opening: {
    name: () => l10n.t({ message: 'opening', comment: ['A filter of the generator'] }),
    demand: () => l10n.t('It asks for sand still in play after the opening settle.'),
  },
  positions: {
    name: () => l10n.t({ message: 'positions', comment: ['A filter of the generator'] }),
    demand: () => l10n.t('It asks for few enough positions to search them all.'),
  },
  solvable: {
    name: () => l10n.t({ message: 'solvable', comment: ['A filter of the generator'] }),
    demand: () => l10n.t('It asks for a solution.'),
  },
  par: {
    name: () => l10n.t({ message: 'par', comment: ['A filter of the generator'] }),
    demand: () => l10n.t('It asks for a par in the range.'),
  },
  uses: {
    name: () => l10n.t({ message: 'uses', comment: ['A filter of the generator'] }),
    demand: () => l10n.t('It asks for a solution that uses the mechanism.'),
  },
  bots: {
    name: () => l10n.t({ message: 'bots', comment: ['A filter of the generator'] }),
    demand: () => l10n.t('It asks for no win for a bot.'),
  },
  random: {
    name: () => l10n.t({ message: 'random', comment: ['A filter of the generator'] }),
    demand: () => l10n.t('It asks for little chance for random play.'),
  },
  tight: {
    name: () => l10n.t({ message: 'tight', comment: ['A filter of the generator'] }),
    demand: () => l10n.t('It asks for enough tight steps.'),
  },
  claims: {
    name: () => l10n.t({ message: 'claims', comment: ['A filter of the generator'] }),
    demand: () => l10n.t('It asks for a level in which every claim holds.'),
  },
  needs: {
    name: () => l10n.t({ message: 'needs', comment: ['A filter of the generator'] }),
    demand: () => l10n.t('It asks for a level that needs the mechanism as its chapter teaches.'),
  },
  grains: {
    name: () => l10n.t({ message: 'grains', comment: ['A filter of the generator'] }),
    demand: () => l10n.t('It asks for the number of grains, each with a part to play.'),
  },
  stripped: {
    name: () => l10n.t({ message: 'stripped', comment: ['A filter of the generator'] }),
    demand: () => l10n.t('It asks for all of that once it is stripped.'),
  },
  idea: {
    name: () => l10n.t({ message: 'idea', comment: ['A filter of the generator'] }),
    demand: () => l10n.t('It asks for a better idea than the best level so far has.'),
  },
} as const;

export type Stage = keyof typeof STAGE_TABLE;
export const STAGES = Object.keys(STAGE_TABLE) as readonly Stage[];

export interface GeneratorReport {
  readonly candidates: number;
  /** A candidate counts against the first filter that it fails. */
  readonly removed: Readonly<Record<Stage, number>>;
}

export function sumOf(reports: readonly GeneratorReport[]): GeneratorReport {
  const total = (count: (report: GeneratorReport) => number): number =>
    reports.reduce((sum, each) => sum + count(each), 0);
  const removed = Object.fromEntries(STAGES.map((stage) => [stage, total((report) => report.removed[stage])]));
  return { candidates: total((report) => report.candidates), removed: removed as Record<Stage, number> };
}

/** The filter that stopped the candidates that got furthest. */
export function obstacleOf({ removed }: GeneratorReport): Stage {
  return STAGES.findLast((stage) => removed[stage] > 0) ?? STAGES[0];
}

export function obstacleWords(report: GeneratorReport): string {
  const { name, demand } = STAGE_TABLE[obstacleOf(report)];
  return sentences(
    report.candidates === 1
      ? l10n.t('The only candidate did not get past the filter "{0}".', name())
      : l10n.t('None of {1} candidates got past the filter "{0}".', name(), figure(report.candidates)),
    demand(),
  );
}

export function reportLines({ candidates, removed }: GeneratorReport): string[] {
  return [
    candidates === 1
      ? l10n.t('Of 1 candidate, each filter removed:')
      : l10n.t('Of {0} candidates, each filter removed:', figure(candidates)),
    ...STAGES.map((stage) => `${figure(removed[stage]).padStart(11)}  ${STAGE_TABLE[stage].name()}`),
  ];
}
