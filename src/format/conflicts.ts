import * as l10n from '@vscode/l10n';
import type { ProblemList } from './problems';
import { rangeOn } from './text';

/**
 * Reports merge conflicts, and gives the lines with the markers and all but the first side blanked, so that a conflict
 * brings no other errors with it. Only `=======` proves one: the other markers are also rows of valves.
 */
export function withoutConflicts(lines: readonly string[], problems: ProblemList): readonly string[] {
  if (!lines.some(isDivider)) return lines;
  const result = [...lines];
  let opening = -1;
  let base = -1;
  let divider = -1;
  lines.forEach((text, line) => {
    if (text.startsWith('<<<<<<<')) opening = line;
    else if (text.startsWith('|||||||')) base = line;
    else if (isDivider(text)) {
      const message = l10n.t('This is a merge-conflict marker. Keep one side of the conflict and remove the markers.');
      for (const marker of opening < 0 ? [line] : [opening, line]) {
        problems.add('error', () => ({
          code: 'merge-conflict',
          message,
          range: rangeOn(marker, 0, lines[marker].length),
        }));
        result[marker] = '';
      }
      divider = base < 0 ? line : base;
      opening = base = -1;
    } else if (divider >= 0 && /^>{7}($| +\S*\w\w)/.test(text)) {
      result.fill('', divider, line + 1);
      divider = -1;
    }
  });
  return result;
}

function isDivider(text: string): boolean {
  return text.includes('=======') && text.trim() === '=======';
}
