// What Show Changes compares a level with.
import * as vscode from 'vscode';
import type { LastVersion } from '../../design/diff/since';
import { readText, statOf } from '../workbench/files';

/** The little that is used of the built-in Git extension's API. */
interface Repository {
  readonly state: { readonly HEAD?: { readonly commit?: string }; readonly onDidChange: vscode.Event<void> };
  show(ref: string, path: string): Promise<string>;
}

interface Git {
  readonly enabled: boolean;
  getAPI(version: 1): { getRepository(uri: vscode.Uri): Repository | null };
}

async function repositoryOf(uri: vscode.Uri): Promise<Repository | undefined> {
  const git = await vscode.extensions.getExtension<Git>('vscode.git')?.activate();
  return (git?.enabled && git.getAPI(1).getRepository(uri)) || undefined;
}

/** Once it has been read, it reports each save and each commit, either of which may outdate it. */
export class LastVersionOf implements vscode.Disposable {
  private watch?: vscode.Disposable;

  constructor(
    private readonly document: vscode.TextDocument,
    private readonly outdated: () => void,
  ) {}

  /** The last commit's text or, for a file that is in none, the saved one. */
  async read(): Promise<LastVersion> {
    const { uri } = this.document;
    const repository = await repositoryOf(uri);
    this.follow(repository);
    const committed = await repository?.show('HEAD', uri.fsPath).catch(() => undefined);
    if (committed !== undefined) return { source: 'commit', text: committed };
    return { source: 'saved', text: (await statOf(uri)) && (await readText(uri)) };
  }

  dispose(): void {
    this.watch?.dispose();
  }

  private follow(repository?: Repository): void {
    const commit = repository?.state.HEAD?.commit;
    const watches = [
      vscode.workspace.onDidSaveTextDocument((saved) => saved === this.document && this.outdated()),
      repository?.state.onDidChange(() => repository.state.HEAD?.commit !== commit && this.outdated()),
    ];
    this.dispose();
    this.watch = vscode.Disposable.from(...watches.filter((watch) => watch !== undefined));
  }
}
