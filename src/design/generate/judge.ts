import { IdeaSearch } from '../../analysis/idea/idea-search';
import { piecesOf } from '../../analysis/idea/pieces';
import { figuresOf } from '../../analysis/verdict/figures';
import { tooLucky } from '../../analysis/verdict/filters/random';
import { tightStepsNeeded } from '../../analysis/verdict/filters/tight';
import { VerdictSearch } from '../../analysis/verdict/verdict-search';
import type { Figures } from '../../analysis/verdict/types';
import { findCells, hasColouredGrain, type Board } from '../../core/board';
import { grainIn, tileIn } from '../../core/cells';
import type { Claim } from '../../core/claims';
import { NO_GRAIN } from '../../core/grains';
import { DEFAULT_SPARE_MOVES, levelOf, type Level } from '../../core/level';
import { finish, quietly, type Work } from '../../core/work';
import { FIRST_POSITION, WON, type PositionGraph } from '../../solver/graph';
import { BreadthFirstSearch } from '../../solver/breadth-first';
import { keepsFigures, Stripper, withCells } from '../strip';
import {
  distanceFrom,
  foundClaims,
  isTaughtAsHelp,
  isTaughtAsRoute,
  luresOf,
  routeClaim,
  spareFloor,
  spareWalk,
} from './ideas';
import { boardsWithout, coloursOf, replay, GENERATED_SPARE_MOVES } from './mechanisms';
import { countMissing } from './named';
import type { Stage } from './report';
import type { Brief, Range } from './request';
import { countBlemishes } from './shape';
import { AMPLE, Survey } from './survey';

/** A candidate with more reachable positions than this is rejected. */
export const MAX_POSITIONS = 1000;
/** The same for a candidate with pieces taken away, whose sand has more room. */
const MAX_VARIANT_POSITIONS = 5000;

/** What the climb minimises. All are whole numbers. */
const PENALTY = {
  unplayable: 4000,
  unsolvable: 2000,
  blemish: 12,
  move: 8,
  unused: 30,
  bot: 5,
  tight: 6,
  idle: 6,
  missing: 3000,
  claim: 10,
  lesson: 12,
};
/** What it minimises too, once it has a sound level to fall back on. */
export const DULLNESS = { noLure: 30, noTool: 16, walk: 3, floor: 2 };

export interface JudgedBoard {
  readonly board: Board;
  /** 0 where it passes every filter. */
  penalty: number;
  /** The part of the penalty that is for a dull idea, which rules no level out. */
  dullness: number;
  /** The first filter that it fails. */
  stage?: Stage;
  trail: readonly number[];
  figures?: Figures;
}

function distance({ min, max }: Range, value: number): number {
  return Math.max(0, min - value, value - max);
}

function searched(level: Level, graph: PositionGraph): VerdictSearch {
  const verdictSearch = new VerdictSearch(level, graph);
  // Every position is known, so a proof without a search would save nothing.
  finish(verdictSearch.run({ routeProof: false }));
  return verdictSearch;
}

function solutionIn(graph: PositionGraph): string | undefined {
  if (graph.start < FIRST_POSITION) return undefined;
  const breadthFirst = new BreadthFirstSearch(graph, graph.start);
  finish(breadthFirst.findWin());
  return breadthFirst.par === undefined ? undefined : breadthFirst.solution();
}

/**
 * Puts candidates through the filters. It explores positions itself, in breadth-first order, and all of them before it
 * asks for a verdict. So whatever it decides follows from the rules alone, and not from how the solver searches.
 */
export class Judge {
  /** The work done so far, in positions. */
  effort = 0;
  /** Whether dullness counts. */
  isChoosy = false;
  private readonly spend = (effort: number): void => void (this.effort += effort);

  constructor(private readonly brief: Brief) {}

  levelOf(board: Board, par: number): Level {
    const { board: _board, must: _must, trap: _trap, ...header } = this.brief.around ?? levelOf(board);
    return levelOf(board, { ...header, limit: par + GENERATED_SPARE_MOVES, ...this.brief.thresholds });
  }

  /** The claims that were asked for, or else those that tell the idea of this sound level. */
  claimsFor(level: Level): readonly Claim[] {
    const { claims, needed } = this.brief;
    const graph = claims.length === 0 && this.explore(level.board, MAX_POSITIONS);
    const search = graph && IdeaSearch.after(searched(level, graph), []);
    return search ? foundClaims(search, needed) : claims;
  }

  /** Stops as soon as the penalty is past `ceiling`. */
  assess(board: Board, locks: Uint8Array, par: Range, ceiling: number): JudgedBoard {
    const assessment: JudgedBoard = { board, penalty: 0, dullness: 0, trail: [] };
    this.effort++;
    for (const [stage, penalty] of this.penalties(assessment, locks, par, ceiling)) {
      if (penalty === 0) continue;
      assessment.stage ??= stage;
      assessment.penalty += penalty;
      if (stage === 'idea') assessment.dullness += penalty;
      if (assessment.penalty > ceiling) break;
    }
    return assessment;
  }

  /** Undefined where a piece stays only because the board without it has too many positions to tell. */
  *stripped(board: Board, figures: Figures): Work<Board | undefined> {
    const level = this.levelOf(board, figures.par ?? 0);
    let isSure = true;
    const isSame = (variant: Board): boolean => {
      const same = isSure && this.keeps(level, figures, variant);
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
  ): Generator<[Stage, number], void, void> {
    const { board } = assessment;
    const { needed, grains, claims, named } = this.brief;
    yield ['shape', PENALTY.blemish * countBlemishes(board, locks)];
    yield ['pieces', PENALTY.missing * countMissing(board, named)];
    const survey = new Survey(board, MAX_POSITIONS, this.spend);
    const { graph } = survey;
    // Where too many positions would rule it out anyway, counting them can wait for the filters that need only a win.
    if (!survey.explore(ceiling < PENALTY.unplayable ? 'toFirstWin' : 'all'))
      return yield ['positions', PENALTY.unplayable];
    if (!hasColouredGrain(board) || graph.start < FIRST_POSITION) return yield ['opening', PENALTY.unplayable];

    const solution = solutionIn(graph);
    if (solution === undefined) {
      yield ['solvable', PENALTY.unsolvable];
      let fewestLeft = Infinity;
      for (let node = graph.start; node < graph.end; node++) fewestLeft = Math.min(fewestLeft, graph.colouredAt(node));
      // Sand that can move has more chance of finding its sink after the next change.
      return yield ['solvable', 100 * fewestLeft + Math.max(0, 40 - graph.positions)];
    }
    const par = solution.length;
    yield ['par', PENALTY.move * distance(wanted, par)];

    const { used, trail } = replay(board, solution);
    assessment.trail = trail;
    if (coloursOf(board).length < 2) used.delete('sieves');
    yield ['uses', PENALTY.unused * needed.filter((mechanism) => !used.has(mechanism)).length];

    const level = this.levelOf(board, par);
    const search = new VerdictSearch(level, graph);
    const limit = level.limit ?? par + DEFAULT_SPARE_MOVES;
    yield ['bots', PENALTY.bot * level.bots.filter((bot) => finish(search.botWin(bot, limit))).length];

    if (!survey.explore('all')) return yield ['positions', PENALTY.unplayable];
    const verdictSearch = searched(level, graph);
    const figures = (assessment.figures = figuresOf(verdictSearch.proved));
    // A chance is a count over a power of 3, so it is never near enough to a half for the last bits to matter.
    const luck = figures.randomWinRate ?? 1;
    yield ['random', tooLucky(level, luck) ? 2 + Math.round(100 * luck) : 0];
    yield ['tight', PENALTY.tight * Math.max(0, tightStepsNeeded(level, par) - (figures.tightSteps ?? 0))];

    const idea = IdeaSearch.after(verdictSearch, claims);
    if (!idea) return yield ['par', PENALTY.unsolvable];
    for (const claim of claims) yield ['claims', PENALTY.claim * distanceFrom(idea, claim)];
    for (const mechanism of needed.filter(isTaughtAsRoute))
      yield ['needs', routeClaim(idea, mechanism) ? 0 : PENALTY.lesson];
    for (const mechanism of needed.filter(isTaughtAsHelp)) {
      const without = this.parOf(boardsWithout(board, mechanism)[0]) ?? 0;
      yield ['needs', without > limit ? 0 : without > par ? PENALTY.lesson / 2 : PENALTY.lesson];
    }
    if (this.isChoosy) for (const dullness of this.dullness(idea, locks, trail)) yield ['idea', dullness];

    for (const mechanism of needed) {
      // The dearest filters wait for a puzzle, and until then count as failed.
      if (figures.verdict !== 'puzzle' || !used.has(mechanism)) yield ['needs', 2 * PENALTY.idle];
      else
        for (const variant of boardsWithout(board, mechanism))
          yield ['needs', this.differs(level, par, variant) ? 0 : PENALTY.idle];
    }

    const places = findCells(board, (cell) => grainIn(cell) !== NO_GRAIN);
    yield ['grains', 2 * PENALTY.idle * distance(grains, places.length)];
    if (figures.verdict !== 'puzzle') return yield ['grains', PENALTY.idle * places.length];
    for (const index of places.filter((place) => !locks[place])) {
      const without = withCells(board, [index], tileIn(board.cells[index]));
      yield ['grains', this.keeps(level, figures, without) === false ? 0 : PENALTY.idle];
    }
  }

  private *dullness(idea: IdeaSearch, locks: Uint8Array, trail: readonly number[]): Generator<number, void, void> {
    const { board } = idea.graph;
    yield DULLNESS.floor * spareFloor(board, locks, trail) + DULLNESS.walk * spareWalk(idea);
    const pieces = piecesOf(board);
    // An idea that was asked for needs no other, and a lone grain can have none.
    if (this.brief.claims.length > 0 || (this.brief.grains.max === 1 && pieces.length === 1)) return;
    if (this.brief.grains.max > 1) yield luresOf(idea).length > 0 ? 0 : DULLNESS.noLure;
    const hasTool = pieces.some(
      ({ index, without }) => (this.parOf(withCells(board, [index], without)) ?? 0) > idea.solution.length,
    );
    yield hasTool ? 0 : DULLNESS.noTool;
  }

  /** Infinite where there is no win, and undefined where there are too many positions to tell. */
  private parOf(board: Board): number | undefined {
    const survey = new Survey(board, MAX_VARIANT_POSITIONS, this.spend);
    if (!survey.explore('toFirstWin')) return undefined;
    return survey.graph.start === WON ? 0 : (solutionIn(survey.graph)?.length ?? Infinity);
  }

  private differs(level: Level, par: number, board: Board): boolean {
    const graph = this.explore(board, MAX_VARIANT_POSITIONS);
    if (!graph) return false;
    return (
      solutionIn(graph)?.length !== par || figuresOf(searched({ ...level, board }, graph).proved).verdict !== 'puzzle'
    );
  }

  private keeps(level: Level, figures: Figures, board: Board): boolean | undefined {
    const { claims, named } = this.brief;
    if (countMissing(board, named) > 0) return false;
    const graph = this.explore(board, MAX_VARIANT_POSITIONS);
    if (!graph) return undefined;
    if (solutionIn(graph) !== figures.solution) return false;
    const search = searched({ ...level, board }, graph);
    if (!keepsFigures(figures, figuresOf(search.proved))) return false;
    const idea = claims.length > 0 ? IdeaSearch.after(search, claims) : undefined;
    return !idea || claims.every((claim) => distanceFrom(idea, claim) === 0);
  }

  /** Every position of a board, or undefined if there are more than so many. */
  private explore(board: Board, most: number): PositionGraph | undefined {
    const survey = new Survey(board, most, this.spend);
    return survey.explore('all') ? survey.graph : undefined;
  }
}
