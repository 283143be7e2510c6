import { join } from 'node:path';
import * as l10n from '@vscode/l10n';
import { LevelAnalysis } from '../analysis/level-analysis';
import { trickNames } from '../analysis/tricks/words';
import type { Budget } from '../analysis/verdict/types';
import type { Trick } from '../core/tricks';
import { sentences } from '../core/words';
import { finish } from '../core/work';
import { parsePackFile } from '../format/pack-file';
import { orderOfPlay } from '../format/pack-order';
import { parseLevel } from '../format/parse';
import { isNotUnderstood } from '../format/understood';
import { folderProblems, partOut } from '../game/pack-parts';
import type { PackSource } from '../game/pack-source';
import { packTricksOf, trickAdvice, type LevelTricks } from '../packs/pack-tricks';
import type { FormatFlag } from './options';
import { errorLine, FALLS_SHORT, problemLine, WRONG_CALL } from './output';
import { checkingBar } from './progress';
import { readPack, remarkLine } from './read-pack';
import type { Terminal } from './terminal';

function tricksOf(
  terminal: Terminal,
  folder: string,
  { path, text, fault }: PackSource['levels'][number],
  budget: Budget,
): LevelTricks {
  const { level, valid, problems } = parseLevel(text);
  const file = join(folder, path);
  const unread = problems.filter(isNotUnderstood);
  terminal.complain(fault ? [errorLine(fault, file)] : unread.map((problem) => problemLine(file, problem)));
  if (!valid || unread.length > 0) terminal.raiseStatus(FALLS_SHORT);
  if (!valid) return { path, tricks: [], hasWin: false };
  const analysis = new LevelAnalysis(level, budget);
  const hasWin = finish(analysis.idea()) !== undefined;
  analysis.renew();
  const { found, areAll } = finish(analysis.tricks());
  return { path, tricks: areAll ? found : null, hasWin, role: level.role };
}

function levelLine(file: string, { tricks, hasWin }: LevelTricks, fresh: readonly Trick[] | null): string {
  if (!tricks) return l10n.t('{0}: not proved: the budget ended first.', file);
  if (!hasWin) return l10n.t('{0}: no win to explain.', file);
  if (tricks.length === 0) return l10n.t('{0}: no trick.', file);
  return sentences(
    l10n.t('{0}: {1}.', file, trickNames(tricks)),
    !!fresh?.length && l10n.t('New: {0}.', trickNames(fresh)),
  );
}

/** The tricks of each level in the order of play, and advice on them. */
export async function explainPack(
  terminal: Terminal,
  folder: string,
  budget: Budget,
  format: FormatFlag['format'],
): Promise<void> {
  const { source } = await readPack(folder);
  const { kept, leftOut } = partOut(source);
  const problems = folderProblems(source, kept);
  terminal.complain([
    ...problems.map((each) => remarkLine(folder, each.severity, each)),
    ...leftOut.map((each) => remarkLine(folder, 'info', each)),
  ]);
  if (problems.some(({ fallsShort }) => fallsShort)) terminal.raiseStatus(FALLS_SHORT);
  if (source.levels.length === 0) {
    terminal.complain([errorLine(l10n.t('This folder holds no .gfl files.'), folder)]);
    return terminal.raiseStatus(WRONG_CALL);
  }
  const compare = orderOfPlay(new Map(kept.packFiles.map((each) => [each.folder, parsePackFile(each.text).pack])));
  const bar = checkingBar(terminal);
  bar.start(kept.levels.length, 0);
  const levels = kept.levels
    .toSorted((first, second) => compare(first.path, second.path))
    .map((level, index) => (bar.update(index), tricksOf(terminal, folder, level, budget)));
  bar.stop();

  const pack = packTricksOf(levels);
  const files = levels.map(({ path }) => join(folder, path));
  const firstUnproved = levels.findIndex(({ tricks }) => !tricks);
  const fresh = pack.fresh.map((tricks, level) =>
    !levels[level].tricks || (firstUnproved >= 0 && level > firstUnproved && tricks.length > 0) ? null : tricks,
  );
  const advice = trickAdvice(pack).map(({ sentence, levels: named, tricks }) => {
    const parts = [...named.map((level) => files[level]), tricks];
    return { level: named[0], text: sentence.replace(/\{(\d)\}/g, (_, index: string) => parts[Number(index)]) };
  });
  if (format === 'json')
    return terminal.printJson(
      levels.map(({ tricks }, level) => ({
        file: files[level],
        tricks,
        newTricks: fresh[level],
        advice: advice.flatMap((each) => (each.level === level ? each.text : [])),
      })),
    );
  terminal.print([
    ...levels.map((each, level) => levelLine(files[level], each, fresh[level])),
    ...(advice.length > 0 ? ['', ...advice.map(({ text }) => text)] : []),
  ]);
}
