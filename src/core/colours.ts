import { COLOURS, mix, type Colour } from './grains';

/** A set of colours, with the bit `1 << colour` for each. */
export type Colours = number;

export function colourSet(colours: readonly Colour[]): Colours {
  return colours.reduce<Colours>((set, colour) => set | (1 << colour), 0);
}

export const EVERY_COLOUR = colourSet(COLOURS);

export function coloursIn(colours: Colours): Colour[] {
  return COLOURS.filter((colour) => colours & (1 << colour));
}

/** What a grain could merge into with one of these partners. */
export function mergesOf(colour: Colour, partners: Colours): Colours {
  let merged = 0;
  for (const partner of COLOURS) if (partners & (1 << partner)) merged |= 1 << mix(colour, partner);
  return merged & EVERY_COLOUR;
}

/** Every colour that a grain could come to have, among these dyes and with these partners to meet on a mixer. */
export function futuresOf(colour: Colour, dyes: Colours, partners: Colours): Colours {
  const dyed = (1 << colour) | dyes;
  return coloursIn(dyed).reduce((all, each) => all | mergesOf(each, partners), dyed);
}
