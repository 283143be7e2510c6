import { grainsNamed, placesNamed, type PassEvent } from '../../core/claims';
import { actionOf, FLOOR } from '../../core/tiles';
import type { Happening } from '../../solver/move-events';

export function isDelivery(event: PassEvent): boolean {
  return event.kind === 'enters' && 'tile' in event.place && actionOf(event.place.tile) === 'delivers';
}

/** How many of its grains are `any`. */
export function vagueness(event: PassEvent): number {
  return grainsNamed(event).filter((grain) => grain === 'any').length;
}

/** It names no place but a special tile. */
export function isNotable(event: PassEvent): boolean {
  return placesNamed(event).every((place) => 'tile' in place && place.tile !== FLOOR);
}

/** The notable events that name their grains: deliveries, other entries, then landings. */
export function tellingFirst(happenings: readonly Happening[]): Happening[] {
  const rank = ({ event }: Happening): number => (isDelivery(event) ? 0 : event.kind === 'enters' ? 1 : 2);
  return happenings
    .filter(({ event }) => isNotable(event) && vagueness(event) === 0)
    .sort((first, second) => rank(first) - rank(second));
}
