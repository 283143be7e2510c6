import * as l10n from '@vscode/l10n';
import { amount } from '../../../core/amounts';
import { capitalised, figure, listed } from '../../../core/words';
import { botHabit, movesAllowed, spelt, statements } from '../phrases';
import { botWinsInTime, limitOf, type Proved } from '../proved';
import type { Finding } from '../types';
import { eased, stateOf, type QualityRule } from './filter';

const MAX_OTHER_BOTS_NAMED = 4;
const WEIGHT = 0.2;

/** One finding however many bots win, led by the quickest. */
function botFinding(proved: Proved): Finding {
  const wins = botWinsInTime(proved);
  const quickest = wins.reduce((best, win) => (win.moves.length < best.moves.length ? win : best));
  const limit = limitOf(proved);
  const count = quickest.moves.length;
  const habit = capitalised(botHabit(quickest.bot));
  const win =
    limit === undefined
      ? l10n.t('{0} wins in {1}', habit, amount.moves(count))
      : l10n.t('{0} wins in {1} of {2}', habit, figure(count), movesAllowed(limit));
  const others = [...new Set(wins.map(({ bot }) => bot))].filter((bot) => bot !== quickest.bot).map(spelt);
  const rest =
    others.length > MAX_OTHER_BOTS_NAMED
      ? l10n.t('So does repeating any of {0} other patterns', others.length)
      : l10n.t('So does repeating {0}', listed(others, 'or'));
  return {
    code: 'bot-wins',
    severity: 'warning',
    filter: 'bots',
    message: statements(win, others.length > 0 && rest),
    key: 'bots',
    moves: quickest.moves,
    playback: `bot-${quickest.bot}`,
  };
}

function allPlayed(proved: Proved): boolean {
  return proved.botsPlayedFor >= (limitOf(proved) ?? Infinity);
}

/** No pattern of moves wins by being repeated. */
export const BOTS: QualityRule<'bots'> = {
  id: 'bots',
  label: () => l10n.t('No bot wins'),
  failedLabel: () => l10n.t('A bot wins'),
  keys: ['bots', 'limit'],
  subject: () => l10n.t('the bots'),
  name: () => l10n.t({ message: 'bots', comment: ['A filter of the generator'] }),
  demand: () => l10n.t('It asks for no win for a bot.'),
  penalty: (_, { winningBots }) => 5 * (winningBots?.length ?? 0),
  state: (proved) => stateOf(botWinsInTime(proved).length > 0, proved.solution !== undefined && allPlayed(proved)),
  figures: (proved) => ({ winningBots: allPlayed(proved) ? botWinsInTime(proved).map(({ bot }) => bot) : null }),
  figure(proved) {
    const { length } = botWinsInTime(proved);
    if (length === 0) return '';
    return length === 1 ? l10n.t('1 bot wins') : l10n.t('{0} bots win', figure(length));
  },
  finding: botFinding,
  shortfall: (_, { winningBots }) => WEIGHT * eased(winningBots?.length ?? 0, 3),
};
