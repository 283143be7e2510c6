import { Inflate, Z_OK } from 'pako';

// Every host has these, but this layer compiles without the types of any.
declare function atob(base64: string): string;
declare function btoa(binary: string): string;
declare const TextEncoder: new () => { encode(text: string): Uint8Array };
declare const TextDecoder: new (
  label: string,
  options: { fatal: boolean; ignoreBOM: boolean },
) => { decode(bytes: Uint8Array): string };

/** As zlib's `windowBits`. */
const HEADERS = { zlib: 15, gzip: 15 + 16 } as const;
export type Compression = keyof typeof HEADERS;

export function bytesOf(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

/** Undefined where the bytes are not UTF-8. A byte-order mark is kept. */
export function textOf(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

export function base64Of(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

function inflated(bytes: Uint8Array, compression: Compression, limit: number): Uint8Array {
  const inflater = new Inflate({ windowBits: HEADERS[compression] });
  let size = 0;
  inflater.onData = (chunk): void => {
    size += chunk.length;
    if (size > limit) throw new RangeError('Past the limit.');
    inflater.chunks.push(chunk);
  };
  inflater.push(bytes, true);
  if (!inflater.ended || inflater.err !== Z_OK) throw new Error('Damaged.');
  return inflater.result;
}

/** The bytes in base64 text. Inflating stops as soon as they pass the limit. */
export function unpacked(
  base64: string,
  compression: Compression | undefined,
  limit: number,
): Uint8Array | 'damaged' | 'too large' {
  try {
    const binary = atob(base64);
    const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
    if (compression) return inflated(bytes, compression, limit);
    return bytes.length > limit ? 'too large' : bytes;
  } catch (error) {
    return error instanceof RangeError ? 'too large' : 'damaged';
  }
}
