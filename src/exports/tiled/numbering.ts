// How a tileset numbers the pieces: ours, or the one that a designer has made of it.
import { SPELLINGS } from '../../format/scan';
import { tilesetDocument, type TilesetDocument } from './documents';
import { LOCK } from './model';
import { inTileset, tilesetOf } from './read';
import { COLUMNS, IMAGE_NAME, PIECES, TILE_PIXELS, type TilesetEntry } from './tileset';

export interface Numbering {
  /** Local tile ids. */
  readonly ids: ReadonlyMap<TilesetEntry, number>;
  readonly tileSize: { readonly tilewidth: number; readonly tileheight: number };
  /** Whether it cuts up our image as we do, so that the two go together. */
  readonly isLaidOutAsOurs: boolean;
}

export const OUR_NUMBERING: Numbering = {
  ids: new Map(PIECES.map((piece, id) => [piece, id])),
  tileSize: { tilewidth: TILE_PIXELS, tileheight: TILE_PIXELS },
  isLaidOutAsOurs: true,
};

/** Where several tiles stand for one piece, the first is used. */
function idsOf(document: TilesetDocument): Map<TilesetEntry, number> {
  const ids = new Map<TilesetEntry, number>();
  for (const [id, text] of tilesetOf(document).pieces) {
    const piece = text.trim() === LOCK ? LOCK : SPELLINGS.get(text.trim());
    if (piece !== undefined && !ids.has(piece)) ids.set(piece, id);
  }
  return ids;
}

/** Throws `Unconvertible`. */
export function numberingOf(name: string, text: string): Numbering {
  const document = inTileset(name, () => tilesetDocument(text));
  const { image, columns, margin, spacing } = document;
  const [tilewidth, tileheight] = [document.tilewidth || TILE_PIXELS, document.tileheight || TILE_PIXELS];
  const ids = idsOf(document);
  const isOurGrid =
    tilewidth === TILE_PIXELS && tileheight === TILE_PIXELS && columns === COLUMNS && !margin && !spacing;
  const isLaidOutAsOurs = image === IMAGE_NAME && isOurGrid && [...ids].every(([piece, id]) => PIECES[id] === piece);
  return { ids, tileSize: { tilewidth, tileheight }, isLaidOutAsOurs };
}
