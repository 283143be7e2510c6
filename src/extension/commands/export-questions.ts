import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import { readMoves } from '../../core/moves';
import { formatOf, type ExportFormat } from '../../exports/types';
import { folderOf, levelName } from '../workbench/files';
import type { Services } from '../services';
import { askText, pickOne } from '../workbench/questions';
import { defaultFolder } from './new-level';
import { pickPlayback } from './preview-playthrough';

export const movesRule = (): string => l10n.t('The moves are R (clockwise), L (anticlockwise) and F (flip).');

interface Offer extends vscode.QuickPickItem {
  readonly format: ExportFormat;
  readonly moves?: 'picked' | 'typed';
}

const allOffers = (): Offer[] => [
  { format: 'png', label: l10n.t('PNG picture'), detail: l10n.t('The level as it is painted') },
  { format: 'svg', label: l10n.t('SVG picture'), detail: l10n.t('The same, sharp at any size') },
  {
    format: 'gif',
    moves: 'picked',
    label: l10n.t('GIF of a playthrough'),
    detail: l10n.t("A solution, a bot's game or a lucky run"),
  },
  { format: 'gif', moves: 'typed', label: l10n.t('GIF of your own moves'), detail: l10n.t('Any moves that you type') },
  {
    format: 'tmx',
    label: l10n.t('Tiled map as XML'),
    detail: l10n.t('With its tileset. It can be edited in Tiled and imported again'),
  },
  {
    format: 'tmj',
    label: l10n.t('Tiled map as JSON'),
    detail: l10n.t('The same, in the format that many game engines load'),
  },
];

export interface Answers {
  readonly to: vscode.Uri;
  readonly moves?: string;
  /** The save dialog has asked about overwriting this very file. */
  readonly isConfirmed: boolean;
}

async function typeMoves(): Promise<string | undefined> {
  const typed = await askText({
    title: l10n.t('Export'),
    prompt: l10n.t('The moves to play, or none for just the opening settle.'),
    placeHolder: 'RLF',
    validateInput: (text) => (readMoves(text) === undefined ? movesRule() : undefined),
  });
  return typed === undefined ? undefined : readMoves(typed);
}

function suggestion(level: vscode.Uri, format: ExportFormat): vscode.Uri | undefined {
  const folder = vscode.workspace.fs.isWritableFileSystem(level.scheme) ? folderOf(level) : defaultFolder();
  return folder && vscode.Uri.joinPath(folder, `${levelName(level)}.${format}`);
}

/** The extension that is typed decides the format. A name without one gets that of the choice. */
export async function askForExport(services: Services, level: vscode.Uri): Promise<Answers | undefined> {
  const offers = allOffers().map((offer) => ({ ...offer, description: `.${offer.format}` }));
  const offer = await pickOne(offers, { title: l10n.t('Export'), matchOnDescription: true });
  if (!offer) return undefined;
  const { format, label } = offer;
  let moves: string | undefined;
  if (offer.moves === 'typed') moves = await typeMoves();
  if (offer.moves === 'picked') moves = (await pickPlayback(services, level, l10n.t('Export')))?.moves;
  if (offer.moves && moves === undefined) return undefined;
  const to = await vscode.window.showSaveDialog({
    title: l10n.t('Export'),
    saveLabel: l10n.t('Export'),
    defaultUri: suggestion(level, format),
    filters: { [label]: [format] },
  });
  if (!to) return undefined;
  const isConfirmed = formatOf(to.path) !== undefined;
  return { to: isConfirmed ? to : to.with({ path: `${to.path}.${format}` }), moves, isConfirmed };
}
