import * as l10n from '@vscode/l10n';
import { applyEdits, modify, parseTree, type Node, type ParseError } from 'jsonc-parser';
import { MAX_JSON_DEPTH, tooDeepAt } from './json-depth';
import { withOrder } from './pack-comments';
import { PACK_SWITCHES, PACK_TEXTS, spellingOf, whyUnread } from './pack-keys';
import { MAX_PROBLEMS } from './problems';
import { LINE_BREAK, quoted } from './text';
import type { TextPosition } from './types';

export const PACK_FILE = 'grainfall-pack.json';
export const PACK_FORMAT = 1;
export const MAX_PACK_FILE_BYTES = 1 << 20;

/** What a folder says of itself. An empty text counts as none. */
export interface PackFile extends Readonly<Partial<Record<(typeof PACK_TEXTS)[number], string>>> {
  /** Names of levels and subfolders, as the file spells them. */
  readonly order?: readonly string[];
  /** Each chapter opens once more than half of the one before is won. */
  readonly chaptersOpenInTurn?: boolean;
  /** How many unwon levels are open at once. All, unless it is given. */
  readonly openLevels?: number;
  /** A try may go past the limit, for no star. */
  readonly playOn?: boolean;
  /** The colour of this folder's levels in the game, as `#rrggbb`. */
  readonly tint?: string;
}

/** A stretch of the file's text. */
export interface Span {
  readonly offset: number;
  readonly length: number;
}

export interface PackProblem extends Span {
  readonly code: string;
  readonly severity: 'error' | 'warning';
  readonly message: string;
}

export interface ParsedPackFile {
  /** What could be read. */
  readonly pack: PackFile;
  /** Where each entry of `order` stands. */
  readonly orderSpans: readonly Span[];
  readonly coverSpan?: Span;
  /** A file with an error is never written to. */
  readonly problems: readonly PackProblem[];
}

/** Such a warning does not pass a check, since something that was typed is not in the game. */
export function isUnreadField({ code }: PackProblem): boolean {
  return code === 'pack-unknown-key' || code === 'pack-wrong-type';
}

export function positionIn(text: string, offset: number): TextPosition {
  const lines = text.slice(0, offset).split(LINE_BREAK);
  return { line: lines.length - 1, character: lines[lines.length - 1].length };
}

function treeOf(text: string, errors: ParseError[] = []): Node | undefined {
  return parseTree(text.replace(/^\ufeff/, ' '), errors, { allowTrailingComma: true, allowEmptyContent: true });
}

function keysOf(root: Node | undefined): Node[] {
  return root?.children?.flatMap(({ children }) => children?.[0] ?? []) ?? [];
}

/** As the file spells them. The text must have no error. */
export function writtenKeys(text: string): string[] {
  return keysOf(treeOf(text)).map(({ value }) => value as string);
}

function problemAt(
  { offset, length }: Span,
  code: string,
  severity: PackProblem['severity'],
  message: string,
): PackProblem {
  return { offset, length, code, severity, message };
}

function refused(span: Span, code: string, message: string): ParsedPackFile {
  return { pack: {}, orderSpans: [], problems: [problemAt(span, code, 'error', message)] };
}

/** Comments and trailing commas are allowed, as in VS Code's own files. A field of the wrong type is left out. */
export function parsePackFile(text: string): ParsedPackFile {
  const start = { offset: 0, length: 0 };
  if (text.length > MAX_PACK_FILE_BYTES)
    return refused(start, 'pack-too-large', l10n.t('A pack file has at most 1 MiB.'));
  // Writing it back would lose the letters that could not be read.
  const garbled = text.search(/[\0\ufffd]/);
  if (garbled >= 0)
    return refused({ offset: garbled, length: 1 }, 'pack-not-utf8', l10n.t('Save the pack file as UTF-8.'));
  const tooDeep = tooDeepAt(text.replace(/^\ufeff/, ' '));
  if (tooDeep !== undefined) {
    const message = l10n.t('A pack file nests its brackets at most {0} deep.', MAX_JSON_DEPTH);
    return refused({ offset: tooDeep, length: 1 }, 'pack-too-deep', message);
  }
  const errors: ParseError[] = [];
  const root = treeOf(text, errors);
  if (errors.length > 0) {
    const line = positionIn(text, errors[0].offset).line + 1;
    return refused(errors[0], 'pack-not-json', l10n.t('The pack file is not valid JSON at line {0}.', line));
  }
  if (root && root.type !== 'object')
    return refused(root, 'pack-not-json', l10n.t('A pack file holds one JSON object, in braces.'));

  const keys = keysOf(root);
  const seen = new Set<unknown>();
  const twice = keys.find(({ value }) => seen.size === seen.add(value).size);
  if (twice)
    return refused(twice, 'pack-duplicate-key', l10n.t('The pack file has {0} twice.', quoted(twice.value as string)));

  const fields = new Map(root?.children?.map(({ children: [key, value] = [] }) => [key.value as string, value]));
  const written = [...fields.keys()];
  const field = (key: string): Node | undefined => fields.get(spellingOf(key, written));
  const problems: PackProblem[] = [];
  for (const key of keys) {
    const message = problems.length < MAX_PROBLEMS && whyUnread(key.value as string, written);
    if (message) problems.push(problemAt(key, 'pack-unknown-key', 'warning', message));
  }
  const checked = (node: Node | undefined, type: Node['type'], message: string): Node | undefined => {
    if (!node || node.type === 'null') return undefined;
    if (node.type !== type && problems.length < MAX_PROBLEMS)
      problems.push(problemAt(node, 'pack-wrong-type', 'warning', message));
    return node.type === type ? node : undefined;
  };

  const format = field('format');
  if (format && Number(format.value) > PACK_FORMAT) {
    const message = l10n.t(
      'This pack file is of format {0}. Update Grainfall Level Editor to use it.',
      Number(format.value),
    );
    return refused(format, 'pack-newer-format', message);
  }
  checked(format, 'number', l10n.t('"format" takes a number, so it is left out.'));
  const pack: { -readonly [Key in keyof PackFile]: PackFile[Key] } = {};
  for (const key of PACK_TEXTS) {
    const node = checked(field(key), 'string', l10n.t('"{0}" takes a text in quotes, so it is left out.', key));
    const value = (node?.value as string | undefined)?.trim();
    if (value) pack[key] = value;
  }
  for (const key of PACK_SWITCHES) {
    const node = checked(field(key), 'boolean', l10n.t('"{0}" is true or false, so it is left out.', key));
    if (node) pack[key] = node.value as boolean;
  }
  const notCount = l10n.t('"openLevels" takes a whole number from 1, so it is left out.');
  const open = checked(field('openLevels'), 'number', notCount);
  if (open && Number.isInteger(open.value) && open.value >= 1) pack.openLevels = open.value as number;
  else if (open) problems.push(problemAt(open, 'pack-wrong-type', 'warning', notCount));
  const notColour = l10n.t('"tint" takes a colour such as "#3b82c4", so it is left out.');
  const tint = checked(field('tint'), 'string', notColour);
  const digits = tint && /^#?([\da-f]{3}|[\da-f]{6})$/.exec((tint.value as string).trim().toLowerCase())?.[1];
  if (digits) pack.tint = `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
  else if (tint?.value) problems.push(problemAt(tint, 'pack-wrong-type', 'warning', notColour));
  const notNames = l10n.t('"order" is a list of names in quotes, so this is left out.');
  const list = checked(field('order'), 'array', notNames);
  const entries = (list?.children ?? []).flatMap((entry) => checked(entry, 'string', notNames) ?? []);
  if (list) pack.order = entries.map(({ value }) => value as string);
  const spanOf = ({ offset, length }: Span): Span => ({ offset, length });
  const cover = field('cover');
  return { pack, orderSpans: entries.map(spanOf), ...(cover && { coverSpan: spanOf(cover) }), problems };
}

/** "not-yet-5f2c". `salt` is a few random letters or digits. */
export function packIdOf(name: string, salt: string): string {
  return [...(name.toLowerCase().match(/[a-z0-9]+/g) ?? ['pack']).slice(0, 5), salt].join('-');
}

/**
 * The text with these fields set, and the rest of it as it was; an undefined field is taken out. A file that has no id
 * is given `id`. The text must have no error.
 */
export function editPackFile(text: string, changes: PackFile, id: string): string {
  const isNew = text.trim() === '';
  const fields = { ...(isNew && { format: PACK_FORMAT }), ...(!parsePackFile(text).pack.id && { id }), ...changes };
  const indent = /^[ \t]+/m.exec(text)?.[0] ?? '  ';
  const formattingOptions = { insertSpaces: indent[0] === ' ', tabSize: indent.length };
  const written = writtenKeys(text);
  return Object.entries(fields).reduce(
    (before, [key, value]) =>
      (key === 'order' && changes.order && withOrder(before, spellingOf(key, written), changes.order, indent)) ||
      applyEdits(before, modify(before, [spellingOf(key, written)], value, { formattingOptions })),
    isNew ? '{}\n' : text,
  );
}
