// A typed array with memory of its own costs about as much to make as a whole move does to play, and the search of a
// small board makes dozens. So short ones are cut from a shared slab, which is freed once none of them is in use.

const SLAB_BYTES = 1 << 17;
const LONGEST_CUT = SLAB_BYTES / 8;
/** The engine keeps arrays up to this size among its ordinary objects, which is cheaper still. */
const SHORTEST_CUT = 64;

export interface ArrayKind<Items> {
  readonly BYTES_PER_ELEMENT: number;
  new (length: number): Items;
  new (buffer: ArrayBuffer, offset: number, length: number): Items;
}

let slab = new ArrayBuffer(0);
let used = SLAB_BYTES;

/** An array of zeros for a search's own use. Its `buffer` may hold others, so it is not for sending to another thread. */
export function zeros<Items>(Kind: ArrayKind<Items>, length: number): Items {
  const bytes = (length * Kind.BYTES_PER_ELEMENT + 7) & ~7;
  if (length > LONGEST_CUT || bytes > LONGEST_CUT || bytes <= SHORTEST_CUT) return new Kind(length);
  if (used + bytes > SLAB_BYTES) [slab, used] = [new ArrayBuffer(SLAB_BYTES), 0];
  used += bytes;
  return new Kind(slab, used - bytes, length);
}
