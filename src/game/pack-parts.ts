// Which files of a folder are in its game, and what is wrong with the folder apart from its levels.
import * as l10n from '@vscode/l10n';
import { leftOutByName, leftOutPart, whyLeftOut, type LeftOutReason } from '../format/left-out';
import { isUnreadField, PACK_FILE, parsePackFile, positionIn } from '../format/pack-file';
import { goneCover, goneEntries, namesUnder } from '../format/pack-order';
import { parseLevel } from '../format/parse';
import type { FolderFault, PackRemark, PackSource } from './pack-source';

export function packFilePath(folder: string): string {
  return folder ? `${folder}/${PACK_FILE}` : PACK_FILE;
}

/** A level that was asked for by itself is in, whatever its name. */
export function leftOutOf(source: PackSource, { path, text }: PackSource['levels'][number]): LeftOutReason | undefined {
  const byName = source.isOneLevel ? undefined : leftOutByName(path);
  return byName ?? (/draft/i.test(text) && parseLevel(text).level.role === 'draft' ? 'draft' : undefined);
}

/** A folder that stays out is named once, for all that is in it. */
export function partOut(source: PackSource): { kept: PackSource; leftOut: PackRemark[] } {
  const reasons = new Map<string, LeftOutReason>();
  const isKept = (path: string, reason: LeftOutReason | undefined): boolean => {
    if (reason) reasons.set(leftOutPart(path) ?? path, reason);
    return !reason;
  };
  const levels = source.levels.filter((level) => isKept(level.path, leftOutOf(source, level)));
  const packFiles = source.packFiles.filter(({ folder }) => isKept(folder, leftOutByName(folder)));
  const faults = source.faults?.filter(({ file }) => isKept(file, leftOutByName(file)));
  for (const file of source.conflictedPackFiles ?? []) isKept(file, leftOutByName(file));
  const leftOut = [...reasons].map(([file, reason]) => ({ file, message: whyLeftOut(reason) }));
  return { kept: { ...source, levels, packFiles, faults }, leftOut };
}

export interface FolderFinding extends FolderFault {
  /** It does not pass a check, though it may only be a warning. */
  readonly fallsShort: boolean;
}

/** `gfl check` and publishing both ask this, so that what passes the one is not refused by the other. */
export function folderProblems(source: PackSource, kept: PackSource): FolderFinding[] {
  // An entry of `order` that stays out of the game is not gone.
  const paths = [...source.levels.map(({ path }) => path), ...source.packFiles.map(({ folder }) => folder)];
  const inPackFiles = kept.packFiles.flatMap(({ folder, text }) => {
    const parsed = parsePackFile(text);
    const cover = folder
      ? []
      : goneCover(
          parsed,
          kept.levels.map(({ path }) => path),
        );
    return [...parsed.problems, ...goneEntries(parsed, namesUnder(folder, paths)), ...cover].map((problem) => ({
      file: packFilePath(folder),
      at: positionIn(text, problem.offset),
      severity: problem.severity,
      message: problem.message,
      fallsShort: problem.severity === 'error' || isUnreadField(problem),
    }));
  });
  const faults = [...(kept.faults ?? [])];
  if (kept.levels.length === 0 && source.levels.length > 0)
    faults.push({
      file: '',
      severity: 'error',
      message: l10n.t('Every level stays out of the game, so there is none to play.'),
    });
  return [...inPackFiles, ...faults.map((fault) => ({ ...fault, fallsShort: fault.severity === 'error' }))];
}
