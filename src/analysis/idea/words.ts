import * as l10n from '@vscode/l10n';
import type { Claim, EventKind, GrainKind, PassEvent, Place } from '../../core/claims';
import { pointName } from '../../core/geometry';
import { GRAIN_TABLE, STONE } from '../../core/grains';
import { MOVE_TABLE, type Move } from '../../core/moves';
import { actionOf, kindOf, TILE_TABLE, tileName, variantOf } from '../../core/tiles';
import { capitalised } from '../../core/words';
import type { Trap } from './types';

/** Which verb tells an event. `enters` has three, by the place entered. */
type Verb = Exclude<EventKind, 'enters'> | 'home' | 'onto' | 'into';
/** One sentence for each verb, given who moves and what it comes to. */
type Wording = Readonly<Record<Verb, (who: string, what: string) => string>>;

function grainWords(grain: GrainKind): string {
  if (grain === 'any') return l10n.t('a grain');
  if (grain === STONE) return l10n.t('the stone');
  return l10n.t({ message: '{0}', comment: ['A grain called by its colour'], args: [GRAIN_TABLE[grain].name()] });
}

function placeWords(place: Place): string {
  if ('cell' in place) return l10n.t('cell {0}', pointName(place.cell));
  const kind = kindOf(place.tile);
  if (kind === 'glass') return l10n.t('the broken glass');
  const name = tileName(place.tile);
  return TILE_TABLE[kind].variety === 'number'
    ? name
    : l10n.t({ message: 'the {0}', comment: ['A tile'], args: [name] });
}

function verbOf(event: PassEvent): Verb {
  if (event.kind !== 'enters') return event.kind;
  if ('cell' in event.place) return 'into';
  const { tile } = event.place;
  const action = actionOf(tile);
  if (action === 'delivers' && variantOf(tile) === event.grain) return 'home';
  return action === 'destroys' || action === 'opensGates' ? 'onto' : 'into';
}

function told(wording: Wording, event: PassEvent): string {
  const what = 'on' in event ? grainWords(event.on) : placeWords(event.place);
  return wording[verbOf(event)](grainWords(event.grain), what);
}

const EVENT_NAMES: Wording = {
  lands: (who, what) => l10n.t('{0} landing on {1}', who, what),
  home: (who) => l10n.t('{0} going home', who),
  onto: (who, what) => l10n.t('{0} going onto {1}', who, what),
  into: (who, what) => l10n.t('{0} entering {1}', who, what),
};

const CLAIMED: Readonly<Record<Exclude<Claim['kind'], 'before'>, Wording>> = {
  has: {
    lands: (who, what) => l10n.t('{0} must land on {1}', who, what),
    home: (who) => l10n.t('{0} must go home', who),
    onto: (who, what) => l10n.t('{0} must go onto {1}', who, what),
    into: (who, what) => l10n.t('{0} must enter {1}', who, what),
  },
  never: {
    lands: (who, what) => l10n.t('{0} must never land on {1}', who, what),
    home: (who) => l10n.t('{0} must never go home', who),
    onto: (who, what) => l10n.t('{0} must never go onto {1}', who, what),
    into: (who, what) => l10n.t('{0} must never enter {1}', who, what),
  },
  trap: {
    lands: (who, what) => l10n.t('A trap puts {0} on {1}', who, what),
    home: (who) => l10n.t('A trap sends {0} home', who),
    onto: (who, what) => l10n.t('A trap sends {0} onto {1}', who, what),
    into: (who, what) => l10n.t('A trap sends {0} into {1}', who, what),
  },
};

const BROKEN: typeof CLAIMED = {
  has: {
    lands: (who, what) => l10n.t('This win never puts {0} on {1}.', who, what),
    home: (who) => l10n.t('This win never sends {0} home.', who),
    onto: (who, what) => l10n.t('This win never sends {0} onto {1}.', who, what),
    into: (who, what) => l10n.t('This win never sends {0} into {1}.', who, what),
  },
  never: {
    lands: (who, what) => l10n.t('This win puts {0} on {1}.', who, what),
    home: (who) => l10n.t('This win sends {0} home.', who),
    onto: (who, what) => l10n.t('This win sends {0} onto {1}.', who, what),
    into: (who, what) => l10n.t('This win sends {0} into {1}.', who, what),
  },
  trap: {
    lands: (who, what) => l10n.t('No trap puts {0} on {1}.', who, what),
    home: (who) => l10n.t('No trap sends {0} home.', who),
    onto: (who, what) => l10n.t('No trap sends {0} onto {1}.', who, what),
    into: (who, what) => l10n.t('No trap sends {0} into {1}.', who, what),
  },
};

function areDeliveries(...events: PassEvent[]): boolean {
  return events.every((event) => verbOf(event) === 'home');
}

/** "Blue must land on red", with no full stop. */
export function claimWords(claim: Claim): string {
  if (claim.kind !== 'before') return capitalised(told(CLAIMED[claim.kind], claim.event));
  const { event, later } = claim;
  return capitalised(
    areDeliveries(event, later)
      ? l10n.t('{0} goes home before {1}', grainWords(event.grain), grainWords(later.grain))
      : l10n.t('{0} must come before {1}', told(EVENT_NAMES, event), told(EVENT_NAMES, later)),
  );
}

/** Why a claim is false: "This win never puts blue on red.", or for a `trap`, "No trap sends red home." */
export function counterexampleWords(claim: Claim): string {
  if (claim.kind !== 'before') return told(BROKEN[claim.kind], claim.event);
  const { event, later } = claim;
  // The first event may be missing, late, or in the same pass as the second.
  return areDeliveries(event, later)
    ? l10n.t('This win does not send {0} home before {1}.', grainWords(event.grain), grainWords(later.grain))
    : l10n.t('In this win, {0} does not come before {1}.', told(EVENT_NAMES, event), told(EVENT_NAMES, later));
}

/** What the last of these moves, a trap, makes happen. */
export function trapMoveWords(moves: string, event: PassEvent | undefined): string {
  const [at, move] = [moves.length, MOVE_TABLE[moves.slice(-1) as Move].noun()];
  if (!event) return l10n.t('At move {0} {1} leaves no way to win.', at, move);
  const wording: Wording = {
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
