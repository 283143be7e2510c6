// Finds how closely each trick of a level can be told: which grain, and which tile.
import { grainIn, tileIn } from '../../core/cells';
import { claimText, eventText, type Claim, type GrainKind, type SimpleEvent } from '../../core/claims';
import { samePoint, type Point } from '../../core/geometry';
import { NO_GRAIN, STONE } from '../../core/grains';
import { actionOf, kindOf, variantOf } from '../../core/tiles';
import { isRare, rareFirst, tileKindOf, TRICK_TABLE, type Trick } from '../../core/tricks';
import type { Work } from '../../core/work';
import { occurrencesIn, type Occurrence } from '../../engine/occurrences';
import type { IdeaSearch } from '../idea/idea-search';
import { isDelivery } from '../idea/telling';
import type { Fact, PiecePart, ToldTrick } from '../idea/types';

/** Each costs a search of every win. */
const MOST_TRIED = 12;

function cellOf({ event }: Occurrence): Point | undefined {
  return 'place' in event && 'cell' in event.place ? event.place.cell : undefined;
}

/** The times that a trick happens in a game, those of the opening settle last. */
export function momentsOf(trick: Trick, occurrences: readonly Occurrence[]): Occurrence[] {
  const { claim } = TRICK_TABLE[trick];
  return occurrences
    .filter(
      ({ event, tile }) => event.kind === claim?.kind && (tile === undefined || kindOf(tile) === tileKindOf(trick)),
    )
    .filter(({ event }) => claim?.grain === 'any' || claim?.grain === event.grain)
    .sort((first, second) => Number(first.move === 0) - Number(second.move === 0));
}

/** The cell of the piece, or where the grain is if there is none. */
export function pieceCellOf(moment: Occurrence): Point {
  return cellOf(moment) ?? moment.at;
}

function isIdle(pieces: readonly PiecePart[]): boolean {
  return pieces.length > 0 && pieces.every(({ part }) => part === 'scenery');
}

function grainsOf(pieces: readonly PiecePart[], grain: GrainKind): PiecePart[] {
  return pieces.filter(({ piece }) => grainIn(piece) === grain);
}

/** The grains of this kind that the level needs, and that may so be worth standing on. */
function stoolsOf(pieces: readonly PiecePart[], grain: GrainKind): PiecePart[] {
  return pieces.filter(
    ({ piece, part }) => part === 'tool' && grainIn(piece) !== NO_GRAIN && [grainIn(piece), 'any'].includes(grain),
  );
}

/** A grain of its own colour goes through dye and is none the different, as a stone does through dye or a mixer. */
function isUnchanged({ event, tile = 0 }: Occurrence): boolean {
  const same = actionOf(tile) === 'dyes' ? [STONE, variantOf(tile)] : actionOf(tile) === 'mixes' ? [STONE] : [];
  return event.kind === 'enters' && same.includes(event.grain as number);
}

/** The events that could tell a moment, each with how much it leaves unsaid. They name only pieces that are needed. */
function tellings(moment: Occurrence, general: SimpleEvent, pieces: readonly PiecePart[]): [SimpleEvent, number][] {
  const { event } = moment;
  const cell = cellOf(moment);
  const tile = pieces.find((piece) => cell && samePoint(piece, cell) && grainIn(piece.piece) === NO_GRAIN);
  const namesTarget = 'on' in event ? stoolsOf(pieces, event.on).length > 0 : !!tile?.part && tile.part !== 'scenery';
  const namesGrain = !isIdle(grainsOf(pieces, event.grain));
  const found: [SimpleEvent, number][] = [];
  if (namesTarget && namesGrain) found.push([event, 0]);
  if (namesTarget) found.push([{ ...event, grain: general.grain }, 1]);
  if (namesGrain) found.push([{ ...general, grain: event.grain }, 2]);
  return isUnchanged(moment) ? [] : found;
}

/** Once, or for a rare trick once for each tile that does it in every win. */
function* tell(
  search: IdeaSearch,
  trick: Trick,
  general: SimpleEvent,
  occurrences: readonly Occurrence[],
  pieces: readonly PiecePart[],
): Work<ToldTrick[]> {
  const moments = momentsOf(trick, occurrences);
  const choices = moments
    .flatMap((moment) => tellings(moment, general, pieces).map(([event, vagueness]) => ({ moment, event, vagueness })))
    .sort((first, second) => first.vagueness - second.vagueness);
  const texts = choices.map(({ event }) => eventText(event));
  const tried = choices.filter((_, index) => texts.indexOf(texts[index]) === index).slice(0, MOST_TRIED);
  search.expect(tried.map(({ event }) => event));
  const chosen: { moment: Occurrence; event: SimpleEvent }[] = [];
  const tileOfChoice = ({ moment, event }: (typeof chosen)[number]): Point | undefined => cellOf({ ...moment, event });
  for (const choice of tried) {
    const at = tileOfChoice(choice);
    const isMore = isRare(trick) && at && chosen.every((each) => !samePoint(tileOfChoice(each) ?? at, at));
    if ((chosen.length === 0 || isMore) && (yield* search.winWithout(choice.event)) === null) chosen.push(choice);
  }
  if (chosen.length === 0) chosen.push({ moment: moments[0], event: general });
  const isLone = search.graph.board.cells.filter((cell) => kindOf(tileIn(cell)) === tileKindOf(trick)).length === 1;
  const told: ToldTrick[] = [];
  for (const { moment, event } of chosen) {
    // A cell in a claim means that cell, whatever is there, so a lone tile is better named by its kind.
    const byKind = { ...general, grain: event.grain };
    const pinned = isLone && (yield* search.winWithout(byKind)) === null ? byKind : event;
    const on = 'on' in event ? event.on : undefined;
    told.push({
      trick,
      claim: { kind: 'has', event: pinned },
      who: event.grain,
      on,
      tileAt: tileOfChoice({ moment, event }),
      cells: [pieceCellOf(moment), ...(on ? stoolsOf(pieces, on) : []).map(({ x, y }) => ({ x, y }))],
      moves: search.solution,
      move: moment.move,
    });
  }
  return told;
}

function* tellLure(search: IdeaSearch, trick: Trick): Work<ToldTrick> {
  const { moves, events } = search.trapAt((yield* search.lureEdges()).edges[0]);
  // A merge leaves fewer grains too, and sends none home.
  const home = events.find(({ event }) => isDelivery(event));
  const chief = home ?? events.at(0);
  const claim: Claim | undefined = chief && { kind: 'trap', event: chief.event };
  return { trick, claim, who: home?.event.grain ?? 'any', cells: chief ? [chief.cell] : [], moves, move: moves.length };
}

/** Rare tricks come first. */
export function* tellTricks(
  search: IdeaSearch,
  tricks: readonly Trick[],
  pieces: readonly PiecePart[],
): Work<ToldTrick[]> {
  const occurrences = tricks.length > 0 ? occurrencesIn(search.graph.board, search.solution) : [];
  const told: ToldTrick[] = [];
  for (const trick of rareFirst(tricks)) {
    const { claim } = TRICK_TABLE[trick];
    told.push(...(claim ? yield* tell(search, trick, claim, occurrences, pieces) : [yield* tellLure(search, trick)]));
  }
  return told;
}

/** Marks the facts that a designer would pass over. */
export function besideMarked(facts: readonly Fact[], told: readonly ToldTrick[], pieces: readonly PiecePart[]): Fact[] {
  const isBeside = (claim: Claim): boolean => {
    const { event } = claim;
    if (claim.kind !== 'has') return false;
    if (told.some((each) => each.claim && claimText(each.claim) === claimText(claim))) return true;
    if (isIdle(grainsOf(pieces, event.grain))) return true;
    if ('on' in event) return stoolsOf(pieces, event.on).length === 0;
    if (!('place' in event && 'tile' in event.place)) return false;
    const { tile } = event.place;
    const isTold = ({ trick, who }: ToldTrick): boolean =>
      TRICK_TABLE[trick].claim?.kind === event.kind &&
      tileKindOf(trick) === kindOf(tile) &&
      [who, 'any'].includes(event.grain);
    return told.some(isTold) || isIdle(pieces.filter(({ piece }) => piece === tile));
  };
  return facts.map((fact) => (isBeside(fact.claim) ? { ...fact, isBeside: true } : fact));
}
