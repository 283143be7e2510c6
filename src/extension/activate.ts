import * as vscode from 'vscode';
import { Pool } from '../jobs/pool';
import type { WorkerAdapter } from '../jobs/types';
import { registerCodeActions } from './verdicts/code-actions';
import { registerCommands } from './commands/register';
import { Diagnostics } from './verdicts/diagnostics';
import { DocumentEditQueues } from './documents/edit-queues';
import { DesignObserver } from './game/design-observer';
import { GamePanel } from './game/game';
import { PackGames } from './game/pack-games';
import { openStore } from './game/saved-progress';
import { GridProvider } from './grid/provider';
import { registerLanguage } from './language/register';
import { OpenLevels } from './documents/open-levels';
import { openIndex } from './packs/open-index';
import { FileWatcher } from './packs/watcher';
import { PackFileStore } from './packs/pack-files';
import { Packs } from './packs/packs';
import { PlaytestStore } from './playtests/store';
import type { Services } from './services';
import { StatusBar } from './verdicts/status-bar';
import { publishVerdicts } from './verdicts/verdict-context';
import { ViewSwitcher } from './documents/view-switcher';
import { chooseLanguage } from './workbench/language';

/** All of activation but the making of workers and the opening of a page, in which the two hosts differ. */
export async function activateWith(
  context: vscode.ExtensionContext,
  adapterFor: (script: string) => WorkerAdapter,
  openPage?: Services['openPage'],
): Promise<void> {
  const { extensionUri, globalStorageUri, globalState, subscriptions } = context;
  subscriptions.push(await chooseLanguage(extensionUri));
  const log = vscode.window.createOutputChannel('Grainfall', { log: true });
  const pool = new Pool(adapterFor('worker.js'));
  const levels = new OpenLevels(pool, log);
  const edits = new DocumentEditQueues();
  const switcher = new ViewSwitcher(edits);
  const store = openStore(globalState, log);
  const observer = new DesignObserver(store, levels);
  const watcher = new FileWatcher();
  const index = openIndex({ pool, levels, log, watcher }, subscriptions);
  const packFiles = new PackFileStore(watcher, log);
  const playtests = new PlaytestStore(watcher, packFiles, index.verdicts, log);
  const services: Services = {
    extensionUri,
    storageUri: globalStorageUri,
    workspaceState: context.workspaceState,
    log,
    pool,
    exportWorkers: adapterFor('export-worker.js'),
    levels,
    edits,
    watcher,
    index,
    packFiles,
    playtests,
    switcher,
    openPage,
    observer,
  };
  const game = new GamePanel(services, store, globalState);
  const packGames = new PackGames(services, globalState);
  const grids = new GridProvider(services);
  const diagnostics = new Diagnostics(levels);
  const packs = new Packs(services, diagnostics, grids, packGames);
  subscriptions.push(
    registerCommands(services, grids, { ...game.commands, ...packs.commands }),
    registerCodeActions(levels),
    registerLanguage(levels),
    new StatusBar(levels),
    publishVerdicts(levels),
    packs,
    watcher,
    diagnostics,
    game,
    packGames,
    observer,
    grids,
    switcher,
    edits,
    levels,
    pool,
    log,
  );
}
