import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import { MAX_SIDE } from '../../core/board';
import type { Size } from '../../core/geometry';
import { levelOf } from '../../core/level';
import { inEnglish } from '../../core/language';
import { printLevel } from '../../format/print';
import { MAZE_KINDS, mazeBoard, MIN_MAZE_SIDE, type MazeKind } from '../../paths/mazes';
import { askText, pickOne } from '../workbench/questions';
import { createLevel } from './new-level';

interface MazeRequest extends Size {
  readonly kind: MazeKind;
  readonly seed: string;
}

const sizeRule = (): string =>
  l10n.t('Give a width and a height from {0} to {1}, such as 100 × 100.', MIN_MAZE_SIDE, MAX_SIDE);
const offers = (): Record<MazeKind, vscode.QuickPickItem & { size: string }> => ({
  maze: {
    label: l10n.t('Maze'),
    detail: l10n.t('Winding corridors, with one way between any two cells'),
    size: '41 × 41',
  },
  field: {
    label: l10n.t('Random field'),
    detail: l10n.t('Scattered walls and mud, with many ways through'),
    size: '100 × 100',
  },
});

function isSide(side: unknown): boolean {
  return Number.isInteger(side) && Number(side) >= MIN_MAZE_SIDE && Number(side) <= MAX_SIDE;
}

/** One number is a square. */
function sizeIn(typed: string): Size | undefined {
  const match = /^(\d+)(?:(?:\s*(?:[x×*,]|by)\s*|\s+)(\d+))?$/i.exec(typed.normalize('NFKC').trim());
  const size = { width: Number(match?.[1]), height: Number(match?.[2] ?? match?.[1]) };
  return isSide(size.width) && isSide(size.height) ? size : undefined;
}

function checked(given: object): MazeRequest {
  const { kind = 'maze', width, height, seed = '1' } = given as Partial<MazeRequest>;
  if (!MAZE_KINDS.includes(kind)) throw new Error(l10n.t('The kind is "maze" or "field".'));
  if (!isSide(width) || !isSide(height)) throw new Error(sizeRule());
  return { kind, width: Number(width), height: Number(height), seed: String(seed) };
}

async function ask(): Promise<MazeRequest | undefined> {
  const items = MAZE_KINDS.map((choice) => ({ ...offers()[choice], choice }));
  const picked = await pickOne(items, { title: l10n.t('New Maze') });
  if (!picked) return undefined;
  const typed = await askText({
    title: l10n.t('New Maze'),
    prompt: l10n.t('Width × height, in cells.'),
    value: picked.size,
    validateInput: (text) => (sizeIn(text) ? undefined : sizeRule()),
  });
  const size = sizeIn(typed ?? '');
  if (!size) return undefined;
  const prompt = l10n.t('A seed, which is any text. The same seed and size give the same board.');
  const seed = await askText({ title: l10n.t('New Maze'), prompt, value: '1' });
  return seed === undefined ? undefined : { kind: picked.choice, ...size, seed: seed.trim() };
}

/** Returns the new file. Given `{ kind, width, height, seed }`, it asks nothing. */
export async function newMaze(given: unknown): Promise<vscode.Uri | undefined> {
  const request = typeof given === 'object' && given && !(given instanceof vscode.Uri) ? checked(given) : await ask();
  if (!request) return undefined;
  const { kind, width, height, seed } = request;
  const title = `${inEnglish(offers)[kind].label} ${width} × ${height}, seed ${seed}`;
  return createLevel(`${kind}.gfl`, printLevel(levelOf(mazeBoard(kind, { width, height }, seed), { title })));
}
