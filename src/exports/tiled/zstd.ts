import { Decompress } from 'fzstd';

const MAGIC = [0x28, 0xb5, 0x2f, 0xfd];
const REPEATED_BYTE = 1;

/** The blocks of the first frame, without its header. Each block costs a pass over the window, so they are counted. */
function blocksOf(frame: Uint8Array, maxBlocks: number): Uint8Array | undefined {
  if (MAGIC.some((byte, index) => frame[index] !== byte)) return undefined;
  const flags = frame[4];
  const isOneSegment = (flags >> 5) & 1;
  const start = 6 - isOneSegment + [0, 1, 2, 4][flags & 3] + [isOneSegment, 2, 4, 8][flags >> 6];
  for (let end = start, count = 0; count < maxBlocks && end + 3 <= frame.length; count++) {
    const header = frame[end] | (frame[end + 1] << 8) | (frame[end + 2] << 16);
    end += 3 + (((header >> 1) & 3) === REPEATED_BYTE ? 1 : header >> 3);
    if (header & 1) return frame.subarray(start, end);
  }
  return undefined;
}

/** Undefined unless the Zstandard frame holds exactly `size` bytes. */
export function unzstd(frame: Uint8Array, size: number): Uint8Array | undefined {
  const blocks = blocksOf(frame, 16 + size / 4096);
  if (!blocks) return undefined;
  const bytes = new Uint8Array(size);
  let filled = 0;
  const stream = new Decompress((block) => {
    // This throws as soon as a block passes the end.
    bytes.set(block, filled);
    filled += block.length;
  });
  // fzstd allocates the window that a header asks for, up to 2 GB. This header asks for no more than can be needed.
  const window = Math.max(0, Math.ceil(Math.log2(size)) - 10) << 3;
  try {
    stream.push(Uint8Array.of(...MAGIC, 0, window));
    stream.push(blocks, true);
  } catch {
    return undefined;
  }
  return filled === size ? bytes : undefined;
}
