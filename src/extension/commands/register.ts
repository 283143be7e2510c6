import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import type { Point } from '../../core/geometry';
import type { GridAction } from '../../protocol/to-webview';
import { reportFailure } from '../../editing/failures';
import type { GridProvider } from '../grid/provider';
import { plainText } from '../workbench/plain-text';
import type { Services } from '../services';
import { checkLevel } from './check-level';
import { exportLevel } from './export';
import { pickImport } from './import';
import { importMovingAiMap } from './import-map';
import { importTiledMap } from './import-tiled';
import { generateLevels, generateMoreLike } from './generate';
import { newMaze } from './new-maze';
import { openExample } from './open-example';
import { searchFurther } from './search-further';
import { copyShareCode, importShareCode } from './share-codes';
import { showChanges } from './show-changes';
import { pickPlayback } from './preview-playthrough';
import { onLevel, onSavedLevel } from './target';

type Command = (...parameters: unknown[]) => Promise<unknown>;

function isPoint(value: unknown): value is Point {
  const point = value as Partial<Point> | undefined;
  return Number.isInteger(point?.x) && Number.isInteger(point?.y);
}

function commandTable(services: Services, grids: GridProvider): Record<string, Command> {
  const show = (target: unknown, action: GridAction): Promise<unknown> =>
    onSavedLevel(services, target, (uri) => grids.show(uri, action));
  const inPathLab = async (created: Promise<vscode.Uri | undefined>): Promise<unknown> => {
    const uri = await created;
    if (uri) await grids.show(uri, { kind: 'pathLab' });
    return uri;
  };
  return {
    newMaze: (request) => inPathLab(newMaze(request)),
    importMovingAiMap: (map) => inPathLab(importMovingAiMap(map)),
    importTiledMap: (map, options) => importTiledMap(services, map, options),
    export: (target, options) => onLevel(services, target, (uri) => exportLevel(services, uri, options)),
    generate: (folder) => generateLevels(services, folder, () => show(undefined, { kind: 'aid', aid: 'fillIn' })),
    moreLikeThis: (target) => onLevel(services, target, (uri) => generateMoreLike(services, uri)),
    openExample: () => openExample(services),
    checkLevel: (target) => onLevel(services, target, (uri) => checkLevel(services, uri)),
    searchFurther: (target) => onLevel(services, target, (uri) => searchFurther(services, uri)),
    previewPlaythrough: (target, id) =>
      onSavedLevel(services, target, async (uri) => {
        const playback = typeof id === 'string' ? id : (await pickPlayback(services, uri))?.id;
        if (playback !== undefined) await grids.show(uri, { kind: 'watch', playback });
      }),
    playLevel: (target) => show(target, { kind: 'play' }),
    repair: (target) => show(target, { kind: 'aid', aid: 'repair' }),
    makeHarder: (target) => show(target, { kind: 'aid', aid: 'harder' }),
    strip: (target) => show(target, { kind: 'aid', aid: 'strip' }),
    variations: (target) => show(target, { kind: 'variations' }),
    showChanges: (target) => showChanges(target, (level) => show(level, { kind: 'showChanges' })),
    import: pickImport,
    toggleWhatIf: (target) => show(target, { kind: 'toggleWhatIf' }),
    previewPath: (target) => show(target, { kind: 'previewPath' }),
    openAsText: (target) => onLevel(services, target, (uri) => services.switcher.switchTo('text', uri)),
    openAsGrid: (target) => onSavedLevel(services, target, (uri) => services.switcher.switchTo('grid', uri)),
    copyShareCode: (target) =>
      onLevel(services, target, async (uri) => {
        const code = await copyShareCode(services, uri);
        if (code) services.observer?.did({ type: 'share' });
        return code;
      }),
    importShareCode: (code) => importShareCode(typeof code === 'string' ? code : undefined),
    showInGrid: (target, cell) => {
      if (!isPoint(cell)) throw new Error(l10n.t('It needs a file and a cell.'));
      return show(target, { kind: 'revealCell', cell: { x: cell.x, y: cell.y } });
    },
  };
}

export function registerCommands(
  services: Services,
  grids: GridProvider,
  others: Record<string, Command>,
): vscode.Disposable {
  const registrations = Object.entries<Command>({ ...commandTable(services, grids), ...others }).map(
    ([name, command]) =>
      vscode.commands.registerCommand(`grainfall.${name}`, async (...parameters: unknown[]) => {
        try {
          return await command(...parameters);
        } catch (error) {
          // VS Code shows what a command throws.
          throw new Error(plainText(reportFailure(services.log, 'The command', error)), { cause: error });
        }
      }),
  );
  return vscode.Disposable.from(...registrations);
}
