import * as l10n from '@vscode/l10n';
import type { Severity } from '../core/diagnostic';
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

export function labelled(severity: Severity, message: string): string {
  switch (severity) {
    case 'error':
      return l10n.t('error: {0}', message);
    case 'warning':
      return l10n.t('warning: {0}', message);
    case 'info':
      return l10n.t('info: {0}', message);
    case 'hint':
      return l10n.t('hint: {0}', message);
  }
}

export function errorLine(message: string, file?: string): string {
  return file === undefined ? labelled('error', message) : `${file}: ${labelled('error', message)}`;
}

export function warningLine(message: string, file: string): string {
  return `${file}: ${labelled('warning', message)}`;
}

export function problemLine(file: string, { range, severity, message }: Problem): string {
  return `${file}:${range.start.line + 1}:${range.start.character + 1}: ${labelled(severity, message)}`;
}
