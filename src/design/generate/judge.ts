import { provedOr } from '../../analysis/answer';
import type { IdeaSearch } from '../../analysis/idea/idea-search';
import { partPlayed, piecesOf } from '../../analysis/idea/pieces';
import type { LevelAnalysis } from '../../analysis/level-analysis';
import { blankFigures } from '../../analysis/verdict/figures';
import { BOTS } from '../../analysis/verdict/filters/bots';
import { QUALITY_FILTERS } from '../../analysis/verdict/filters/list';
import type { Figures } from '../../analysis/verdict/types';
import { findCells, hasColouredGrain, type Board } from '../../core/board';
import { grainIn, tileIn } from '../../core/cells';
import { keyOfClaim, type Claim } from '../../core/claims';
import { NO_GRAIN } from '../../core/grains';
import { DEFAULT_SPARE_MOVES, levelOf, type Level } from '../../core/level';
import { finish, quietly, type Work } from '../../core/work';
import { FIRST_POSITION } from '../../solver/graph';
import { keepsFigures, Stripper, withCells } from '../strip';
import { AMPLE, AnalysisCache } from './analysis-cache';
import { distanceFrom, foundClaims, isTaughtAsHelp, isTaughtAsRoute, routeClaim, spareFloor, spareWalk } from './ideas';
import { boardsWithout, coloursOf, replay, GENERATED_SPARE_MOVES } from './mechanisms';
import { countMissing } from './named';
import type { GeneratorFilter } from './report';
import type { Requirements, Range } from './request';
import { countBlemishes } from './shape';

/** A candidate with more reachable positions than this is rejected. */
export const MAX_POSITIONS = 1000;
/** The limit is higher for a candidate with a piece taken away, since its sand has more room. */
const MAX_VARIANT_POSITIONS = 5000;
/** What a board costs before its first position, in positions. */
const EFFORT_PER_BOARD = 30;

/** What each fault adds to the penalty that the climb minimises. Whole numbers, so that every machine agrees. */
const PENALTY = {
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
/** What a dull idea adds, once the climb has a level that passes every filter. */
export const DULLNESS = { noLure: 30, noTool: 16, walk: 3, floor: 2 };

export interface JudgedBoard {
  readonly board: Board;
  /** 0 where it passes every filter. */
  penalty: number;
  /** The part of the penalty that is for a dull idea, which rules no level out. */
  dullness: number;
  /** The first filter that it fails. */
  failed?: GeneratorFilter;
  trail: readonly number[];
  figures?: Figures;
}

function distance({ min, max }: Range, value: number): number {
  return Math.max(0, min - value, value - max);
}

function solutionOf(analysis: LevelAnalysis): string | null {
  return provedOr(finish(analysis.solution()), null);
}

/**
 * Puts candidates through the filters. It has every position explored before it asks for a verdict, so what it decides
 * follows from the rules alone, and not from how the solver searches.
 */
export class Judge {
  /** The work done so far, in positions. A board costs the same each time, so the cache never changes a level. */
  effort = 0;
  /** Whether a dull idea adds to the penalty. */
  judgesIdea = false;
  private readonly analyses = new AnalysisCache((board, par) => this.levelOf(board, par));

  private readonly header: Partial<Level>;

  constructor(private readonly requirements: Requirements) {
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

  /** The claims that were asked for, or else those that tell the idea of this sound board. */
  claimsFor(board: Board, par: number): readonly Claim[] {
    const { claims, needed } = this.requirements;
    const analysis = claims.length === 0 && this.explored(board, MAX_POSITIONS, 'all');
    const idea = analysis && finish(analysis.withHeader(this.levelOf(board, par)).idea());
    return idea ? foundClaims(idea, needed) : claims;
  }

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

  private *penalties(
    assessment: JudgedBoard,
    locks: Uint8Array,
    wanted: Range,
    ceiling: number,
  ): Generator<[GeneratorFilter, number], void, void> {
    const { board } = assessment;
    const { needed, grains, claims, named } = this.requirements;
    yield ['shape', PENALTY.blemish * countBlemishes(board, locks)];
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
    yield ['uses', PENALTY.unused * needed.filter((mechanism) => !used.has(mechanism)).length];

    const analysis = this.analyses.withHeader(explored, par);
    const { level } = analysis;
    const limit = level.limit ?? par + DEFAULT_SPARE_MOVES;
    // The bots need no more positions, so they go before the other filters.
    const winningBots = provedOr(finish(analysis.winningBots(limit)), null);
    yield [BOTS.id, BOTS.penalty(level, { ...blankFigures('unknown'), winningBots })];

    // The positions up to the first win are not paid for twice.
    this.effort = before;
    if (!this.explored(board, MAX_POSITIONS, 'all')) return yield ['positions', PENALTY.unplayable];
    const figures = (assessment.figures = finish(analysis.figures()));
    for (const filter of QUALITY_FILTERS) if (filter !== BOTS) yield [filter.id, filter.penalty(level, figures)];

    const idea = finish(analysis.idea());
    if (!idea) return yield ['par', PENALTY.unsolvable];
    for (const claim of claims) yield ['claims', PENALTY.claim * distanceFrom(idea, claim)];
    for (const mechanism of needed.filter(isTaughtAsRoute))
      yield ['needs', routeClaim(idea, mechanism) ? 0 : PENALTY.lesson];
    for (const mechanism of needed.filter(isTaughtAsHelp)) {
      const without = this.parOf(boardsWithout(board, mechanism)[0]) ?? 0;
      yield ['needs', without > limit ? 0 : without > par ? PENALTY.lesson / 2 : PENALTY.lesson];
    }
    if (this.judgesIdea) for (const dullness of this.dullness(idea, locks, trail)) yield ['idea', dullness];

    for (const mechanism of needed) {
      // These searches are slow, so they run only on a real puzzle, and count as failed on any other board.
      if (figures.verdict !== 'puzzle' || !used.has(mechanism)) yield ['needs', 2 * PENALTY.idle];
      else
        for (const variant of boardsWithout(board, mechanism))
          yield ['needs', this.differs(par, variant) ? 0 : PENALTY.idle];
    }

    const places = findCells(board, (cell) => grainIn(cell) !== NO_GRAIN);
    yield ['grains', 2 * PENALTY.idle * distance(grains, places.length)];
    if (figures.verdict !== 'puzzle') return yield ['grains', PENALTY.idle * places.length];
    for (const index of places.filter((place) => !locks[place])) {
      const without = withCells(board, [index], tileIn(board.cells[index]));
      yield ['grains', this.keeps(figures, without) === false ? 0 : PENALTY.idle];
    }
  }

  private *dullness(idea: IdeaSearch, locks: Uint8Array, trail: readonly number[]): Generator<number, void, void> {
    const { board } = idea.graph;
    yield DULLNESS.floor * spareFloor(board, locks, trail) + DULLNESS.walk * spareWalk(idea);
    const pieces = piecesOf(board);
    // An idea that was asked for needs no other, and a lone grain can have none.
    if (this.requirements.claims.length > 0 || (this.requirements.grains.max === 1 && pieces.length === 1)) return;
    if (this.requirements.grains.max > 1) yield finish(idea.lureEdges()).edges.length > 0 ? 0 : DULLNESS.noLure;
    const hasTool = pieces.some(({ index, without }) => {
      const parWithout = this.parOf(withCells(board, [index], without));
      return parWithout !== undefined && partPlayed(idea.solution.length, parWithout) === 'tool';
    });
    yield hasTool ? 0 : DULLNESS.noTool;
  }

  /** Infinite where there is no win, and undefined where there are too many positions to tell. */
  private parOf(board: Board): number | undefined {
    const analysis = this.explored(board, MAX_VARIANT_POSITIONS, 'toFirstWin');
    return analysis && (solutionOf(analysis)?.length ?? Infinity);
  }

  /** Whether a board is proved not to be a real puzzle of this par. */
  private differs(par: number, board: Board): boolean {
    const analysis = this.explored(board, MAX_VARIANT_POSITIONS, 'all');
    if (!analysis) return false;
    return (
      solutionOf(analysis)?.length !== par ||
      finish(this.analyses.withHeader(analysis, par).figures()).verdict !== 'puzzle'
    );
  }

  /** Whether a board has these figures and bears out the claims. Undefined where it has too many positions to tell. */
  private keeps(figures: Figures, board: Board): boolean | undefined {
    if (countMissing(board, this.requirements.named) > 0) return false;
    const explored = this.explored(board, MAX_VARIANT_POSITIONS, 'all');
    if (!explored) return undefined;
    if (solutionOf(explored) !== figures.solution) return false;
    const analysis = this.analyses.withHeader(explored, figures.par ?? 0);
    return keepsFigures(figures, finish(analysis.figures())) && finish(analysis.claims()).every(({ holds }) => holds);
  }

  /** Explores a board and pays for it. Undefined if that comes to more than `most` positions. */
  private explored(board: Board, most: number, extent: 'toFirstWin' | 'all'): LevelAnalysis | undefined {
    const analysis = this.analyses.of(board);
    const positions = finish(analysis.explore(most, extent));
    this.effort += EFFORT_PER_BOARD + provedOr(positions, most);
    return positions.isProved ? analysis : undefined;
  }
}
