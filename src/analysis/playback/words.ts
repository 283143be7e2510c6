import { capitalised, counted, figure, percent } from '../../core/words';
import type { Ending } from '../../solver/graph';
import { statesOf } from '../verdict/figures';
import { chanceOf } from '../verdict/filters/random';
import { tightStepsNeeded } from '../verdict/filters/tight';
import { limitOf, type Proved } from '../verdict/proved';
import { botHabit, movesAllowed } from '../verdict/phrases';
import type { Playback } from './types';
import type { Finding } from '../verdict/types';

/** The one at `index` of the `listed` shortest solutions, of which there are `count` in all if that is known. */
export function solutionPlayback(proved: Proved, moves: string, index = 0, listed = 1, count?: number): Playback {
  const limit = limitOf(proved) ?? Infinity;
  const over = moves.length > limit ? `, but the limit is ${limit}` : '';
  let among = '';
  if (count === 1) among = ' It is the only shortest solution.';
  else if (count !== undefined) {
    const all = `${count === Number.MAX_SAFE_INTEGER ? 'at least ' : ''}${figure(count)}`;
    among = ` It is one of ${all} shortest solutions${count > listed ? `, of which the first ${listed} are listed` : ''}.`;
  }
  return {
    id: index === 0 ? 'solution' : `solution-${index + 1}`,
    kind: 'solution',
    title: index === 0 ? 'Shortest solution' : `Shortest solution ${index + 1}`,
    caption: `Wins in ${counted(moves.length, 'move')}${over}.${among}`,
    fault: false,
    moves,
  };
}

export function botPlayback(bot: string, { outcome, movesPlayed }: Ending, limit: number | undefined): Playback {
  const inTime = movesPlayed <= (limit ?? Infinity);
  const taken = counted(movesPlayed, 'move');
  const endings = {
    won: `wins in ${taken}${inTime ? ', with no thought at all' : `: only the limit of ${limit} stops it`}`,
    lost: `loses a grain to a spike on move ${figure(movesPlayed)}`,
    playing: `still leaves sand after ${movesPlayed === limit ? movesAllowed(limit) : taken}`,
  };
  return {
    id: `bot-${bot}`,
    kind: 'bot',
    title: `Bot: ${botHabit(bot)}`,
    caption: `${capitalised(botHabit(bot))} ${endings[outcome]}.`,
    fault: outcome === 'won' && inTime,
    moves: ''.padEnd(movesPlayed, bot),
  };
}

export function intendedPlayback(moves: string, finding: Finding | undefined): Playback {
  return {
    id: 'intended',
    kind: 'intended',
    title: 'Intended solution',
    caption: `${finding?.message ?? `The intended solution wins in ${counted(moves.length, 'move')}`}.`,
    fault: finding !== undefined,
    moves,
    ...(finding?.code === 'intended-beaten' && { rival: finding.moves }),
  };
}

/** Without a drawn run it plays the solution, which luck may also find. */
export function randomPlayback(proved: Proved, limit: number, run: string | undefined, finding?: Finding): Playback {
  const { level, luck = { byMove: [0], exact: false }, solution = '' } = proved;
  const chance = `${luck.exact ? '' : 'at least '}${percent(chanceOf(luck))}`;
  const rate =
    finding?.message ??
    `Random moves win ${chance} of the time within ${movesAllowed(limit)}, and the most that passes is ${percent(level.maxRandom)}`;
  const sample = run === undefined ? 'is the shortest solution' : `wins in ${counted(run.length, 'move')}`;
  return {
    id: 'random',
    kind: 'random',
    title: 'A lucky random run',
    caption: `${rate}. This run ${sample}.`,
    fault: statesOf(proved).random === 'fail',
    moves: run ?? solution,
    luck: { byMove: luck.byMove.slice(1), threshold: level.maxRandom },
  };
}

export function tightPlayback(proved: Proved, moves: string): Playback {
  const { atLeast = 0, atMost = moves.length } = proved.tight ?? {};
  const tight = `${atLeast === atMost ? '' : 'at most '}${figure(atMost)} of ${counted(moves.length, 'step')}`;
  const needed = figure(tightStepsNeeded(proved.level, moves.length));
  const fault = statesOf(proved).tight === 'fail';
  const cure = fault ? ' A spike where another safe move leaves the sand may tighten a step.' : '';
  return {
    id: 'tight',
    kind: 'tight',
    title: 'The easiest route',
    caption: `Only one move is safe at ${tight}, and it takes ${needed} to pass.${cure}`,
    fault,
    moves,
  };
}

/** For a level with no game to offer, whose finding says it all. */
export function causePlayback(kind: 'unsolvable' | 'trivial', { message, moves = '' }: Finding): Playback {
  const title = kind === 'trivial' ? 'It wins by itself' : 'Why it cannot be won';
  return { id: kind, kind, title, caption: `${message}.`, fault: true, moves };
}
