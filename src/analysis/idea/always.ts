import { tileIn } from '../../core/cells';
import { eventText, type Claim, type GrainKind, type PassEvent } from '../../core/claims';
import { pointOf } from '../../core/geometry';
import { actionOf } from '../../core/tiles';
import type { Work } from '../../core/work';
import { OPENING, type Happening } from '../../solver/move-events';
import type { IdeaSearch } from './idea-search';
import { isDelivery, isNotable, vagueness } from './telling';
import type { Fact } from './types';

interface Moment extends Happening {
  /** 0 for the opening settle. */
  readonly move: number;
}

/** The first time that each notable event happens in the solution. What every win has, this one has. */
function momentsOf(search: IdeaSearch): Moment[] {
  const firsts = new Map<string, Moment>();
  [OPENING, ...search.solutionEdges()].forEach((edge, move) => {
    for (const happening of search.events.happenings(edge)) {
      const text = eventText(happening.event);
      // That something must land on something tells a designer nothing.
      if (isNotable(happening.event) && vagueness(happening.event) < 2 && !firsts.has(text))
        firsts.set(text, { ...happening, move });
    }
  });
  return [...firsts.values()];
}

function implies(known: PassEvent, vaguer: PassEvent): boolean {
  const covers = (wide: GrainKind, narrow: GrainKind): boolean => wide === 'any' || wide === narrow;
  if (!covers(vaguer.grain, known.grain)) return false;
  if ('on' in known) return 'on' in vaguer && vaguer.kind === known.kind && covers(vaguer.on, known.on);
  return eventText({ ...known, grain: vaguer.grain }) === eventText(vaguer);
}

/** Lower is told first: a grain that needs another, a grain that must be given up, an order, then the rest. */
function rankOf(claim: Claim, orders: readonly (readonly Moment[])[]): number {
  const { event } = claim;
  if ('later' in claim) return 2;
  if (event.kind === 'lands') {
    // A grain that lands on one which must go home before it is only waiting its turn.
    const isWaiting = orders.some(
      ([first, second]) => first.event.grain === event.on && second.event.grain === event.grain,
    );
    return isWaiting || event.grain === event.on || vagueness(event) > 0 ? 5 : 0;
  }
  if ('place' in event && 'tile' in event.place && actionOf(event.place.tile) === 'destroys') return 1;
  return isDelivery(event) ? 6 : 3 + vagueness(event);
}

/** What every win must do, the most telling first. Undefined if the budget ends. */
export function* alwaysOf(search: IdeaSearch): Work<Fact[] | undefined> {
  const { board } = search.graph;
  // What the opening settle does is no player's doing.
  const moments = momentsOf(search).filter(({ move }) => move > 0);
  const facts: Fact[] = [];
  let isProved = true;
  function* holds(claim: Claim): Work<boolean> {
    const result = yield* search.prove(claim);
    isProved &&= result.holds !== null;
    return result.holds === true;
  }
  const add = (claim: Claim, ...places: Moment[]): unknown =>
    facts.push({ claim, cells: places.map(({ cell }) => pointOf(board, cell)) });

  const deliveries = moments.filter(({ event }) => isDelivery(event) && vagueness(event) === 0);
  // Which sinks are used goes without saying, unless grains can change colour and there is a choice.
  const tiles = [...new Set(board.cells.map(tileIn))].map(actionOf);
  const hasChoice =
    tiles.some((does) => does === 'dyes' || does === 'mixes') && tiles.filter((does) => does === 'delivers').length > 1;
  const others = moments.filter((moment) => !isDelivery(moment.event) || (hasChoice && deliveries.includes(moment)));
  for (const moment of others.sort((first, second) => vagueness(first.event) - vagueness(second.event))) {
    const { event } = moment;
    if (!facts.some(({ claim }) => implies(claim.event, event)) && (yield* holds({ kind: 'has', event })))
      add({ kind: 'has', event }, moment);
  }

  const orders: [Moment, Moment][] = [];
  for (const [index, first] of deliveries.entries()) {
    for (const second of deliveries.slice(index + 1))
      if (yield* holds({ kind: 'before', event: first.event, later: [second.event] })) orders.push([first, second]);
  }
  const isOrder = (first: Moment, second: Moment): boolean =>
    orders.some(([one, other]) => one === first && other === second);
  for (const [first, second] of orders) {
    if (!deliveries.some((between) => isOrder(first, between) && isOrder(between, second)))
      add({ kind: 'before', event: first.event, later: [second.event] }, first, second);
  }
  return isProved
    ? facts.sort((first, second) => rankOf(first.claim, orders) - rankOf(second.claim, orders))
    : undefined;
}
