import { capitalised, counted, figure, listed } from '../../../core/words';
import { botHabit, grainMarks, movesAllowed, spelt } from '../phrases';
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
  const when = limit === undefined ? counted(count, 'move') : `${figure(count)} of ${movesAllowed(limit)}`;
  const others = [...new Set(wins.map(({ bot }) => bot))].filter((bot) => bot !== quickest.bot).map(spelt);
  const named = others.length > MAX_OTHER_BOTS_NAMED ? `any of ${others.length} other patterns` : listed(others, 'or');
  return {
    code: 'bot-wins',
    severity: 'warning',
    filter: 'bots',
    message: `${capitalised(botHabit(quickest.bot))} wins in ${when}${named && `; so does repeating ${named}`}`,
    cells: grainMarks(proved.level.board),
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
  label: 'No bot wins',
  keys: ['bots', 'limit'],
  question: 'whether a bot wins',
  state: (proved) => stateOf(botWinsInTime(proved).length > 0, proved.solution !== undefined && allPlayed(proved)),
  figures: (proved) => ({ winningBots: allPlayed(proved) ? botWinsInTime(proved).map(({ bot }) => bot) : null }),
  figure(proved) {
    const { length } = botWinsInTime(proved);
    return length > 0 ? counted(length, 'bot wins', 'bots win') : '';
  },
  finding: botFinding,
  shortfall: (_, { winningBots }) => WEIGHT * eased(winningBots?.length ?? 0, 3),
};
