import * as l10n from '@vscode/l10n';

/**
 * The title or hint of a level that comes with Grainfall, in the spoken language. scripts/lib/messages.mjs takes these
 * messages from the campaign's files. A user's own level is never translated.
 */
export function builtInWords(field: 'title' | 'hint', english: string): string {
  const message = { message: english, comment: [`The ${field} of a campaign level`] };
  return l10n.t(message);
}
