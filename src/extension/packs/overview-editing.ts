import pLimit from 'p-limit';
import * as vscode from 'vscode';
import type { PackFile } from '../../format/pack-file';
import { foldersAbove, pathsUnder } from '../../format/pack-order';
import type { EditedText, PackDescription, PackRule } from '../../protocol/pack';
import type { PackFileStore } from './pack-files';

/** Keys typed within this time are written together. */
const TYPING_MILLISECONDS = 400;

/** Carries an overview's edits to the pack files in the order made, and tells it what the files then say. */
export class OverviewEditing {
  private readonly inTurn = pLimit(1);
  private typed: PackFile = {};
  private typedKeys = 0;
  private done = 0;

  constructor(
    private readonly store: PackFileStore,
    private readonly folder: () => vscode.Uri,
  ) {}

  /** Ends once every edit so far is written. */
  settled(): Promise<void> {
    return this.inTurn(() => undefined);
  }

  /** Call it when the page reloads, since a new page numbers its edits from zero. */
  restart(): Promise<void> {
    return this.inTurn(() => void (this.done = 0));
  }

  async type(field: EditedText, text: string): Promise<void> {
    this.typed = { ...this.typed, [field]: text.trim() };
    if (this.typedKeys++ > 0) return;
    await this.inTurn(async () => {
      await new Promise((resolve) => setTimeout(resolve, TYPING_MILLISECONDS));
      const { typed, typedKeys } = this;
      [this.typed, this.typedKeys] = [{}, 0];
      await this.store.edit(this.folder(), typed).finally(() => (this.done += typedKeys));
    });
  }

  async setRule(chapter: string, { key, value }: PackRule): Promise<void> {
    await this.inTurn(() =>
      this.store.edit(vscode.Uri.joinPath(this.folder(), chapter), { [key]: value }).finally(() => this.done++),
    );
  }

  async reorder(chapter: string, moved: string, before: string | undefined): Promise<void> {
    await this.inTurn(() =>
      this.store.reorder(vscode.Uri.joinPath(this.folder(), chapter), [moved], before).finally(() => this.done++),
    );
  }

  async description(paths: readonly string[]): Promise<PackDescription> {
    const editsDone = this.done;
    const read = await Promise.all(
      foldersAbove(paths).map(async (folder) => {
        const uri = vscode.Uri.joinPath(this.folder(), folder);
        const file = await this.store.files.get(uri);
        return file
          ? [{ folder, file, problems: await this.store.problemsOf(uri, file, pathsUnder(folder, paths)) }]
          : [];
      }),
    );
    const problems = read
      .flat()
      .flatMap(({ folder, problems }) => problems.map(({ severity, message }) => ({ folder, severity, message })));
    return { files: read.flat().map(({ folder, file }) => [folder, file.pack]), problems, editsDone };
  }
}
