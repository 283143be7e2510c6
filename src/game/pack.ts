import * as l10n from '@vscode/l10n';
import { withFullStop, withoutFullStop } from '../analysis/verdict/phrases';
import type { Analysis, Finding } from '../analysis/verdict/types';
import { amount } from '../core/amounts';
import { sentences } from '../core/words';
import { parsePackFile, type PackFile } from '../format/pack-file';
import { coverAmong } from '../format/pack-keys';
import { folderIn, nameIn, orderOfPlay } from '../format/pack-order';
import { parseLevel } from '../format/parse';
import type { Nudge } from './nudge';
import { folderProblems, partOut } from './pack-parts';
import type { FolderFault, PackRemark, PackSource } from './pack-source';

export interface PlayableLevel {
  readonly path: string;
  readonly text: string;
  /** The solver's, so its length is par. */
  readonly solution: string;
  readonly limit: number;
  readonly nudge?: Nudge;
}

export interface PlayableChapter {
  /** Empty for levels in the pack's own folder. */
  readonly title: string;
  readonly intro?: string;
  readonly tint?: string;
  readonly levels: readonly PlayableLevel[];
}

/** Plain JSON, in the order of play. It holds only the levels that can be played, and no empty chapter. */
export interface PlayablePack {
  readonly id?: string;
  /** Where an earlier edition may have kept its players' stars. */
  readonly formerId?: string;
  readonly title: string;
  readonly author?: string;
  readonly intro?: string;
  readonly ending?: string;
  readonly chaptersOpenInTurn: boolean;
  readonly openLevels?: number;
  readonly playOn?: boolean;
  /** The path of one of its levels. */
  readonly cover?: string;
  /** Its words are Grainfall's own, and so are translated. */
  readonly isCampaign?: boolean;
  readonly chapters: readonly PlayableChapter[];
}

export interface PreparedPack {
  readonly pack: PlayablePack;
  /** What cannot be played, and so stands in the way of publishing. */
  readonly refusals: readonly PackRemark[];
  readonly warnings: readonly PackRemark[];
  /** Drafts and the like, each with its reason. */
  readonly leftOut: readonly PackRemark[];
}

/** It is given only texts with no errors. */
export type AnalyseText = (text: string, path: string) => Analysis | Promise<Analysis>;

export type FindNudge = (text: string) => Promise<Nudge | undefined>;

interface Judgement {
  readonly file: string;
  readonly level?: PlayableLevel;
  readonly refusals: readonly string[];
  readonly warnings: readonly string[];
}

function sentenceOf({ message }: Finding): string {
  return withFullStop(withoutFullStop(message));
}

function refusalOf({ verdict, findings, bestWin }: Analysis): string {
  if (verdict === 'trivial') return l10n.t('The level is trivial: it is won with no move.');
  if (verdict !== 'unsolvable' && bestWin)
    return l10n.t(
      "The level has no proved par: it can be won in {0}, but the search ended before it ruled out a shorter win. Raise the solver's budget.",
      amount.moves(bestWin.length),
    );
  if (verdict !== 'unsolvable') return l10n.t('The level has no proved par: the search ended before it found a win.');
  const cause = findings.find(({ filter }) => filter === 'solvable');
  return sentences(l10n.t('The level is unsolvable.'), cause && sentenceOf(cause));
}

async function judge(
  { path, text, fault }: PackSource['levels'][number],
  analyse: AnalyseText,
  findNudge?: FindNudge,
): Promise<Judgement> {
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
    ...(verdict === 'weak' && !analysis.isExcused ? [sentences(l10n.t('The level is weak.'), ...weaknesses)] : []),
    ...faults.map(sentenceOf).filter((message) => !weaknesses.includes(message)),
  ];
  return {
    file: path,
    level: { path, text, solution, limit, ...(findNudge && { nudge: await findNudge(text) }) },
    refusals: [],
    warnings,
  };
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
    return { title, intro, tint: packFiles.get(folder)?.tint, levels };
  });
}

/** Solves and orders a folder's levels, and says of each file what is wrong with it or why it stays out. */
export async function preparePack(
  source: PackSource,
  analyse: AnalyseText,
  findNudge?: FindNudge,
): Promise<PreparedPack> {
  const { kept, leftOut } = partOut(source);
  const problems = folderProblems(source, kept);
  const packFiles = new Map(kept.packFiles.map(({ folder, text }) => [folder, parsePackFile(text).pack]));
  const inOrder = orderOfPlay(packFiles);
  const sorted = [...kept.levels].sort((first, second) => inOrder(first.path, second.path));
  const judged = await Promise.all(sorted.map((level) => judge(level, analyse, findNudge)));
  const remarks = (kind: 'refusals' | 'warnings', wanted: FolderFault['severity']): PackRemark[] => [
    ...problems.filter(({ severity }) => severity === wanted).map(({ file, at, message }) => ({ file, at, message })),
    ...judged.flatMap((each) => each[kind].map((message) => ({ file: each.file, message }))),
  ];
  const own = packFiles.get('') ?? {};
  const {
    id,
    formerId,
    title = source.name,
    author,
    intro,
    ending,
    chaptersOpenInTurn = false,
    openLevels,
    playOn,
  } = own;
  const levels = judged.flatMap(({ level }) => level ?? []);
  const cover =
    own.cover &&
    coverAmong(
      levels.map(({ path }) => path),
      own.cover,
    );
  const rules = { ...(openLevels && { openLevels }), ...(playOn && { playOn }), ...(cover && { cover }) };
  const empty = source.levels.length === 0 ? [{ file: '', message: l10n.t('The folder has no levels.') }] : [];
  return {
    pack: {
      id,
      formerId,
      title,
      author,
      intro,
      ending,
      chaptersOpenInTurn,
      ...rules,
      chapters: chaptersOf(levels, packFiles),
    },
    refusals: [...remarks('refusals', 'error'), ...empty],
    warnings: remarks('warnings', 'warning'),
    leftOut,
  };
}
