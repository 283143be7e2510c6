import * as l10n from '@vscode/l10n';
import { trickNames } from '../../analysis/tricks/words';
import type { Analysis, ClaimCheck } from '../../analysis/verdict/types';
import { cellName } from '../../core/cells';
import { isClaimKey } from '../../core/claims';
import { pointName } from '../../core/geometry';
import { HEADER_KEYS, type Level } from '../../core/level';
import { rareFirst } from '../../core/tricks';
import { figure, listed, sentences } from '../../core/words';
import { headerValues } from '../../format/print';
import { isNotUnderstood } from '../../format/understood';
import type { BoardDiff, CellChange, Reshaping } from './boards';
import type { Judged, Version } from './types';

interface Said {
  readonly message: string;
}

export function cellWords(cell: CellChange): string {
  return l10n.t('{0}: {1} → {2}', pointName(cell), cellName(cell.before), cellName(cell.after));
}

function reshapingWords(reshaping: readonly Reshaping[]): string[] {
  const lines = (kind: 'insert' | 'remove', line: 'row' | 'column'): string =>
    listed(reshaping.flatMap((each) => (each.kind === kind && each.line === line ? String(each.at) : [])));
  const [newRows, newColumns] = [lines('insert', 'row'), lines('insert', 'column')];
  const [oldRows, oldColumns] = [lines('remove', 'row'), lines('remove', 'column')];
  const turns = {
    mirrorLeftRight: l10n.t('The board is mirrored left to right.'),
    mirrorTopBottom: l10n.t('The board is mirrored top to bottom.'),
    clockwise: l10n.t('The board is turned clockwise.'),
    anticlockwise: l10n.t('The board is turned anticlockwise.'),
  };
  return [
    ...reshaping.flatMap((each) => (each.kind === 'transform' ? turns[each.transform] : [])),
    newRows && l10n.t('A row is inserted at {0}.', newRows),
    oldRows && l10n.t('A row is removed at {0}.', oldRows),
    newColumns && l10n.t('A column is inserted at {0}.', newColumns),
    oldColumns && l10n.t('A column is removed at {0}.', oldColumns),
  ].filter(Boolean);
}

/** What was edited. The claims are told with their results. */
export function editWords({ reshaping, cells }: BoardDiff, before: Level, after: Level): string[] {
  const [old, fresh] = [headerValues(before), headerValues(after)];
  const none = l10n.t('(not set)');
  const header = HEADER_KEYS.filter((key) => old[key] !== fresh[key] && !isClaimKey(key)).map((key) =>
    l10n.t('{0}: {1} → {2}', key, old[key] ?? none, fresh[key] ?? none),
  );
  const board = reshapingWords(reshaping);
  if (cells.length > 0) board.push(l10n.t('Cells changed: {0}.', figure(cells.length)));
  return [...(board.length > 0 ? board : [l10n.t('The board is the same.')]), ...header];
}

function parWords({ analysis: { par, verdict } }: Judged): string {
  if (par !== null) return figure(par);
  return verdict === 'unsolvable' ? l10n.t('no win') : l10n.t('not proved');
}

function claimState({ words, state, counterexample }: ClaimCheck): string {
  if (state === 'holds') return l10n.t('Holds: {0}', words);
  if (state === 'skipped') return l10n.t('No win to test it on: {0}', words);
  if (state !== 'broken') return l10n.t('Not proved: {0}', words);
  return counterexample ? l10n.t('Broken by {0}: {1}', counterexample, words) : l10n.t('Broken: {0}', words);
}

function claimChanges(before: readonly ClaimCheck[], after: readonly ClaimCheck[]): string[] {
  const twinIn = (claims: readonly ClaimCheck[], { words }: ClaimCheck): ClaimCheck | undefined =>
    claims.find((each) => each.words === words);
  return [
    ...before.filter((claim) => !twinIn(after, claim)).map(({ words }) => l10n.t('Claim removed: {0}', words)),
    ...after.flatMap((claim) => {
      const old = twinIn(before, claim);
      if (!old) return sentences(l10n.t('A claim is new.'), claimState(claim));
      return old.state === claim.state ? [] : claimState(claim);
    }),
  ];
}

function trickChanges({ tricks: before }: Judged, { tricks: after }: Judged): string[] {
  if (!before || !after) return [l10n.t('The tricks are not compared: the budget ended first.')];
  const lost = before.filter((trick) => !after.includes(trick));
  const gained = after.filter((trick) => !before.includes(trick));
  if (lost.length + gained.length === 0) return [l10n.t('It needs the same tricks as before.')];
  return [
    ...(lost.length > 0 ? [l10n.t('No longer needs {0}.', trickNames(rareFirst(lost)))] : []),
    ...(gained.length > 0 ? [l10n.t('Now needs {0}.', trickNames(rareFirst(gained)))] : []),
  ];
}

function verdictChange(was: Analysis, now: Analysis): string {
  if (was.headline !== now.headline) return l10n.t('Verdict: {0} → {1}.', was.headline, now.headline);
  return now.verdict === 'unknown'
    ? l10n.t('The verdicts are not compared: the budget ended first.')
    : l10n.t('The verdict is the same: {0}.', now.headline);
}

function parChange(before: Judged, after: Judged): string {
  const [oldPar, par] = [parWords(before), parWords(after)];
  if (oldPar !== par) return l10n.t('Par: {0} → {1}.', oldPar, par);
  const isProved = after.analysis.par !== null || after.analysis.verdict === 'unsolvable';
  return isProved ? l10n.t('Par is the same: {0}.', par) : l10n.t('Par is proved for neither side.');
}

/** What is in one file's header and was not understood, and so is in no other sentence. */
export function unreadChanges(old: Version, fresh: Version): string[] {
  const unread = (version: Version): Said[] => version?.problems.filter(isNotUnderstood) ?? [];
  return problemChanges(unread(old), unread(fresh));
}

export function problemChanges(old: readonly Said[], fresh: readonly Said[]): string[] {
  const [before, after] = [old, fresh].map((problems) => problems.map(({ message }) => message));
  return [
    ...after.filter((message) => !before.includes(message)).map((message) => l10n.t('New problem: {0}', message)),
    ...before.filter((message) => !after.includes(message)).map((message) => l10n.t('Problem mended: {0}', message)),
  ];
}

/** What the edits do to the puzzle. */
export function effectWords(before: Judged, after: Judged, shortCut?: string): string[] {
  const [was, now] = [before.analysis, after.analysis];
  return [
    verdictChange(was, now),
    parChange(before, after),
    ...(shortCut ? [l10n.t('There is a new short cut: {0}.', shortCut)] : []),
    ...claimChanges(was.claims, now.claims),
    ...(now.verdict === 'unsolvable' && now.par === null ? [] : trickChanges(before, after)),
  ];
}

/** One side by itself, where the two cannot be compared. */
export function sideWords(side: 'old' | 'new', version: Version, judged?: Judged): string[] {
  const isOld = side === 'old';
  if (!version) return [isOld ? l10n.t('There is no old file.') : l10n.t('There is no new file.')];
  if (!judged) {
    const fault = version.problems.find(({ severity }) => severity === 'error')?.message;
    if (!fault) return [isOld ? l10n.t('The old file has no board.') : l10n.t('The new file has no board.')];
    return [sentences(isOld ? l10n.t('The old file has errors.') : l10n.t('The new file has errors.'), fault)];
  }
  const { analysis, tricks } = judged;
  const figures = [analysis.headline, parWords(judged)];
  return [
    isOld ? l10n.t('Before: {0}. Par: {1}.', ...figures) : l10n.t('After: {0}. Par: {1}.', ...figures),
    ...analysis.claims.map(claimState),
    ...(tricks?.length ? [l10n.t('Tricks: {0}.', trickNames(rareFirst(tricks)))] : []),
  ];
}
