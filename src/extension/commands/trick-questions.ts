import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Board } from '../../core/board';
import { ALL_TRICKS, isRare, rareFirst, TRICK_TABLE, trickName, type Trick } from '../../core/tricks';
import { refusalOf, type GenerateOptions } from '../../design/generate/request';
import { parseLevel } from '../../format/parse';
import { momentsOf, pieceCellOf } from '../../analysis/tricks/tell';
import { occurrencesIn } from '../../engine/occurrences';
import { chamberShapes } from '../../scene/chamber';
import { DARK_PALETTE, LIGHT_PALETTE, type Palette } from '../../scene/palette';
import { svgOf } from '../../scene/svg';
import { viewOf } from '../../scene/view';
import { warn } from '../workbench/messages';
import { pickSeveral } from '../workbench/questions';

const ICON = { width: 64, height: 64 };

/** A list's icon is small, so it shows only the piece of the trick's example, or else the whole of that board. */
function pictureOf(trick: Trick, palette: Palette): vscode.Uri {
  const [rows, moves] = TRICK_TABLE[trick].example;
  const board: Board = parseLevel(rows.replaceAll('/', '\n')).level.board;
  const moment = momentsOf(trick, occurrencesIn(board, moves)).find(({ tile }) => tile !== undefined);
  const at = moment && pieceCellOf(moment);
  const centre = at ? { x: at.x + 0.5, y: at.y + 0.5 } : { x: board.width / 2, y: board.height / 2 };
  const projection = {
    screen: ICON,
    centre,
    angle: 0,
    scale: ICON.width / (at ? 1 : Math.max(board.width, board.height)),
  };
  const svg = svgOf(chamberShapes(board, viewOf(board, projection, palette)), projection);
  return vscode.Uri.from({ scheme: 'data', path: `image/svg+xml;base64,${btoa(svg)}` });
}

async function askTricks(among: readonly Trick[], title: string, placeHolder: string): Promise<Trick[] | undefined> {
  const items = rareFirst(among).map((trick) => ({
    trick,
    label: trickName(trick),
    description: isRare(trick) ? TRICK_TABLE[trick].sentence() : l10n.t('Basic: {0}', TRICK_TABLE[trick].sentence()),
    iconPath: { light: pictureOf(trick, LIGHT_PALETTE), dark: pictureOf(trick, DARK_PALETTE) },
  }));
  return (await pickSeveral(items, { title, placeHolder, matchOnDescription: true }))?.map(({ trick }) => trick);
}

/** Undefined if the designer leaves, or asks for what no level can have. */
export async function askForTricks(title: string): Promise<GenerateOptions | undefined> {
  const tricks = await askTricks(ALL_TRICKS, title, l10n.t('Each level needs all the tricks that you tick'));
  const others = ALL_TRICKS.filter((trick) => !tricks?.includes(trick));
  const without =
    tricks && (await askTricks(others, title, l10n.t('Tick any that no level may need, or just press Enter')));
  const refusal = without && refusalOf({ tricks, without });
  if (refusal) void warn(refusal);
  return without && !refusal ? { tricks, without } : undefined;
}
