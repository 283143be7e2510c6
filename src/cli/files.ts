import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import type { Board } from '../core/board';
import { FILE_TOO_LARGE, parseLevel, refusedLevel, type ParsedLevel } from '../format/parse';
import { LINE_BREAK, MAX_FILE_BYTES, rangeOn } from '../format/text';
import type { Problem } from '../format/types';
import { Failure, FALLS_SHORT, problemLine, WRONG_CALL } from './output';
import type { Terminal } from './terminal';

export function systemWords(cause: unknown): string {
  const { errno = 0, message } = cause as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** A path that the system would not open. */
export class Unreadable extends Failure {
  readonly problem: Problem;

  constructor(path: string, cause: unknown) {
    const message = `Cannot be opened: ${systemWords(cause)}.`;
    super([`${path}: error: ${message}`], WRONG_CALL);
    this.problem = { code: 'unreadable', severity: 'error', message, range: rangeOn(0, 0) };
  }
}

function notUtf8(bytes: Buffer): Problem {
  const mended = Buffer.from(bytes.toString());
  const firstBad = mended.findIndex((byte, index) => byte !== bytes[index]);
  const lines = new TextDecoder().decode(bytes.subarray(0, firstBad), { stream: true }).split(LINE_BREAK);
  return {
    code: 'not-utf8',
    severity: 'error',
    message: 'The bytes here are not UTF-8. Save the file as UTF-8.',
    range: rangeOn(lines.length - 1, lines[lines.length - 1].length),
  };
}

/** A file's text, or why it is refused. Throws `Unreadable`. */
export async function readText(file: string, limit = MAX_FILE_BYTES): Promise<string | Problem> {
  const chunks: Buffer[] = [];
  try {
    if ((await stat(file)).size > limit) return FILE_TOO_LARGE;
    // A pipe has no size, so reading stops one byte past the limit.
    for await (const chunk of createReadStream(file, { end: limit })) chunks.push(chunk as Buffer);
  } catch (error) {
    throw new Unreadable(file, error);
  }
  const bytes = Buffer.concat(chunks);
  if (bytes.length > limit) return FILE_TOO_LARGE;
  return isUtf8(bytes) ? new TextDecoder().decode(bytes) : notUtf8(bytes);
}

export function levelFrom(text: string | Problem): ParsedLevel {
  return typeof text === 'string' ? parseLevel(text) : refusedLevel(text);
}

/** Throws a `Failure` that lists the problems of a file with errors. */
export function soundBoard(file: string, { valid, level, problems }: ParsedLevel): Board {
  if (valid) return level.board;
  throw new Failure(
    problems.map((problem) => problemLine(file, problem)),
    FALLS_SHORT,
  );
}

/**
 * The path itself or, for a folder, the `.gfl` files under it by name. Hidden entries, `node_modules` and links to
 * folders are passed over. A folder that cannot be listed comes back as it is, so that reading it reports the cause.
 */
async function levelFiles(path: string): Promise<string[]> {
  const entries = await readdir(path, { withFileTypes: true }).catch(() => undefined);
  if (!entries) return [path];
  const found: string[][] = [];
  for (const entry of entries.sort((first, second) => (first.name < second.name ? -1 : 1))) {
    if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
    if (entry.isDirectory()) found.push(await levelFiles(join(path, entry.name)));
    else if (/\.gfl$/i.test(entry.name)) found.push([join(path, entry.name)]);
  }
  return found.flat();
}

/** The files that the paths of a call name. A folder with none is reported as a wrong call. */
export async function* eachLevelFile(terminal: Terminal, paths: readonly string[]): AsyncGenerator<string> {
  for (const path of paths) {
    const files = await levelFiles(path);
    if (files.length === 0) {
      terminal.complain([`${path}: error: This folder holds no .gfl files.`]);
      terminal.raiseStatus(WRONG_CALL);
    }
    yield* files;
  }
}
