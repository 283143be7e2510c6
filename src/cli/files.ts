import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { getSystemErrorMap } from 'node:util';
import * as l10n from '@vscode/l10n';
import type { Board } from '../core/board';
import { FILE_TOO_LARGE, parseLevel, refusedLevel, type ParsedLevel } from '../format/parse';
import { isNotUnderstood } from '../format/understood';
import { LINE_BREAK, MAX_FILE_BYTES, rangeOn } from '../format/text';
import type { Problem } from '../format/types';
import { errorLine, Failure, FALLS_SHORT, problemLine, WRONG_CALL } from './output';
import type { Terminal } from './terminal';

export const STANDARD_INPUT = '-';

/** The commonest of the system's own words, which it gives only in English. */
const SYSTEM_WORDS: Readonly<Record<string, (() => string) | undefined>> = {
  ENOENT: () => l10n.t('no such file or directory'),
  EACCES: () => l10n.t('permission denied'),
  EEXIST: () => l10n.t('file already exists'),
  ENOTDIR: () => l10n.t('not a directory'),
  EISDIR: () => l10n.t('illegal operation on a directory'),
  ENOSPC: () => l10n.t('no space left on device'),
};

export function systemWords(cause: unknown): string {
  const { errno = 0, message } = cause as NodeJS.ErrnoException;
  const [code = '', words = message] = getSystemErrorMap().get(errno) ?? [];
  return SYSTEM_WORDS[code]?.() ?? words;
}

/** A path that the system would not open. */
export class Unreadable extends Failure {
  readonly problem: Problem;

  constructor(path: string, cause: unknown) {
    const message = l10n.t('Cannot be opened: {0}.', systemWords(cause));
    super([errorLine(message, path)], WRONG_CALL);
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
    message: l10n.t('The bytes here are not UTF-8. Save the file as UTF-8.'),
    range: rangeOn(lines.length - 1, lines[lines.length - 1].length),
  };
}

/** A pipe has no size, so reading stops once it is past the limit. */
async function textIn(stream: Readable, limit: number): Promise<string | Problem> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > limit) return FILE_TOO_LARGE;
    chunks.push(chunk);
  }
  const bytes = Buffer.concat(chunks);
  return isUtf8(bytes) ? new TextDecoder().decode(bytes) : notUtf8(bytes);
}

/** A file's text, or why it is refused. Throws `Unreadable`. */
export async function readText(file: string, limit = MAX_FILE_BYTES): Promise<string | Problem> {
  try {
    return (await stat(file)).size > limit ? FILE_TOO_LARGE : await textIn(createReadStream(file), limit);
  } catch (error) {
    throw new Unreadable(file, error);
  }
}

/** As `readText`, for a file that the call names, where `-` is standard input. */
export async function readInput(terminal: Terminal, file: string): Promise<string | Problem> {
  if (file !== STANDARD_INPUT) return readText(file);
  return textIn(terminal.streams.stdin, MAX_FILE_BYTES).catch((error: unknown) => {
    throw new Unreadable(file, error);
  });
}

export function refuseToRewriteInput(file: string): void {
  if (file === STANDARD_INPUT)
    throw new Failure([errorLine(l10n.t('--write needs a file, not standard input.'))], WRONG_CALL);
}

export function levelFrom(text: string | Problem): ParsedLevel {
  return typeof text === 'string' ? parseLevel(text) : refusedLevel(text);
}

/** For an aid to work on. It cannot keep a claim that was not understood, so that is said, and falls short. */
export async function levelToImprove(terminal: Terminal, file: string): Promise<ParsedLevel> {
  const parsed = levelFrom(await readInput(terminal, file));
  soundBoard(file, parsed);
  terminal.complain(parsed.problems.map((problem) => problemLine(file, problem)));
  if (parsed.problems.some(isNotUnderstood)) terminal.raiseStatus(FALLS_SHORT);
  return parsed;
}

/** Throws a `Failure` that lists the problems of a file with errors. */
export function soundBoard(file: string, { valid, level, problems }: ParsedLevel): Board {
  if (valid) return level.board;
  throw new Failure(
    problems.map((problem) => problemLine(file, problem)),
    FALLS_SHORT,
  );
}
