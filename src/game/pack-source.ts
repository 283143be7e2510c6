import type { TextPosition } from '../format/types';

/** A folder as it was read. Paths are from that folder, with forward slashes. */
export interface PackSource {
  /** The folder's name, which is the title where no pack file gives one. */
  readonly name: string;
  /** In any order. `fault` says why a file could not be read, and its text is then empty. */
  readonly levels: readonly { readonly path: string; readonly text: string; readonly fault?: string }[];
  /** The pack's own has the empty folder. */
  readonly packFiles: readonly { readonly folder: string; readonly text: string }[];
  readonly conflictedPackFiles?: readonly string[];
  /** Folders, links and pack files that could not be read. */
  readonly faults?: readonly FolderFault[];
  /** The level was asked for by itself. */
  readonly isOneLevel?: boolean;
}

export interface PackRemark {
  /** The path of a level or a pack file; empty for the pack as a whole. */
  readonly file: string;
  readonly at?: TextPosition;
  readonly message: string;
}

export interface FolderFault extends PackRemark {
  readonly severity: 'error' | 'warning';
}
