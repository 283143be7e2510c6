const { compare } = new Intl.Collator('en', { numeric: true });

export function folderIn(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

export function nameIn(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** As people count: 2 before 10, and `level.gfl` before `level-2.gfl`. */
export function compareNames(first: string, second: string): number {
  const stem = (name: string): string => name.replace(/\.gfl$/i, '');
  return compare(stem(first), stem(second)) || Number(first > second) - Number(first < second);
}

/** The order of play: a folder's own levels, then each folder in it. */
export function comparePaths(first: string, second: string): number {
  const [ours, theirs] = [first.split('/'), second.split('/')];
  let depth = 0;
  while (depth < ours.length - 1 && depth < theirs.length - 1 && ours[depth] === theirs[depth]) depth++;
  const foldersLast = Number(depth < ours.length - 1) - Number(depth < theirs.length - 1);
  return foldersLast || compareNames(ours[depth], theirs[depth]);
}
