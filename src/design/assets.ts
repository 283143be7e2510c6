import * as l10n from '@vscode/l10n';
import type { IdeaSearch } from '../analysis/idea/idea-search';
import { piecesOf, type Piece } from '../analysis/idea/pieces';
import { isDelivery } from '../analysis/idea/telling';
import type { Budget } from '../analysis/verdict/types';
import type { Board } from '../core/board';
import { cellName, grainIn } from '../core/cells';
import { pointName, pointOf } from '../core/geometry';
import { GRAIN_TABLE, grainName, NO_GRAIN, type Grain } from '../core/grains';
import type { Work } from '../core/work';
import { BreadthFirstSearch } from '../solver/breadth-first';
import { stepsAllowed } from '../solver/budget';
import { FIRST_POSITION, PositionGraph, UNEXPLORED, WON } from '../solver/graph';

/** The work that one board's pieces share. What is not proved within it is told as a doubt. */
const STEPS_FOR_TOOLS = 2e6;

/** The grains that a lure sends home, and whether those are all. */
function* luresOf(search: IdeaSearch): Work<{ grains: Set<Grain>; areAll: boolean }> {
  const { edges, areAll } = yield* search.trapEdges();
  const grains = new Set<Grain>();
  for (const edge of edges.filter((each) => search.isLure(each))) {
    for (const { event } of search.events.happenings(edge))
      if (isDelivery(event) && event.grain !== 'any') grains.add(event.grain);
  }
  return { grains, areAll };
}

export interface Losses {
  /** A sentence for each lure and tool that is proved lost. */
  readonly losses: string[];
  /** A sentence, if the budget ended before the rest were proved kept. */
  readonly doubts: string[];
}

/** The lures and tools of a level, which stand for its idea where nothing is pinned. */
export class Assets {
  /** The work that its searches without a piece have taken so far. */
  steps = 0;
  private lures: readonly Grain[] = [];
  private readonly tools: Piece[] = [];
  private areAll = true;

  private constructor(
    private readonly board: Board,
    private readonly budget: Budget,
  ) {}

  static *of(search: IdeaSearch, budget: Budget): Work<Assets> {
    const { board } = search.graph;
    const pieces = piecesOf(board);
    const maxSteps = Math.min(stepsAllowed(budget), Math.floor(STEPS_FOR_TOOLS / pieces.length));
    const assets = new Assets(board, { ...budget, maxSteps });
    const { grains, areAll } = yield* luresOf(search);
    [assets.lures, assets.areAll] = [[...grains], areAll];
    for (const piece of pieces) {
      // Setting a board up is work too.
      const isTool = maxSteps > board.cells.length ? yield* assets.isTool(search, piece) : undefined;
      if (isTool) assets.tools.push(piece);
      assets.areAll &&= isTool !== undefined;
    }
    return assets;
  }

  /** The losses and the doubts together. */
  *lostIn(edited: IdeaSearch): Work<string[]> {
    const { losses, doubts } = yield* this.lossesIn(edited);
    return [...losses, ...doubts];
  }

  *lossesIn(edited: IdeaSearch): Work<Losses> {
    const lost: string[] = [];
    let isSure = this.areAll;
    if (this.lures.length) {
      const { grains, areAll } = yield* luresOf(edited);
      const missing = this.lures.filter((each) => !grains.has(each));
      isSure &&= areAll || !missing.length;
      for (const grain of areAll ? missing : [])
        lost.push(l10n.t('Loses the lure that sends {0} home too soon.', GRAIN_TABLE[grain].name()));
    }
    const pieces = piecesOf(edited.graph.board);
    for (const { index, piece } of this.tools) {
      const alike = pieces.filter((each) => each.piece === piece);
      const now =
        alike.find((each) => each.index === index) ??
        alike.find((each) => edited.graph.board.cells[each.index] !== this.board.cells[each.index]);
      const isTool = now ? yield* this.isTool(edited, now) : false;
      isSure &&= isTool !== undefined;
      if (isTool !== false) continue;
      const grain = grainIn(piece);
      const name = grain === NO_GRAIN ? cellName(piece) : grainName(grain);
      lost.push(l10n.t('Loses a tool: the {0} at {1}.', name, pointName(pointOf(this.board, index))));
    }
    return { losses: lost, doubts: isSure ? [] : [l10n.t('It is not proved to keep every lure and tool.')] };
  }

  /** Whether there is no win as short without the piece. Undefined if the budget ends first. */
  private *isTool({ graph: { board }, solution }: IdeaSearch, { index, without }: Piece): Work<boolean | undefined> {
    const graph = new PositionGraph({ ...board, cells: board.cells.with(index, without) }, this.budget);
    const { start } = graph;
    const search = start >= FIRST_POSITION ? new BreadthFirstSearch(graph, start) : undefined;
    const isProved = search ? yield* search.reach(solution.length) : start !== UNEXPLORED;
    this.steps += stepsAllowed(this.budget) - graph.stepsLeft + board.cells.length;
    if (start === WON || (search?.par ?? Infinity) <= solution.length) return false;
    return isProved || undefined;
  }
}
