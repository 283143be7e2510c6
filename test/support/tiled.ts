import { deflateSync, gzipSync } from 'node:zlib';
import { finish } from '../../src/core/work';
import { exportLevel } from '../../src/exports/export';
import { levelOfMap } from '../../src/exports/tiled/level';
import { readMap } from '../../src/exports/tiled/read';

const decode = (bytes: Uint8Array) => Buffer.from(bytes).toString();

export function exported(text: string, format: 'tmx' | 'tmj' = 'tmx') {
  const { bytes, companions } = finish(exportLevel({ format, text }));
  return { map: decode(bytes), companions };
}

export function imported(map: string, tilesets: Record<string, string>) {
  return finish(levelOfMap(finish(readMap(map)), new Map(Object.entries(tilesets))));
}

/** Rewrites each layer of a `.tmx` that is in CSV. */
export function withLayers(tmx: string, rewrite: (ids: number[], layer: number) => string) {
  let layer = 0;
  return tmx.replace(/<data encoding="csv">([^]*?)<\/data>/g, (_, csv) => rewrite(csv.split(',').map(Number), layer++));
}

const base64 = (compression: string, pack: (bytes: Buffer) => Buffer) => (ids: number[]) => {
  const text = pack(Buffer.from(Uint32Array.from(ids).buffer)).toString('base64');
  return `<data encoding="base64"${compression && ` compression="${compression}"`}>\n  ${text}\n</data>`;
};

/** One raw block, since Node 20 cannot compress with Zstandard. The fixtures hold what Tiled compressed. */
function zstdFrame(bytes: Buffer) {
  const header = Buffer.from('28b52ffda000000000000000', 'hex');
  header.writeUInt32LE(bytes.length, 5);
  header.writeUIntLE(bytes.length * 8 + 1, 9, 3);
  return Buffer.concat([header, bytes]);
}

export const LAYER_FORMATS = {
  csv: (ids: number[]) => `<data encoding="csv">${ids}</data>`,
  xml: (ids: number[]) => `<data>${ids.map((id) => (id ? `<tile gid="${id}"/>` : '<tile/>')).join('')}</data>`,
  base64: base64('', (bytes) => bytes),
  zlib: base64('zlib', deflateSync),
  gzip: base64('gzip', gzipSync),
  zstd: base64('zstd', zstdFrame),
};

/** A `.tsx` with its tiles in the opposite order, and Windows line endings. */
export function rearranged(tsx: string) {
  const last = tsx.match(/<tile /g)!.length - 1;
  return tsx.replace(/(?<=<tile id=")\d+/g, (id) => `${last - Number(id)}`).replaceAll('\n', '\r\n');
}

/** Gives the nth cell of each row, on the layer of tiles, the nth of Tiled's eight flips. */
export function withEveryFlip(tmx: string) {
  return withLayers(tmx, (ids, layer) =>
    LAYER_FORMATS.csv(ids.map((id, index) => (layer === 0 ? id + (index % 8) * 2 ** 29 : id))),
  );
}
