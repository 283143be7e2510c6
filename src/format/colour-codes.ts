import * as l10n from '@vscode/l10n';
import type { ProblemList } from './problems';
import { rangeOn } from './text';

const ESCAPE = '\u001b';
const COLOUR_CODE = new RegExp(`${ESCAPE}\\[[\\d;]*[mK]`, 'g');

/** Reports a line that holds a terminal's colour codes, and says whether it does. */
export function reportColourCodes(text: string, line: number, problems: ProblemList): boolean {
  const start = text.includes(ESCAPE) ? text.search(COLOUR_CODE) : -1;
  if (start < 0) return false;
  const edits = [{ range: rangeOn(line, 0, text.length), newText: text.replace(COLOUR_CODE, '') }];
  problems.add('error', () => ({
    code: 'colour-codes',
    message: l10n.t(
      'This line holds terminal colour codes. Remove them, or save the text again with colour turned off.',
    ),
    range: rangeOn(line, start, text.length),
    fixes: [{ title: l10n.t('Remove the colour codes'), edits }],
  }));
  return true;
}
