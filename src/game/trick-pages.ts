import * as l10n from '@vscode/l10n';
import { eventText } from '../core/claims';
import { ALL_TRICKS, TRICK_TABLE } from '../core/tricks';
import type { CodexPage } from './codex';

/** For designers. A published game leaves them out, since they would give its levels away. */
export const TRICK_PAGES: readonly CodexPage[] = ALL_TRICKS.map((trick) => {
  const { name, sentence, claim, example } = TRICK_TABLE[trick];
  return {
    id: `trick-${trick}`,
    title: () => l10n.t('Trick: {0}', name()),
    rule: sentence,
    watch: () =>
      claim
        ? l10n.t('Every win of this board has it. Its id is {0}, and its claim is "{1}".', trick, eventText(claim))
        : l10n.t('On this board, sending a grain home too soon leaves no way to win. Its id is {0}.', trick),
    text: `x-demo: ${example[1]}\n\n${example[0].replaceAll('/', '\n')}`,
  };
});
