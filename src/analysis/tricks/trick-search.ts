import { grainIn, tileIn } from '../../core/cells';
import { NO_GRAIN } from '../../core/grains';
import type { Level } from '../../core/level';
import { kindOf, type TileKind } from '../../core/tiles';
import { ALL_TRICKS, tileKindOf, TRICK_TABLE, type Trick } from '../../core/tricks';
import type { Work } from '../../core/work';
import { provedOr, type Answer } from '../answer';
import type { IdeaSearch } from '../idea/idea-search';
import { piecesOf, type Piece } from '../idea/pieces';
import type { Figures } from '../verdict/types';

export interface TrickAnswer {
  /** Null where the budget ended first. */
  readonly isNeeded: boolean | null;
  /** Where the trick's claim is false: the first shortest win that breaks it. */
  readonly wayRound?: string;
}

/** What a trick is proved from. `LevelAnalysis` has it all. */
interface Questions {
  readonly level: Level;
  figures(): Work<Figures>;
  idea(): Work<IdeaSearch | undefined>;
  isTool(piece: Piece): Work<Answer<boolean>>;
  areTools(kind: TileKind): Work<Answer<boolean>>;
}

/** Whether it is proved to have no win of one move or more within its limit, and so no trick. */
export function hasNoWin({ verdict }: Pick<Figures, 'verdict'>): boolean {
  return verdict === 'unsolvable' || verdict === 'trivial' || verdict === 'invalid';
}

/** Which tricks a level needs. Each is worked out once, by the cheapest question first. */
export class TrickSearch {
  private readonly answers = new Map<Trick, TrickAnswer>();
  private possible?: Trick[];

  constructor(private readonly analysis: Questions) {}

  *needs(trick: Trick): Work<TrickAnswer> {
    const answer = this.answers.get(trick) ?? (yield* this.prove(trick));
    this.answers.set(trick, answer);
    return answer;
  }

  private *prove(trick: Trick): Work<TrickAnswer> {
    const { analysis } = this;
    const idea = yield* analysis.idea();
    if (!idea) return { isNeeded: hasNoWin(yield* analysis.figures()) ? false : null };
    if (!this.possible) {
      const kinds = [...new Set(analysis.level.board.cells)].map((cell) => kindOf(tileIn(cell)));
      this.possible = ALL_TRICKS.filter((each) => kinds.includes(tileKindOf(each) ?? kinds[0]));
      idea.expect(this.possible.flatMap((each) => TRICK_TABLE[each].claim ?? []));
    }
    if (!this.possible.includes(trick)) return { isNeeded: false, wayRound: idea.solution };
    const { claim, tool } = TRICK_TABLE[trick];
    if (!claim) {
      const { edges, areAll } = yield* idea.lureEdges();
      return { isNeeded: edges.length > 0 || (areAll ? false : null) };
    }
    const wayRound = yield* idea.winWithout(claim);
    if (wayRound !== null) return wayRound ? { isNeeded: false, wayRound } : { isNeeded: null };
    if (!tool) return { isNeeded: true };
    return { isNeeded: tool === 'grain' ? yield* this.hasGrainTool() : provedOr(yield* analysis.areTools(tool), null) };
  }

  /** It stops at the first search that the budget ends, so that many grains take no longer than a few. */
  private *hasGrainTool(): Work<boolean | null> {
    for (const piece of piecesOf(this.analysis.level.board)) {
      const isTool = grainIn(piece.piece) !== NO_GRAIN && provedOr(yield* this.analysis.isTool(piece), null);
      if (isTool !== false) return isTool;
    }
    return false;
  }
}
