import { GridSession, type GridTab, type WorkbenchRequest } from '../../src/editing/grid-session';
import type { LevelFile } from '../../src/editing/level-file';
import type { JobRunner } from '../../src/editing/level-search';
import { LiveLevel } from '../../src/editing/live-level';
import { applyTextEdits } from '../../src/format/text';
import type { Playtest } from '../../src/playtests/playtest';
import { packPlaytests } from '../../src/playtests/statistics';
import type { FromWebview } from '../../src/protocol/from-webview';
import type { GridAction, PageSettings, ToWebview } from '../../src/protocol/to-webview';
import { type Budget, DEFAULT_BUDGET } from '../../src/solver/budget';
import { asSent } from './as-sent';
import { HeldJobs } from './held-jobs';

export interface GridHostOptions {
  name?: string;
  /** Why the file may not be written. */
  readOnly?: string;
  budget?: Partial<Budget>;
  settings?: Partial<PageSettings>;
  /** Real workers. Without them, jobs wait for `settle`. */
  pool?: JobRunner;
  /** Hears what the extension would log or warn of. Without it, `deliver` and `settle` throw that. */
  onFailure?: (words: string) => void;
}

let hosts = 0;

/** The extension's side of a grid, on a document in memory. It runs in Node and in a page. */
export class GridHost {
  readonly level: LiveLevel;
  /** All that the page has posted. */
  readonly posted: FromWebview[] = [];
  /** What the page has asked of the workbench, of which there is none here. */
  readonly requests: WorkbenchRequest[] = [];

  private readonly failures: string[] = [];
  private readonly session: GridSession;
  private readonly heldJobs = new HeldJobs();
  private readonly document = { version: 1, getText: () => this.text };
  private readonly history: string[];
  private playtests: readonly Playtest[] = [];
  private place = 0;
  private lastTask = Promise.resolve();
  private receive?: (message: ToWebview) => void;

  constructor(
    text: string,
    private readonly options: GridHostOptions = {},
  ) {
    this.history = [text];
    this.level = new LiveLevel(this.document, {
      affinity: `grid ${++hosts}`,
      pool: options.pool ?? this.heldJobs,
      log: { error: (...parts) => this.fail(parts.join(' ')) },
      budget: () => ({ ...DEFAULT_BUDGET, ...options.budget }),
    });
    this.session = new GridSession(this.level, this.file(), this.tab());
  }

  /** Messages take a moment either way, so the page never hears an answer before its own call has returned. */
  readonly post = (message: FromWebview) => {
    const sent = asSent(message);
    this.posted.push(sent);
    queueMicrotask(() => void this.session.receive(sent));
  };

  /** A second call stands for a page that has been loaded again. */
  readonly listen = (receive: (message: ToWebview) => void) => {
    this.receive = receive;
  };

  get text() {
    return this.history[this.place];
  }

  /** Rises with every change to the text. */
  get version() {
    return this.document.version;
  }

  /** Replaces the text as one step of undo, as typing or a change on disk does. */
  retype(text: string) {
    this.history.splice(this.place + 1, Infinity, text);
    this.goTo(this.place + 1);
  }

  undo() {
    if (this.place > 0) this.goTo(this.place - 1);
  }

  redo() {
    if (this.place < this.history.length - 1) this.goTo(this.place + 1);
  }

  /** Replaces the playtests that the level's pack keeps, as an import does. */
  holdPlaytests(playtests: readonly Playtest[]) {
    this.playtests = playtests;
    this.session.refreshPlaytests();
  }

  /** What a command would ask of the grid. */
  act(action: GridAction) {
    this.session.act(action);
  }

  /** Writes every edit and delivers every message, but runs no held job. Throws if anything has failed. */
  async deliver() {
    // All of that work is promises, which end before any timer.
    await new Promise((resolve) => setTimeout(resolve));
    if (this.failures.length > 0) throw new Error(this.failures.splice(0).join('\n'));
  }

  /** As `deliver`, and runs each held job to its end, those that the answers lead to included. */
  async settle() {
    do await this.deliver();
    while (this.heldJobs.runNext());
  }

  private fail(words: string) {
    if (this.options.onFailure) this.options.onFailure(words);
    else this.failures.push(words);
  }

  private goTo(place: number) {
    this.place = place;
    this.document.version++;
    this.level.refresh();
  }

  private file(): LevelFile {
    return {
      name: this.options.name ?? 'a.gfl',
      isClosed: () => false,
      isUnsaved: () => this.place > 0,
      lastVersion: async () => ({ source: 'saved', text: this.history[0] }),
      whyReadOnly: () => this.options.readOnly,
      enqueue: (task) => {
        const done = this.lastTask.then(task);
        this.lastTask = done.catch(() => undefined);
        return done;
      },
      drained: () => this.lastTask,
      write: async (edits) => {
        this.retype(applyTextEdits(this.text, edits));
        return true;
      },
    };
  }

  private tab(): GridTab {
    return {
      isVisible: () => true,
      post: (message) => {
        const [sent, receive] = [asSent(message), this.receive];
        Promise.resolve()
          .then(() => receive?.(sent))
          .catch((error) => this.fail(`The page failed on "${sent.type}": ${error.stack}`));
      },
      settings: () => ({ fallSpeed: 1, ...this.options.settings }),
      playtests: async (level) => packPlaytests([{ ...level, file: this.file().name }], this.playtests).levels[0],
      request: (request) => void this.requests.push(request),
      warn: (words) => this.fail(words),
    };
  }
}
