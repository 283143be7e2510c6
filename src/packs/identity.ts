// The id under which a pack's players keep their stars.
import * as v from 'valibot';
import { packIdOf, parsePackFile, writtenKeys } from '../format/pack-file';
import type { PlayablePack } from '../game/pack';
import { idByName } from './published';

// Every host has it, but this layer compiles without the types of any.
declare const crypto: { randomUUID(): string };

/** An existing file that is larger is not read for its id. */
export const MAX_PAGE_BYTES = 64 << 20;

const EDITION = v.object({
  id: v.string(),
  chapters: v.array(v.object({ levels: v.array(v.object({ path: v.string() })) })),
});

export function freshId(title: string): string {
  return packIdOf(title, crypto.randomUUID().slice(0, 8));
}

/** What version 0.1 published a folder with no id as. It read keys in lower case only. */
export function idWithoutOne(folderName: string, packFile: string): string {
  const [{ pack }, keys] = [parsePackFile(packFile), writtenKeys(packFile)];
  const [title = folderName, author] = (['title', 'author'] as const).map((key) =>
    keys.includes(key) ? pack[key] : undefined,
  );
  return idByName({ title, author });
}

/** The id in a published page, if that is an edition of this pack. */
export function idOfEdition(page: string, pack: PlayablePack): string | undefined {
  const paths = new Set(pack.chapters.flatMap(({ levels }) => levels.map(({ path }) => path)));
  try {
    const data = /<script type="application\/json" id="pack">([^<]*)/.exec(page)?.[1] ?? '';
    const { id, chapters } = v.parse(EDITION, JSON.parse(data));
    return chapters.some(({ levels }) => levels.some(({ path }) => paths.has(path))) ? id : undefined;
  } catch {
    return undefined;
  }
}
