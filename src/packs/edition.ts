// A pack made ready to publish, and all that there is to say of it.
import * as l10n from '@vscode/l10n';
import type { Analysis } from '../analysis/verdict/types';
import { commaList, figure, listed, sentences } from '../core/words';
import { editPackFile, PACK_FILE, parsePackFile, writtenKeys } from '../format/pack-file';
import { PACK_SWITCHES } from '../format/pack-keys';
import { folderIn, foldersAbove } from '../format/pack-order';
import { parseLevel } from '../format/parse';
import { MAYBE_COMMENT } from '../format/understood';
import { preparePack, type AnalyseText, type FindNudge, type PlayablePack, type PreparedPack } from '../game/pack';
import type { PackRemark, PackSource } from '../game/pack-source';
import { folderProblems, packFilePath, partOut } from '../game/pack-parts';
import { diagnose } from '../language/diagnostics';
import { freshId, idOfEdition, idWithoutOne } from './identity';
import { levelAsPack } from './published';

export interface Edition extends PreparedPack {
  readonly source: PackSource;
}

/** What `gfl check` says of a level beside its findings. What may be a comment is no bar to playing, only to publishing. */
function remarksOn(file: string, text: string, analysis: Analysis | undefined): (PackRemark & { code: string })[] {
  const findings = new Set(analysis?.findings);
  return diagnose(parseLevel(text), analysis)
    .filter(({ code, severity }) => code === MAYBE_COMMENT || severity === 'warning')
    .filter(({ finding }) => !finding || !findings.has(finding))
    .map(({ code, message, range }) => ({ file, code, message, at: range.start }));
}

/** The game shows a folder's title and intro above its own levels, and has one author and one ending. */
function unusedFields({ packFiles }: PackSource, paths: readonly string[]): PackRemark[] {
  const [inGame, chapters] = [new Set(foldersAbove(paths)), new Set(paths.map(folderIn))];
  return packFiles.flatMap(({ folder, text }) => {
    if (!folder || !inGame.has(folder)) return [];
    const { pack } = parsePackFile(text);
    const set = (...keys: (keyof typeof pack)[]): string =>
      listed(keys.filter((key) => pack[key]).map((key) => `"${key}"`));
    const [whole, heading] = [set('author', 'ending', 'cover', 'openLevels', ...PACK_SWITCHES), set('title', 'intro')];
    const messages = [
      whole && l10n.t('The game does not use {0} of a chapter, only of the whole pack.', whole),
      heading &&
        !chapters.has(folder) &&
        l10n.t('The game does not use {0} here, because this folder has no levels of its own.', heading),
    ];
    return messages.flatMap((message) => (message ? [{ file: packFilePath(folder), message }] : []));
  });
}

function ownPackFile({ packFiles }: PackSource): string | undefined {
  return packFiles.find(({ folder }) => folder === '')?.text;
}

function borrowedTitle(source: PackSource): PackRemark[] {
  const [{ name, isOneLevel, levels }, packFile] = [source, ownPackFile(source)];
  if (parsePackFile(packFile ?? '').pack.title) return [];
  if (isOneLevel) {
    const message = l10n.t('The level has no title, so players see its file\'s name, "{0}".', name);
    return [{ file: levels[0].path, message }];
  }
  const message = l10n.t(
    'The pack has no title, so players see its folder\'s name, "{0}". Set "title" in {1}.',
    name,
    PACK_FILE,
  );
  return [{ file: packFile === undefined ? '' : PACK_FILE, message }];
}

/** Version 0.1 did not read an id whose key is in capitals, and published the pack as one with none. */
function withFormerId(pack: PlayablePack, source: PackSource): PlayablePack {
  const packFile = ownPackFile(source) ?? '';
  if (!pack.id || pack.formerId || writtenKeys(packFile).includes('id')) return pack;
  return { ...pack, formerId: idWithoutOne(source.name, packFile) };
}

export async function prepareEdition(read: PackSource, analyse: AnalyseText, findNudge?: FindNudge): Promise<Edition> {
  const source = read.isOneLevel ? levelAsPack(read) : read;
  const analyses = new Map<string, Analysis>();
  const prepared = await preparePack(
    source,
    async (text, path) => {
      const analysis = await analyse(text, path);
      analyses.set(path, analysis);
      return analysis;
    },
    findNudge,
  );
  const { levels } = partOut(source).kept;
  const paths = levels.map(({ path }) => path);
  const remarks = levels.flatMap(({ path, text, fault }) => (fault ? [] : remarksOn(path, text, analyses.get(path))));
  const refusals = [...prepared.refusals, ...remarks.filter(({ code }) => code === MAYBE_COMMENT)];
  const warnings = [
    ...prepared.warnings,
    ...remarks.filter(({ code }) => code !== MAYBE_COMMENT),
    ...unusedFields(source, paths),
    ...(refusals.length > 0 ? [] : borrowedTitle(source)),
  ];
  return { ...prepared, pack: withFormerId(prepared.pack, source), source, refusals, warnings };
}

/** What the first publish writes to the pack file. Undefined where there is an id, or no pack file to hold one. */
export function firstIds({ pack, source }: Edition, lastPage: string): { id: string; formerId: string } | undefined {
  if (pack.id || source.isOneLevel) return undefined;
  const formerId = pack.formerId ?? idOfEdition(lastPage, pack) ?? idWithoutOne(source.name, ownPackFile(source) ?? '');
  return { id: freshId(pack.title), formerId };
}

/** Writing the ids may lay the pack file out afresh, so its warnings are placed again. */
export function withWrittenIds(edition: Edition, ids: { id: string; formerId?: string }): Edition {
  const text = editPackFile(ownPackFile(edition.source) ?? '', ids, ids.id);
  const packFiles = edition.source.packFiles.map((each) => (each.folder ? each : { ...each, text }));
  const source = { ...edition.source, packFiles };
  const isPlaced = ({ file, at }: PackRemark): boolean => file === PACK_FILE && at !== undefined;
  const warnings = [
    ...folderProblems(source, partOut(source).kept).filter(isPlaced),
    ...edition.warnings.filter((warning) => !isPlaced(warning)),
  ];
  return { ...edition, source, pack: { ...edition.pack, ...ids }, warnings };
}

export function idWritten(id: string): string {
  return l10n.t(
    'The pack now has the id "{0}" in {1}. Keep it, since players\' stars are saved under it.',
    id,
    PACK_FILE,
  );
}

/** The edition under the id that it had before, since a fresh one that is not kept would last for one edition. */
export function withUnwrittenId(edition: Edition, id: string): Edition {
  const message = l10n.t(
    'No id could be written to {0}, so the game has the id "{1}". Another pack of this name may share its stars.',
    PACK_FILE,
    id,
  );
  return { ...edition, pack: { ...edition.pack, id }, warnings: [...edition.warnings, { file: '', message }] };
}

/** What went in. */
export function editionSummary({ pack: { title, chapters } }: PreparedPack, file: string): string {
  const count = chapters.flatMap(({ levels }) => levels).length;
  const named = chapters.filter((chapter) => chapter.title);
  const sizes = named.map((chapter) =>
    l10n.t({
      message: '{0} ({1})',
      comment: ['A chapter and its number of levels'],
      args: [chapter.title, figure(chapter.levels.length)],
    }),
  );
  return sentences(
    count === 1
      ? l10n.t('Published "{0}" as {1}, with 1 level.', title, file)
      : l10n.t('Published "{0}" as {1}, with {2} levels.', title, file, figure(count)),
    named.length > 0 && l10n.t('Chapters: {0}.', commaList(sizes)),
  );
}

/** Each level that went in, in the order of play, by the title that players see. */
export function levelsIn({ pack }: PreparedPack): PackRemark[] {
  return pack.chapters.flatMap(({ levels }) =>
    levels.map(({ path, text }) => {
      const { title } = parseLevel(text).level;
      const message = title ? l10n.t('In the game as "{0}".', title) : l10n.t('In the game, with no title.');
      return { file: path, message };
    }),
  );
}
