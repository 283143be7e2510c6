import { normalize, sep } from 'node:path';
import type { Severity } from '../core/diagnostic';
import { printable } from '../format/text';
import { titled, verdictWord, type Report } from './check-file';

const COMMANDS: Record<Severity, string> = { error: 'error', warning: 'warning', info: 'notice', hint: 'notice' };

/**
 * One of GitHub's workflow commands. A runner takes any line of a log for a possible command, so a title or file name
 * is only ever printed escaped, inside one of these.
 */
export function annotation(
  severity: Severity,
  path: string,
  message: string,
  details: Record<string, string | number> = {},
): string {
  const properties = Object.entries({ file: normalize(path).replaceAll(sep, '/'), ...details }).map(
    ([name, value]) => `${name}=${String(value).replace(/[%\r\n:,]/g, encodeURIComponent)}`,
  );
  // The log shows the message alone, so it names the file too.
  const text = printable(`${path}: ${message}`).replaceAll('%', '%25');
  return `::${COMMANDS[severity]} ${properties.join(',')}::${text}`;
}

export function asAnnotations({ file, title, analysis: { verdict }, diagnostics }: Report): string[] {
  const heading = titled(verdictWord(verdict), title);
  return diagnostics.map(({ severity, message, range: { start } }) =>
    annotation(severity, file, message, { line: start.line + 1, col: start.character + 1, title: heading }),
  );
}
