import * as l10n from '@vscode/l10n';

/**
 * Words of a level or chapter that comes with Grainfall, in the spoken language. scripts/lib/messages.mjs takes these
 * messages from the campaign's files. A user's own pack is never translated.
 */
export function builtInWords(
  field: 'title' | 'hint' | 'intro' | 'outro',
  english: string,
  owner: 'level' | 'chapter' = 'level',
): string {
  const message = { message: english, comment: [`The ${field} of a campaign ${owner}`] };
  return l10n.t(message);
}
