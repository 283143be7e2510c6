import * as l10n from '@vscode/l10n';
import {
  eventsOf,
  partsOf,
  type Claim,
  type EventKind,
  type GrainKind,
  type PassEvent,
  type Place,
  type SimpleEvent,
} from '../../core/claims';
import { pointName } from '../../core/geometry';
import { GRAIN_TABLE, STONE } from '../../core/grains';
import { MOVE_TABLE, type Move } from '../../core/moves';
import { actionOf, kindOf, TILE_TABLE, tileName, tileOf, variantOf } from '../../core/tiles';
import { capitalised } from '../../core/words';
import type { Trap } from './types';

/** Which verb tells an event. `enters` has three, by the place entered. */
type Verb = Exclude<EventKind, 'enters' | 'landsAt'> | 'home' | 'onto' | 'into';
type Sentence = (who: string, what: string) => string;
/** A sentence for each of the commonest verbs, given who moves and what it comes to, and one round any other clause. */
type Wording = Readonly<Partial<Record<Verb, Sentence>> & { other: (clause: string) => string }>;

export function grainWords(grain: GrainKind): string {
  if (grain === 'any') return l10n.t('a grain');
  if (grain === STONE) return l10n.t('the stone');
  return l10n.t({ message: '{0}', comment: ['A grain called by its colour'], args: [GRAIN_TABLE[grain].name()] });
}

function placeWords(place: Place, kind: EventKind): string {
  if ('cell' in place) return l10n.t('cell {0}', pointName(place.cell));
  const tileKind = 'tile' in place ? kindOf(place.tile) : place.tileKind;
  if (tileKind === 'glass')
    return kind === 'landsAt' || kind === 'breaks' ? l10n.t('a pane') : l10n.t('the broken glass');
  const name = 'tile' in place ? tileName(place.tile) : TILE_TABLE[tileKind].name();
  return 'tile' in place && TILE_TABLE[tileKind].variety === 'number'
    ? name
    : l10n.t({ message: 'the {0}', comment: ['A tile'], args: [name] });
}

function verbOf(event: SimpleEvent): Verb {
  if (event.kind !== 'enters') return event.kind === 'landsAt' ? 'lands' : event.kind;
  const { place } = event;
  if ('cell' in place) return 'into';
  const action = actionOf('tile' in place ? place.tile : tileOf(place.tileKind));
  if (action === 'delivers' && (!('tile' in place) || variantOf(place.tile) === event.grain)) return 'home';
  return action === 'destroys' || action === 'opensGates' ? 'onto' : 'into';
}

function said(sentence: Sentence, event: SimpleEvent): string {
  const what = 'on' in event ? grainWords(event.on) : 'place' in event ? placeWords(event.place, event.kind) : '';
  return sentence(grainWords(event.grain), what);
}

const CLAUSES: Readonly<Record<Verb, Sentence>> = {
  lands: (who, what) => l10n.t('{0} lands on {1}', who, what),
  home: (who) => l10n.t('{0} goes home', who),
  onto: (who, what) => l10n.t('{0} goes onto {1}', who, what),
  into: (who, what) => l10n.t('{0} enters {1}', who, what),
  breaks: (who, what) => l10n.t('{0} breaks {1}', who, what),
  slides: (who) => l10n.t('{0} slides', who),
  balances: (who) => l10n.t('{0} balances', who),
  jams: (who) => l10n.t('{0} jams', who),
  becomes: (who, what) => l10n.t('{0} turns into {1}', who, what),
  isAt: (who, what) => l10n.t('{0} is at {1}', who, what),
  stops: (who, what) => l10n.t('{0} stops at {1}', who, what),
};

/** "red enters gate 1 while the stone is at plate 1". */
export function eventWords(event: PassEvent): string {
  return partsOf(event)
    .map((part) => said(CLAUSES[verbOf(part)], part))
    .reduce((first, second) => l10n.t('{0} while {1}', first, second));
}

function told(wording: Wording, event: PassEvent): string {
  const sentence = event.during ? undefined : wording[verbOf(event)];
  return sentence ? said(sentence, event) : wording.other(eventWords(event));
}

const CLAIMED: Readonly<Record<Exclude<Claim['kind'], 'before'>, Wording>> = {
  has: {
    lands: (who, what) => l10n.t('{0} must land on {1}', who, what),
    home: (who) => l10n.t('{0} must go home', who),
    onto: (who, what) => l10n.t('{0} must go onto {1}', who, what),
    into: (who, what) => l10n.t('{0} must enter {1}', who, what),
    other: (clause) => l10n.t('In every win, {0}', clause),
  },
  never: {
    lands: (who, what) => l10n.t('{0} must never land on {1}', who, what),
    home: (who) => l10n.t('{0} must never go home', who),
    onto: (who, what) => l10n.t('{0} must never go onto {1}', who, what),
    into: (who, what) => l10n.t('{0} must never enter {1}', who, what),
    other: (clause) => l10n.t('There is no win in which {0}', clause),
  },
  trap: {
    lands: (who, what) => l10n.t('A trap puts {0} on {1}', who, what),
    home: (who) => l10n.t('A trap sends {0} home', who),
    onto: (who, what) => l10n.t('A trap sends {0} onto {1}', who, what),
    into: (who, what) => l10n.t('A trap sends {0} into {1}', who, what),
    other: (clause) => l10n.t('In some trap, {0}', clause),
  },
};

const BROKEN: typeof CLAIMED = {
  has: {
    lands: (who, what) => l10n.t('This win never puts {0} on {1}.', who, what),
    home: (who) => l10n.t('This win never sends {0} home.', who),
    onto: (who, what) => l10n.t('This win never sends {0} onto {1}.', who, what),
    into: (who, what) => l10n.t('This win never sends {0} into {1}.', who, what),
    other: (clause) => l10n.t('In this win it never happens that {0}.', clause),
  },
  never: {
    lands: (who, what) => l10n.t('This win puts {0} on {1}.', who, what),
    home: (who) => l10n.t('This win sends {0} home.', who),
    onto: (who, what) => l10n.t('This win sends {0} onto {1}.', who, what),
    into: (who, what) => l10n.t('This win sends {0} into {1}.', who, what),
    other: (clause) => l10n.t('In this win, {0}.', clause),
  },
  trap: {
    lands: (who, what) => l10n.t('No trap puts {0} on {1}.', who, what),
    home: (who) => l10n.t('No trap sends {0} home.', who),
    onto: (who, what) => l10n.t('No trap sends {0} onto {1}.', who, what),
    into: (who, what) => l10n.t('No trap sends {0} into {1}.', who, what),
    other: (clause) => l10n.t('There is no trap in which {0}.', clause),
  },
};

function areDeliveries(...events: PassEvent[]): boolean {
  return events.every((event) => !event.during && verbOf(event) === 'home');
}

function orderWords(events: readonly PassEvent[]): string {
  const [first, second, ...rest] = events.map(eventWords);
  return rest.reduce(
    (before, last) => l10n.t('{0}, and that before {1}', before, last),
    l10n.t('{0} before {1}', first, second),
  );
}

/** "Blue must land on red", with no full stop. */
export function claimWords(claim: Claim): string {
  if (claim.kind !== 'before') return capitalised(told(CLAIMED[claim.kind], claim.event));
  const events = eventsOf(claim);
  return capitalised(
    events.length === 2 && areDeliveries(...events)
      ? l10n.t('{0} goes home before {1}', grainWords(events[0].grain), grainWords(events[1].grain))
      : CLAIMED.has.other(orderWords(events)),
  );
}

/** Why a claim is false: "This win never puts blue on red.", or for a `trap`, "No trap sends red home." */
export function counterexampleWords(claim: Claim): string {
  if (claim.kind !== 'before') return told(BROKEN[claim.kind], claim.event);
  const events = eventsOf(claim);
  // The first event may be missing, late, or in the same pass as the second.
  return events.length === 2 && areDeliveries(...events)
    ? l10n.t('This win does not send {0} home before {1}.', grainWords(events[0].grain), grainWords(events[1].grain))
    : l10n.t('In this win it is not so that {0}.', orderWords(events));
}

/** What the last of these moves, a trap, makes happen. */
export function trapMoveWords(moves: string, event: PassEvent | undefined): string {
  const [at, move] = [moves.length, MOVE_TABLE[moves.slice(-1) as Move].noun()];
  const other = (): string => l10n.t('At move {0} {1} leaves no way to win.', at, move);
  if (!event) return other();
  const wording: Wording = {
    other,
    lands: (who, what) =>
      l10n.t('At move {0} {1} puts {2} on {3}, and there is then no way to win.', at, move, who, what),
    home: (who) => l10n.t('At move {0} {1} sends {2} home, and there is then no way to win.', at, move, who),
    onto: (who, what) =>
      l10n.t('At move {0} {1} sends {2} onto {3}, and there is then no way to win.', at, move, who, what),
    into: (who, what) =>
      l10n.t('At move {0} {1} sends {2} into {3}, and there is then no way to win.', at, move, who, what),
  };
  return told(wording, event);
}

/** "At move 2 a flip sends red home, and blue can then never get there." */
export function trapWords({ moves, events, left, colouredLeft }: Trap): string {
  const event = events.at(0)?.event;
  // Of several grains, any one might still get home. Only that not all can is proved.
  if (!event || !areDeliveries(event) || colouredLeft !== 1 || left[0] === event.grain)
    return trapMoveWords(moves, event);
  return l10n.t(
    'At move {0} {1} sends {2} home, and {3} can then never get there.',
    moves.length,
    MOVE_TABLE[moves.slice(-1) as Move].noun(),
    grainWords(event.grain),
    grainWords(left[0]),
  );
}

/** Goes once on each screen that has the simulated player's figure. */
export function modelCaveat(): string {
  return l10n.t('The simulated player is a model that no one has checked against people.');
}
