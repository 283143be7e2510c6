import { LINE_BREAK, printable } from '../format/text';
import type { Problem } from '../format/types';

export const FALLS_SHORT = 1;
export const WRONG_CALL = 2;

/** Ends a command with these lines on standard error. */
export class Failure extends Error {
  constructor(
    readonly lines: readonly string[],
    readonly status: number,
  ) {
    super(lines.join('\n'));
  }
}

/** The gravest status of a run is the one that it ends with. */
export function raiseStatus(status: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), status);
}

function terminalText(lines: readonly string[]): string {
  return lines.map((line) => `${printable(line)}\n`).join('');
}

export function print(lines: readonly string[]): void {
  process.stdout.write(terminalText(lines));
}

/** A terminal gets control characters spelt out. A pipe or a file gets the text exactly. */
export function printFile(text: string): void {
  if (process.stdout.isTTY) print(text.trimEnd().split(LINE_BREAK));
  else process.stdout.write(text);
}

export function complain(lines: readonly string[]): void {
  process.stderr.write(terminalText(lines));
}

/** `JSON.stringify` leaves some control characters as they are, so those are escaped here. */
export function printJson(value: unknown): void {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  process.stdout.write(`${JSON.stringify(value).replace(/[\p{Cc}\p{Bidi_Control}]/gu, escape)}\n`);
}

export function problemLine(file: string, { range, severity, message }: Problem): string {
  return `${file}:${range.start.line + 1}:${range.start.character + 1}: ${severity}: ${message}`;
}
