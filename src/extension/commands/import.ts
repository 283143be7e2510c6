import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import { pickOne } from '../workbench/questions';

/** One entry in the palette for all that can be brought in. */
export async function pickImport(): Promise<unknown> {
  const choices = [
    { label: l10n.t('Share code'), command: 'importShareCode' },
    { label: l10n.t('Playtest'), command: 'importPlaytest' },
    { label: l10n.t('Tiled map'), command: 'importTiledMap' },
    { label: l10n.t('Moving AI map'), command: 'importMovingAiMap' },
    { label: l10n.t('Progress in the game'), command: 'importProgress' },
  ];
  const chosen = await pickOne(choices, { placeHolder: l10n.t('What do you want to import?') });
  return chosen && vscode.commands.executeCommand(`grainfall.${chosen.command}`);
}
