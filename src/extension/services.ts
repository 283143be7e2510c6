import type * as vscode from 'vscode';
import type { Pool } from '../jobs/pool';
import type { WorkerAdapter } from '../jobs/types';
import type { DocumentEditQueues } from './documents/edit-queues';
import type { DesignObserver } from './game/design-observer';
import type { OpenLevels } from './documents/open-levels';
import type { ViewSwitcher } from './documents/view-switcher';
import type { LevelIndex } from './packs/open-index';
import type { PackFileStore } from './packs/pack-files';
import type { FileWatcher } from './packs/watcher';
import type { PlaytestStore } from './playtests/store';

/** What grids and commands share. */
export interface Services {
  readonly extensionUri: vscode.Uri;
  readonly storageUri: vscode.Uri;
  readonly workspaceState: vscode.Memento;
  /** For the extension's own failures, never for what is wrong with a level. */
  readonly log: vscode.LogOutputChannel;
  readonly pool: Pool;
  readonly exportWorkers: WorkerAdapter;
  readonly levels: OpenLevels;
  readonly edits: DocumentEditQueues;
  readonly watcher: FileWatcher;
  readonly index: LevelIndex;
  readonly packFiles: PackFileStore;
  readonly playtests: PlaytestStore;
  readonly switcher: ViewSwitcher;
  /** Opens a local page in the browser, on a system where VS Code cannot be trusted to. */
  readonly openPage?: (path: string) => Promise<void>;
  /** Editing works the same without it. */
  readonly observer?: DesignObserver;
}
