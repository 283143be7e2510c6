import * as l10n from '@vscode/l10n';
import type { Analysis } from '../../analysis/verdict/types';

/** "Real puzzle, par 7", or the headline alone where there is no par to speak of. */
export function verdictLine({ headline, verdict, par }: Analysis): string {
  return par !== null && (verdict === 'puzzle' || verdict === 'weak')
    ? l10n.t('{0}, par {1}', headline, String(par))
    : headline;
}

/** A label or a message with its full stop. */
export function asSentence(text: string): string {
  return /[.?。？]$/.test(text) ? text : l10n.t({ message: '{0}.', comment: ['Ends a sentence'], args: [text] });
}
