import type * as vscode from 'vscode';
import { LiveLevel } from '../../editing/live-level';
import type { Pool } from '../../jobs/pool';
import { budgetFor } from '../workbench/settings';

/** The level in one of VS Code's documents, searched within the budget that is set for its file. */
export class OpenLevel extends LiveLevel<vscode.TextDocument> {
  constructor(document: vscode.TextDocument, pool: Pool, log: vscode.LogOutputChannel) {
    super(document, { affinity: document.uri.toString(), pool, log, budget: () => budgetFor(document.uri) });
  }
}
