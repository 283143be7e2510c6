import * as l10n from '@vscode/l10n';
import { QUALITY_FILTERS } from '../../analysis/verdict/filters/list';
import { figure, sentences } from '../../core/words';

type QualityFilters = { [Rule in (typeof QUALITY_FILTERS)[number] as Rule['id']]: Rule };

/** The generator's filters, the cheapest first, and what each asks of a candidate. */
export const GENERATOR_FILTERS = {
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
  tricks: {
    name: () => l10n.t({ message: 'tricks', comment: ['A filter of the generator'] }),
    demand: () => l10n.t('It asks for a level that needs the tricks that were chosen, and none that were ruled out.'),
  },
  ...(Object.fromEntries(QUALITY_FILTERS.map((filter) => [filter.id, filter])) as QualityFilters),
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
    demand: () => l10n.t('It asks for the number of grains, and that par depends on every grain and special tile.'),
  },
  stripped: {
    name: () => l10n.t({ message: 'stripped', comment: ['A filter of the generator'] }),
    demand: () => l10n.t('It asks for all of that once it is stripped.'),
  },
  idea: {
    name: () => l10n.t({ message: 'tidy', comment: ['A filter of the generator'] }),
    demand: () => l10n.t('It asks for a tidier board than the best so far.'),
  },
} as const;

export type GeneratorFilter = keyof typeof GENERATOR_FILTERS;
export const FILTER_ORDER = Object.keys(GENERATOR_FILTERS) as readonly GeneratorFilter[];

export interface GeneratorReport {
  readonly candidates: number;
  /** A candidate counts against the first filter that it fails. */
  readonly removed: Readonly<Record<GeneratorFilter, number>>;
}

export function sumOf(reports: readonly GeneratorReport[]): GeneratorReport {
  const total = (count: (report: GeneratorReport) => number): number =>
    reports.reduce((sum, each) => sum + count(each), 0);
  const removed = Object.fromEntries(FILTER_ORDER.map((id) => [id, total((report) => report.removed[id])]));
  return { candidates: total((report) => report.candidates), removed: removed as Record<GeneratorFilter, number> };
}

/** The filter that stopped the candidates that got furthest. */
export function obstacleOf({ removed }: GeneratorReport): GeneratorFilter {
  return FILTER_ORDER.findLast((id) => removed[id] > 0) ?? FILTER_ORDER[0];
}

export function obstacleWords(report: GeneratorReport): string {
  const { name, demand } = GENERATOR_FILTERS[obstacleOf(report)];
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
    ...FILTER_ORDER.map((id) => `${figure(removed[id]).padStart(11)}  ${GENERATOR_FILTERS[id].name()}`),
  ];
}
