import * as l10n from '@vscode/l10n';
import { withFullStop, withoutFullStop } from '../analysis/verdict/phrases';
import type { Analysis, Finding } from '../analysis/verdict/types';
import { sentences } from '../core/words';
import { PACK_FILE, parsePackFile, type PackFile, type PackProblem } from '../format/pack-file';
import { folderIn, goneEntries, nameIn, orderOfPlay } from '../format/pack-order';
import { parseLevel } from '../format/parse';

/** A folder as it was read. Paths are from that folder, with forward slashes. */
export interface PackSource {
  /** The folder's name, which is the title where no pack file gives one. */
  readonly name: string;
  /** In any order. `fault` says why a file could not be read, and its text is then empty. */
  readonly levels: readonly { readonly path: string; readonly text: string; readonly fault?: string }[];
  /** The pack's own has the empty folder. */
  readonly packFiles: readonly { readonly folder: string; readonly text: string }[];
}

export interface PlayableLevel {
  readonly path: string;
  readonly text: string;
  /** The solver's, so its length is par. */
  readonly solution: string;
  readonly limit: number;
}

export interface PlayableChapter {
  /** Empty for levels in the pack's own folder. */
  readonly title: string;
  readonly intro?: string;
  readonly levels: readonly PlayableLevel[];
}

/** Plain JSON, in the order of play. It holds only the levels that can be played, and no empty chapter. */
export interface PlayablePack {
  readonly id?: string;
  readonly title: string;
  readonly author?: string;
  readonly intro?: string;
  readonly ending?: string;
  readonly chaptersOpenInTurn: boolean;
  readonly chapters: readonly PlayableChapter[];
}

export interface PackRemark {
  /** The path of a level or a pack file; empty for the pack as a whole. */
  readonly file: string;
  readonly message: string;
}

export interface PreparedPack {
  readonly pack: PlayablePack;
  /** What cannot be played, and so stands in the way of publishing. */
  readonly refusals: readonly PackRemark[];
  readonly warnings: readonly PackRemark[];
}

/** It is given only texts with no errors. */
export type AnalyseText = (text: string, path: string) => Analysis | Promise<Analysis>;

interface Judgement {
  readonly file: string;
  readonly level?: PlayableLevel;
  readonly refusals: readonly string[];
  readonly warnings: readonly string[];
}

function sentenceOf({ message }: Finding): string {
  return withFullStop(withoutFullStop(message));
}

function refusalOf({ verdict, findings }: Analysis): string {
  if (verdict === 'trivial') return l10n.t('The level is trivial: it is won with no move.');
  if (verdict !== 'unsolvable') return l10n.t('The level has no proved par: the search ended before it found a win.');
  const cause = findings.find(({ filter }) => filter === 'solvable');
  return sentences(l10n.t('The level is unsolvable.'), cause && sentenceOf(cause));
}

async function judge({ path, text, fault }: PackSource['levels'][number], analyse: AnalyseText): Promise<Judgement> {
  const refused = (message: string): Judgement => ({ file: path, refusals: [message], warnings: [] });
  const { valid, problems } = parseLevel(text);
  if (fault !== undefined || !valid) {
    const cause = fault ?? problems.find(({ severity }) => severity === 'error')?.message;
    return refused(sentences(l10n.t('The level is invalid.'), cause ?? l10n.t('It has no board.')));
  }
  const analysis = await analyse(text, path);
  const { verdict, solution, limit, findings } = analysis;
  if (!solution || limit === null || solution.length > limit || verdict === 'trivial')
    return refused(refusalOf(analysis));
  const faults = findings.filter(({ severity }) => severity === 'error' || severity === 'warning');
  const weaknesses = faults.filter(({ filter }) => verdict === 'weak' && filter).map(sentenceOf);
  const warnings = [
    ...(verdict === 'weak' ? [sentences(l10n.t('The level is weak.'), ...weaknesses)] : []),
    ...faults.map(sentenceOf).filter((message) => !weaknesses.includes(message)),
  ];
  return { file: path, level: { path, text, solution, limit }, refusals: [], warnings };
}

/** What is wrong with one pack file, in itself and beside the files of its folder. */
export function packFileProblems(
  { levels, packFiles }: Pick<PackSource, 'packFiles'> & { levels: readonly { path: string }[] },
  { folder, text }: PackSource['packFiles'][number],
): PackProblem[] {
  const prefix = folder && `${folder}/`;
  const names = [...levels.map(({ path }) => path), ...packFiles.map((each) => each.folder)]
    .filter((path) => path.startsWith(prefix))
    .map((path) => path.slice(prefix.length).split('/')[0]);
  const parsed = parsePackFile(text);
  return [...parsed.problems, ...goneEntries(parsed, names)];
}

function readPackFiles(source: PackSource): (Judgement & { folder: string; pack: PackFile })[] {
  return source.packFiles.map(({ folder, text }) => {
    const problems = packFileProblems(source, { folder, text });
    const told = (wanted: string): string[] =>
      problems.filter(({ severity }) => severity === wanted).map(({ message }) => message);
    const file = folder ? `${folder}/${PACK_FILE}` : PACK_FILE;
    return { folder, pack: parsePackFile(text).pack, file, refusals: told('error'), warnings: told('warning') };
  });
}

/** Levels of one folder that follow each other make a chapter. */
function chaptersOf(levels: readonly PlayableLevel[], packFiles: ReadonlyMap<string, PackFile>): PlayableChapter[] {
  const runs: { folder: string; levels: PlayableLevel[] }[] = [];
  for (const level of levels) {
    const folder = folderIn(level.path);
    if (runs.at(-1)?.folder !== folder) runs.push({ folder, levels: [] });
    runs[runs.length - 1].levels.push(level);
  }
  return runs.map(({ folder, levels }) => {
    const { title = nameIn(folder), intro } = (folder && packFiles.get(folder)) || {};
    return { title, intro, levels };
  });
}

/** Solves and orders a folder's levels, and says of each file what is wrong with it. */
export async function preparePack(source: PackSource, analyse: AnalyseText): Promise<PreparedPack> {
  const read = readPackFiles(source);
  const packFiles = new Map(read.map(({ folder, pack }) => [folder, pack]));
  const inOrder = orderOfPlay(packFiles);
  const sorted = [...source.levels].sort((first, second) => inOrder(first.path, second.path));
  const judged = await Promise.all(sorted.map((level) => judge(level, analyse)));
  const remarks = (kind: 'refusals' | 'warnings'): PackRemark[] =>
    [...read, ...judged].flatMap((each) => each[kind].map((message) => ({ file: each.file, message })));
  const { id, title = source.name, author, intro, ending, chaptersOpenInTurn = false } = packFiles.get('') ?? {};
  const levels = judged.flatMap(({ level }) => level ?? []);
  const empty = sorted.length === 0 ? [{ file: '', message: l10n.t('The folder has no levels.') }] : [];
  return {
    pack: { id, title, author, intro, ending, chaptersOpenInTurn, chapters: chaptersOf(levels, packFiles) },
    refusals: [...remarks('refusals'), ...empty],
    warnings: remarks('warnings'),
  };
}
