import { figuresOf } from '../../analysis/verdict/figures';
import { tooLucky } from '../../analysis/verdict/filters/random';
import { tightStepsNeeded } from '../../analysis/verdict/filters/tight';
import { VerdictSearch } from '../../analysis/verdict/verdict-search';
import type { Figures } from '../../analysis/verdict/types';
import { findCells, hasColouredGrain, type Board } from '../../core/board';
import { grainIn, tileIn } from '../../core/cells';
import { NO_GRAIN } from '../../core/grains';
import { DEFAULT_SPARE_MOVES, levelOf, type Level } from '../../core/level';
import { finish, quietly, type Work } from '../../core/work';
import { FIRST_POSITION, type PositionGraph } from '../../solver/graph';
import { BreadthFirstSearch } from '../../solver/breadth-first';
import { keepsFigures, Stripper, withCells } from '../strip';
import { boardsWithout, coloursOf, replay, GENERATED_SPARE_MOVES } from './mechanisms';
import type { Stage } from './report';
import type { Brief, Range } from './request';
import { countBlemishes } from './shape';
import { AMPLE, Survey } from './survey';

/** A candidate with more reachable positions than this is rejected. */
export const MAX_POSITIONS = 1000;
/** The same for a candidate with pieces taken away, whose sand has more room. */
const MAX_VARIANT_POSITIONS = 5000;

/** What the climb minimises. All are whole numbers. */
const PENALTY = { unplayable: 4000, unsolvable: 2000, blemish: 12, move: 8, unused: 30, bot: 5, tight: 6, idle: 6 };

export interface JudgedBoard {
  readonly board: Board;
  /** 0 where it passes every filter. */
  penalty: number;
  /** The first filter that it fails. */
  stage?: Stage;
  trail: readonly number[];
  figures?: Figures;
}

function distance({ min, max }: Range, value: number): number {
  return Math.max(0, min - value, value - max);
}

function exactFigures(level: Level, graph: PositionGraph): Figures {
  const verdictSearch = new VerdictSearch(level, graph);
  // Every position is known, so a proof without a search would save nothing.
  finish(verdictSearch.run({ routeProof: false }));
  return figuresOf(verdictSearch.proved);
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
  private readonly spend = (effort: number): void => void (this.effort += effort);

  constructor(private readonly brief: Brief) {}

  levelOf(board: Board, par: number): Level {
    const { board: _board, ...header } = this.brief.around ?? { board };
    return levelOf(board, { ...header, limit: par + GENERATED_SPARE_MOVES, ...this.brief.thresholds });
  }

  /** Stops as soon as the penalty is past `ceiling`. */
  assess(board: Board, locks: Uint8Array, par: Range, ceiling: number): JudgedBoard {
    const assessment: JudgedBoard = { board, penalty: 0, trail: [] };
    this.effort++;
    for (const [stage, penalty] of this.penalties(assessment, locks, par, ceiling)) {
      if (penalty === 0) continue;
      assessment.stage ??= stage;
      assessment.penalty += penalty;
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
    const { needed, grains } = this.brief;
    yield ['shape', PENALTY.blemish * countBlemishes(board, locks)];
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
    const figures = (assessment.figures = exactFigures(level, graph));
    // A chance is a count over a power of 3, so it is never near enough to a half for the last bits to matter.
    const luck = figures.randomWinRate ?? 1;
    yield ['random', tooLucky(level, luck) ? 2 + Math.round(100 * luck) : 0];
    yield ['tight', PENALTY.tight * Math.max(0, tightStepsNeeded(level, par) - (figures.tightSteps ?? 0))];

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

  private differs(level: Level, par: number, board: Board): boolean {
    const graph = this.explore(board, MAX_VARIANT_POSITIONS);
    if (!graph) return false;
    return solutionIn(graph)?.length !== par || exactFigures({ ...level, board }, graph).verdict !== 'puzzle';
  }

  private keeps(level: Level, figures: Figures, board: Board): boolean | undefined {
    const graph = this.explore(board, MAX_VARIANT_POSITIONS);
    if (!graph) return undefined;
    return solutionIn(graph) === figures.solution && keepsFigures(figures, exactFigures({ ...level, board }, graph));
  }

  /** Every position of a board, or undefined if there are more than so many. */
  private explore(board: Board, most: number): PositionGraph | undefined {
    const survey = new Survey(board, most, this.spend);
    return survey.explore('all') ? survey.graph : undefined;
  }
}
