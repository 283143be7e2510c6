import { folderIn } from '../../src/format/pack-order';

/** A folder of the pack. A level in it is given by its place in the whole pack. */
export interface OverviewChapter {
  readonly path: string;
  readonly entries: (number | OverviewChapter)[];
}

/** Every folder by its path, from the levels' paths in the order of play. The pack's own has the empty path. */
export function chaptersOf(paths: readonly string[]): ReadonlyMap<string, OverviewChapter> {
  const chapters = new Map<string, OverviewChapter>([['', { path: '', entries: [] }]]);
  const chapterAt = (path: string): OverviewChapter => {
    const known = chapters.get(path);
    if (known) return known;
    const chapter = { path, entries: [] };
    chapters.set(path, chapter);
    chapterAt(folderIn(path)).entries.push(chapter);
    return chapter;
  };
  paths.forEach((path, place) => chapterAt(folderIn(path)).entries.push(place));
  return chapters;
}
