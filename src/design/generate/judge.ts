import { provedOr } from '../../analysis/answer';
import type { IdeaSearch } from '../../analysis/idea/idea-search';
import type { LevelAnalysis } from '../../analysis/level-analysis';
import { blankFigures } from '../../analysis/verdict/figures';
import { BOTS } from '../../analysis/verdict/filters/bots';
import { QUALITY_FILTERS } from '../../analysis/verdict/filters/list';
import type { Figures } from '../../analysis/verdict/types';
import { hasColouredGrain, type Board } from '../../core/board';
import { keyOfClaim, type Claim } from '../../core/claims';
import { DEFAULT_SPARE_MOVES, levelOf, type Level } from '../../core/level';
import type { Random } from '../../core/random';
import { finish, quietly, type Work } from '../../core/work';
import { FIRST_POSITION } from '../../solver/graph';
import { keepsFigures, Stripper } from '../strip';
import { AMPLE, AnalysisCache } from './analysis-cache';
import { distanceFrom } from './ideas';
import { coloursOf, replay, GENERATED_SPARE_MOVES, type Mechanism } from './mechanisms';
import { countMissing } from './named';
import type { GeneratorFilter } from './report';
import type { Requirements, Range } from './request';
import type { Style } from './sketch';

/** A candidate with more reachable positions than this is rejected. */
export const MAX_POSITIONS = 1000;
/** The limit is higher for a candidate with a piece taken away, since its sand has more room. */
const MAX_VARIANT_POSITIONS = 5000;
/** What a board costs before its first position, in positions. */
export const EFFORT_PER_BOARD = 30;

/** What each fault adds to the penalty that the climb minimises. Whole numbers, so that every machine agrees. */
export const PENALTY = {
  unplayable: 4000,
  unsolvable: 2000,
  blemish: 12,
  move: 8,
  unused: 30,
  idle: 6,
  missing: 3000,
  claim: 10,
  lesson: 12,
};

export type Penalties = Generator<[GeneratorFilter, number], void, void>;

/** A board that has a win within its limit, and what is known of it. */
export interface Winnable {
  readonly board: Board;
  readonly locks: Uint8Array;
  readonly analysis: LevelAnalysis;
  readonly idea: IdeaSearch;
  readonly figures: Figures;
  readonly used: ReadonlySet<Mechanism>;
  readonly trail: readonly number[];
}

export interface JudgedBoard {
  readonly board: Board;
  /** 0 where it passes every filter. */
  penalty: number;
  /** The part of the penalty that is for being dull or untidy, which rules no level out. */
  dullness: number;
  /** The first filter that it fails. */
  failed?: GeneratorFilter;
  trail: readonly number[];
  figures?: Figures;
}

export function distance({ min, max }: Range, value: number): number {
  return Math.max(0, min - value, value - max);
}

function solutionOf(analysis: LevelAnalysis): string | null {
  return provedOr(finish(analysis.solution()), null);
}

/**
 * Puts candidates through the filters. It has every position explored before it asks for a verdict, so what it decides
 * follows from the rules alone, and not from how the solver searches.
 */
export abstract class Judge {
  /** The work done so far, in positions. It depends on the request alone, since no cache outlives its level. */
  effort = 0;
  /** Whether dullness adds to the penalty. */
  isPolishing = false;
  protected readonly analyses = new AnalysisCache((board, par) => this.levelOf(board, par));

  private readonly header: Partial<Level>;

  constructor(readonly requirements: Requirements) {
    const { must: _must, trap: _trap, ...header }: Partial<Level> = requirements.around ?? {};
    this.header = header;
  }

  /** A board under the header that was asked for, with the claims that were asked for. */
  levelOf(board: Board, par: number, claims = this.requirements.claims): Level {
    const level = levelOf(board, {
      ...this.header,
      limit: par + GENERATED_SPARE_MOVES,
      ...this.requirements.thresholds,
    });
    for (const claim of claims)
      Object.assign(level, { [keyOfClaim(claim)]: [...(level[keyOfClaim(claim)] ?? []), claim] });
    return level;
  }

  /** Whether the search so far shows that no more is worth doing. */
  get isHopeless(): boolean {
    return false;
  }

  /** What to judge in place of a board that has been drawn. */
  tidied(board: Board, _locks: Uint8Array): Board {
    return board;
  }

  /** Begins an attempt at this par. */
  abstract nextStyle(par: number, random: Random): Style;

  /** The share of the polish that is worth spending on a level as dull as this. */
  abstract polishFor(dullness: number): number;

  /** What to write in the header of a sound board. */
  abstract claimsFor(board: Board, par: number): readonly Claim[];

  /** Stops as soon as the penalty is past `ceiling`. */
  assess(board: Board, locks: Uint8Array, par: Range, ceiling: number): JudgedBoard {
    const assessment: JudgedBoard = { board, penalty: 0, dullness: 0, trail: [] };
    this.effort++;
    for (const [id, penalty] of this.penalties(assessment, locks, par, ceiling)) {
      if (penalty === 0) continue;
      assessment.failed ??= id;
      assessment.penalty += penalty;
      if (id === 'idea') assessment.dullness += penalty;
      if (assessment.penalty > ceiling) break;
    }
    return assessment;
  }

  /** Undefined where a piece stays only because the board without it has too many positions to tell. */
  *stripped(board: Board, figures: Figures): Work<Board | undefined> {
    const level = this.levelOf(board, figures.par ?? 0);
    let isSure = true;
    const isSame = (variant: Board): boolean => {
      const same = isSure && this.keeps(figures, variant);
      if (same === undefined) isSure = false;
      return same === true;
    };
    const stripper = new Stripper(level, AMPLE, function* (variant) {
      yield;
      return isSame(variant);
    });
    yield* quietly(stripper.run());
    return isSure ? stripper.board : undefined;
  }

  /** The mechanisms that the solution must use. */
  protected abstract get taught(): readonly Mechanism[];

  /** These three are asked in turn, each of a board that has come so far. */
  protected abstract lookPenalties(board: Board, locks: Uint8Array): Penalties;
  protected abstract solutionPenalties(board: Board, solution: string): Penalties;
  protected abstract ideaPenalties(winnable: Winnable): Penalties;

  private *penalties(assessment: JudgedBoard, locks: Uint8Array, wanted: Range, ceiling: number): Penalties {
    const { board } = assessment;
    const { claims, named } = this.requirements;
    yield* this.lookPenalties(board, locks);
    yield ['pieces', PENALTY.missing * countMissing(board, named)];
    // Where too many positions would rule it out anyway, counting them can wait for the filters that need only a win.
    const before = this.effort;
    const explored = this.explored(board, MAX_POSITIONS, ceiling < PENALTY.unplayable ? 'toFirstWin' : 'all');
    if (!explored) return yield ['positions', PENALTY.unplayable];
    const { graph } = explored;
    if (!hasColouredGrain(board) || graph.start < FIRST_POSITION) return yield ['opening', PENALTY.unplayable];

    const solution = solutionOf(explored);
    if (solution === null) {
      yield ['solvable', PENALTY.unsolvable];
      const { order, found } = explored.search.fromStart();
      const fewestLeft = order
        .subarray(0, found)
        .reduce((least, node) => Math.min(least, graph.colouredAt(node)), Infinity);
      // Sand that can move has more chance of finding its sink after the next change.
      return yield ['solvable', 100 * fewestLeft + Math.max(0, 40 - found)];
    }
    const par = solution.length;
    yield ['par', PENALTY.move * distance(wanted, par)];

    const { used, trail } = replay(board, solution);
    assessment.trail = trail;
    if (coloursOf(board).length < 2) used.delete('sieves');
    yield ['uses', PENALTY.unused * this.taught.filter((mechanism) => !used.has(mechanism)).length];

    const analysis = this.analyses.withHeader(explored, par);
    const { level } = analysis;
    const limit = level.limit ?? par + DEFAULT_SPARE_MOVES;
    // The bots need no more positions, so they go before the other filters.
    const winningBots = provedOr(finish(analysis.winningBots(limit)), null);
    yield [BOTS.id, BOTS.penalty(level, { ...blankFigures('unknown'), winningBots })];

    yield* this.solutionPenalties(board, solution);

    // The positions up to the first win are not paid for twice.
    this.effort = before;
    if (!this.explored(board, MAX_POSITIONS, 'all')) return yield ['positions', PENALTY.unplayable];
    const figures = (assessment.figures = finish(analysis.figures()));
    for (const filter of QUALITY_FILTERS) if (filter !== BOTS) yield [filter.id, filter.penalty(level, figures)];

    const idea = finish(analysis.idea());
    if (!idea) return yield ['par', PENALTY.unsolvable];
    for (const claim of claims) yield ['claims', PENALTY.claim * distanceFrom(idea, claim)];
    yield* this.ideaPenalties({ board, locks, analysis, idea, figures, used, trail });
  }

  /** Infinite where there is no win, and undefined where there are too many positions to tell. */
  protected parOf(board: Board): number | undefined {
    const analysis = this.explored(board, MAX_VARIANT_POSITIONS, 'toFirstWin');
    return analysis && (solutionOf(analysis)?.length ?? Infinity);
  }

  /** Whether a board is proved not to be a real puzzle of this par. */
  protected differs(par: number, board: Board): boolean {
    const analysis = this.explored(board, MAX_VARIANT_POSITIONS, 'all');
    if (!analysis) return false;
    return (
      solutionOf(analysis)?.length !== par ||
      finish(this.analyses.withHeader(analysis, par).figures()).verdict !== 'puzzle'
    );
  }

  /** Whether a board has these figures and bears out the claims. Undefined where it has too many positions to tell. */
  protected keeps(figures: Figures, board: Board): boolean | undefined {
    if (countMissing(board, this.requirements.named) > 0) return false;
    const explored = this.explored(board, MAX_VARIANT_POSITIONS, 'all');
    if (!explored) return undefined;
    if (solutionOf(explored) !== figures.solution) return false;
    const analysis = this.analyses.withHeader(explored, figures.par ?? 0);
    return keepsFigures(figures, finish(analysis.figures())) && finish(analysis.claims()).every(({ holds }) => holds);
  }

  /** Explores a board and pays for it. Undefined if that comes to more than `most` positions. */
  protected explored(board: Board, most: number, extent: 'toFirstWin' | 'all'): LevelAnalysis | undefined {
    const analysis = this.analyses.of(board);
    const positions = finish(analysis.explore(most, extent));
    this.effort += EFFORT_PER_BOARD + provedOr(positions, most);
    return positions.isProved ? analysis : undefined;
  }
}
