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

export function problemLine(file: string, { range, severity, message }: Problem): string {
  return `${file}:${range.start.line + 1}:${range.start.character + 1}: ${severity}: ${message}`;
}
