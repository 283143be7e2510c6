// What the command line and the extension need to know of exports. It loads no library: the work is done in workers.
import * as l10n from '@vscode/l10n';
import { listed } from '../core/words';

export const EXPORT_FORMATS = ['png', 'svg', 'gif', 'tmx', 'tmj'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** The tileset that the maps of a folder share, by their format. */
export const TILESET_NAMES = { tmx: 'grainfall-tiles.tsx', tmj: 'grainfall-tiles.tsj' } as const;

export const THEMES = ['dark', 'light'] as const;
export const MAX_CELL_SIZE = 256;

/** Room for the largest board, as Tiled writes it without compression. */
export const MAX_TILED_BYTES = 32 * 1024 * 1024;

export function tiledTooLarge(): string {
  return l10n.t('This file is past the limit of 32 MiB. In Tiled, choose a compressed layer format.');
}

export interface PictureOptions {
  readonly theme?: (typeof THEMES)[number];
  /** Pixels to a cell. Without it, the picture is a handy size. */
  readonly cellSize?: number;
}

export interface ExportRequest extends PictureOptions {
  readonly format: ExportFormat;
  /** The text of a level without errors. */
  readonly text: string;
  /** What a GIF plays: a clean string of `R L F`. Without it, a shortest solution. */
  readonly moves?: string;
  /** The tileset that is already in a map's folder. */
  readonly tileset?: { readonly name: string; readonly text: string };
}

/** A file that lies beside an export, and is the same for every level. It never replaces one that is there. */
export interface Companion {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface Exported {
  readonly bytes: Uint8Array;
  readonly companions: readonly Companion[];
}

export interface Imported {
  readonly text: string;
  /** What was left out. */
  readonly notes: readonly string[];
}

/** Why a file cannot be converted. Its message is for the designer. */
export class Unconvertible extends Error {}

/** An `Unconvertible` as plain data, since an error loses its class on the way from a worker. */
export interface ExportRefusal {
  readonly refusal: string;
}

/** In lower case, without its dot. */
export function extensionOf(name: string): string {
  return /\.(\w+)$/.exec(name)?.[1].toLowerCase() ?? '';
}

export function formatOf(name: string): ExportFormat | undefined {
  return EXPORT_FORMATS.find((format) => format === extensionOf(name));
}

/** ".png, .svg or .gif". */
export function extensionsListed(extensions: readonly string[]): string {
  return listed(
    extensions.map((extension) => `.${extension}`),
    'or',
  );
}
