// The generator behind the daily and the tower. Players everywhere share its levels, so what it gives must never change.
import { alwaysOf } from '../../analysis/idea/always';
import type { IdeaSearch } from '../../analysis/idea/idea-search';
import { partPlayed, piecesOf } from '../../analysis/idea/pieces';
import { findCells, type Board } from '../../core/board';
import { grainIn, tileIn } from '../../core/cells';
import { eventText, type Claim } from '../../core/claims';
import { NO_GRAIN } from '../../core/grains';
import type { Level } from '../../core/level';
import { Random } from '../../core/random';
import { finish, quietly, type Work } from '../../core/work';
import { withCells } from '../strip';
import { Climber } from './climber';
import { isTaughtAsHelp, isTaughtAsRoute, routeClaim, spareFloor, spareWalk } from './ideas';
import { distance, Judge, MAX_POSITIONS, PENALTY, type Penalties, type Winnable } from './judge';
import { boardsWithout, type Mechanism } from './mechanisms';
import { requirementsOf, type GenerateRequest } from './request';
import { countBlemishes, cropped } from './shape';
import type { Style } from './sketch';

export const GAME_GENERATOR_VERSION = 2;
/** Less than a designer's level gets, since a player is waiting. */
const POLISH = 20_000;
/** The share of the polish that is worth spending on a level which is only a little untidy. */
const TIDYING_SHARE = 0.25;
const DULLNESS = { noLure: 30, noTool: 16, walk: 3, floor: 2 };
const MOST_FACTS = 3;

export type GameRequest = Pick<GenerateRequest, 'chapter' | 'mechanisms' | 'par' | 'grains' | 'seed' | 'index'> & {
  readonly effort: number;
};

/** The most telling of what every win does, the lesson of each needed mechanism, and what a lure or else a trap does. */
function foundClaims(search: IdeaSearch, needed: readonly Mechanism[]): Claim[] {
  const facts = (finish(alwaysOf(search)) ?? []).slice(0, MOST_FACTS).map(({ claim }) => claim);
  const isTold = ({ event }: Claim): boolean =>
    facts.some((fact) => eventText({ ...fact.event, grain: 'any' }) === eventText(event));
  const lessons = needed.filter(isTaughtAsRoute).flatMap((mechanism) => routeClaim(search, mechanism) ?? []);
  const traps = [...finish(search.lureEdges()).edges, ...finish(search.trapEdges()).edges]
    .flatMap((edge) => search.trapAt(edge).events.slice(0, 1))
    .map(({ event }): Claim => ({ kind: 'trap', event }));
  return [...facts, ...lessons.filter((lesson) => !isTold(lesson)), ...traps.slice(0, 1)];
}

/** It polishes towards a lure and a tool. */
class GameJudge extends Judge {
  nextStyle(par: number): Style {
    return { side: Math.min(5 + Math.floor(par / 4), 12), isNarrow: false };
  }

  polishFor(dullness: number): number {
    return dullness < DULLNESS.noTool ? TIDYING_SHARE : 1;
  }

  claimsFor(board: Board, par: number): readonly Claim[] {
    const analysis = this.explored(board, MAX_POSITIONS, 'all');
    const idea = analysis && finish(analysis.withHeader(this.levelOf(board, par)).idea());
    return idea ? foundClaims(idea, this.taught) : [];
  }

  protected get taught(): readonly Mechanism[] {
    return this.requirements.needed;
  }

  protected *lookPenalties(board: Board, locks: Uint8Array): Penalties {
    yield ['shape', PENALTY.blemish * countBlemishes(board, locks)];
  }

  protected *solutionPenalties(): Penalties {}

  protected *ideaPenalties({ board, locks, idea, figures, used, trail }: Winnable): Penalties {
    const { needed, grains } = this.requirements;
    const [par, { limit }] = [idea.solution.length, idea];
    for (const mechanism of needed.filter(isTaughtAsRoute))
      yield ['needs', routeClaim(idea, mechanism) ? 0 : PENALTY.lesson];
    for (const mechanism of needed.filter(isTaughtAsHelp)) {
      const without = this.parOf(boardsWithout(board, mechanism)[0]) ?? 0;
      yield ['needs', without > limit ? 0 : without > par ? PENALTY.lesson / 2 : PENALTY.lesson];
    }
    if (this.isPolishing) for (const dullness of this.dullness(idea, locks, trail)) yield ['idea', dullness];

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
    // A lone grain can have no lure or tool.
    if (this.requirements.grains.max === 1 && pieces.length === 1) return;
    if (this.requirements.grains.max > 1) yield finish(idea.lureEdges()).edges.length > 0 ? 0 : DULLNESS.noLure;
    const hasTool = pieces.some(({ index, without }) => {
      const parWithout = this.parOf(withCells(board, [index], without));
      return parWithout !== undefined && partPlayed(idea.solution.length, parWithout) === 'tool';
    });
    yield hasTool ? 0 : DULLNESS.noTool;
  }
}

/** Undefined if none is found within the effort. */
export function* generateForGame(request: GameRequest): Work<Level | undefined> {
  const { chapter, seed, index, effort } = request;
  const usual = requirementsOf(request);
  const grains = request.grains ?? (chapter === 1 ? usual.grains : { min: Math.max(usual.grains.min, 2), max: 4 });
  const requirements = { ...usual, grains, wantsLure: true };
  const judge = new GameJudge(requirements);
  const random = new Random(`${GAME_GENERATOR_VERSION} ${requirements.needed.join()} ${index} ${seed}`);
  const found = yield* quietly(new Climber(judge, random, effort, POLISH).search());
  if (!found) return undefined;
  const [board, intended] = [cropped(found.board), found.figures.solution ?? ''];
  return { ...judge.levelOf(board, intended.length, judge.claimsFor(board, intended.length)), intended };
}
