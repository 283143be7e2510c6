import { counted, figure } from '../../core/words';

/** The generator's filters, the cheapest first, and what each asks of a candidate. */
export const STAGE_TABLE = {
  shape: 'one clear chamber that fills the board',
  opening: 'sand still in play after the opening settle',
  positions: 'few enough positions to search them all',
  solvable: 'a solution',
  par: 'a par in the range',
  uses: 'a solution that uses the mechanism',
  bots: 'no win for a bot',
  random: 'little chance for random play',
  tight: 'enough tight steps',
  needs: 'a level that changes without the mechanism',
  grains: 'the number of grains, each with a part to play',
  stripped: 'all of that once it is stripped',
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
  const stage = obstacleOf(report);
  return `None of ${counted(report.candidates, 'candidate')} got past the filter "${stage}", which asks for ${STAGE_TABLE[stage]}.`;
}

export function reportLines({ candidates, removed }: GeneratorReport): string[] {
  return [
    `Of ${counted(candidates, 'candidate')}, each filter removed:`,
    ...STAGES.map((stage) => `${figure(removed[stage]).padStart(11)}  ${stage}`),
  ];
}
