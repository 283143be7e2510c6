import * as l10n from '@vscode/l10n';
import { amount } from '../../core/amounts';
import { capitalised, figure, sentences } from '../../core/words';
import type { Ending } from '../../solver/graph';
import { trapMoveWords } from '../idea/words';
import { statesOf } from '../verdict/figures';
import { chanceOf, rateWords } from '../verdict/filters/random';
import { tightStepsNeeded } from '../verdict/filters/tight';
import { limitOf, type Proved } from '../verdict/proved';
import { botHabit, withFullStop } from '../verdict/phrases';
import type { Playback } from './types';
import type { ClaimCheck, Finding } from '../verdict/types';

function amongWords(count: number, listed: number): string {
  if (count === 1) return l10n.t('It is the only shortest solution.');
  if (count === Number.MAX_SAFE_INTEGER)
    return l10n.t(
      'It is one of at least {0} shortest solutions, of which the first {1} are listed.',
      figure(count),
      listed,
    );
  return count > listed
    ? l10n.t('It is one of {0} shortest solutions, of which the first {1} are listed.', figure(count), listed)
    : l10n.t('It is one of {0} shortest solutions.', figure(count));
}

/** The one at `index` of the `listed` shortest solutions, of which there are `count` in all if that is known. */
export function solutionPlayback(proved: Proved, moves: string, index = 0, listed = 1, count?: number): Playback {
  const limit = limitOf(proved) ?? Infinity;
  const taken = amount.moves(moves.length);
  const win =
    moves.length > limit ? l10n.t('Wins in {0}, but the limit is {1}.', taken, limit) : l10n.t('Wins in {0}.', taken);
  return {
    id: index === 0 ? 'solution' : `solution-${index + 1}`,
    kind: 'solution',
    title: index === 0 ? l10n.t('Shortest solution') : l10n.t('Shortest solution {0}', index + 1),
    caption: sentences(win, count !== undefined && amongWords(count, listed)),
    fault: false,
    moves,
  };
}

/** It stands in for the solution until par is proved. */
export function bestWinPlayback(proved: Proved, moves: string): Playback {
  const { caption, ...playback } = solutionPlayback(proved, moves);
  return {
    ...playback,
    title: l10n.t('Shortest win found'),
    caption: sentences(caption, l10n.t('There may be a shorter win.')),
  };
}

function botCaption(bot: string, { outcome, movesPlayed }: Ending, limit = Infinity): string {
  const [habit, taken] = [capitalised(botHabit(bot)), amount.moves(movesPlayed)];
  switch (outcome) {
    case 'won':
      return movesPlayed <= limit
        ? l10n.t('{0} wins in {1}, with no thought at all.', habit, taken)
        : l10n.t('{0} wins in {1}: only the limit of {2} stops it.', habit, taken, limit);
    case 'lost':
      return l10n.t('{0} loses a grain to a spike on move {1}.', habit, figure(movesPlayed));
    case 'playing':
      return movesPlayed === limit
        ? l10n.t('{0} still leaves sand after the {1} allowed.', habit, taken)
        : l10n.t('{0} still leaves sand after {1}.', habit, taken);
  }
}

export function botPlayback(bot: string, ending: Ending, limit: number | undefined): Playback {
  const { outcome, movesPlayed } = ending;
  return {
    id: `bot-${bot}`,
    kind: 'bot',
    title: l10n.t('Bot: {0}', botHabit(bot)),
    caption: botCaption(bot, ending, limit),
    fault: outcome === 'won' && movesPlayed <= (limit ?? Infinity),
    moves: ''.padEnd(movesPlayed, bot),
  };
}

export function intendedPlayback(moves: string, finding: Finding | undefined): Playback {
  return {
    id: 'intended',
    kind: 'intended',
    title: l10n.t('Intended solution'),
    caption: finding
      ? withFullStop(finding.message)
      : l10n.t('The intended solution wins in {0}.', amount.moves(moves.length)),
    fault: finding !== undefined,
    moves,
    ...(finding?.code === 'intended-beaten' && { rival: finding.moves }),
  };
}

/** The counterexample of a broken `must`, or the first trap that bears out a `trap`. */
export function claimPlayback({
  claim,
  words,
  reason,
  counterexample,
  example,
  playback,
}: ClaimCheck): Playback | undefined {
  const moves = counterexample ?? example;
  if (playback === undefined || moves === undefined) return undefined;
  return {
    id: playback,
    kind: 'claim',
    title: reason ? l10n.t('Counterexample: {0}', words) : words,
    caption: reason ?? trapMoveWords(moves, claim.event),
    fault: reason !== undefined,
    moves,
  };
}

/** Without a drawn run it plays the solution, which luck may also find. */
export function randomPlayback(proved: Proved, limit: number, run: string | undefined, finding?: Finding): Playback {
  const { level, luck = { byMove: [0], exact: false }, solution = '' } = proved;
  const rate = finding?.message ?? rateWords(level, chanceOf(luck), luck.exact, limit);
  const sample =
    run === undefined
      ? l10n.t('This run is the shortest solution.')
      : l10n.t('This run wins in {0}.', amount.moves(run.length));
  return {
    id: 'random',
    kind: 'random',
    title: l10n.t('A lucky random run'),
    caption: sentences(withFullStop(rate), sample),
    fault: statesOf(proved).random === 'fail',
    moves: run ?? solution,
    luck: { byMove: luck.byMove.slice(1), threshold: level.maxRandom },
  };
}

export function tightPlayback(proved: Proved, moves: string): Playback {
  const { atLeast = 0, atMost = moves.length } = proved.tight ?? {};
  const [tight, steps] = [figure(atMost), amount.steps(moves.length)];
  const needed = figure(tightStepsNeeded(proved.level, moves.length));
  const fault = statesOf(proved).tight === 'fail';
  const count =
    atLeast === atMost
      ? l10n.t('Only one move is safe at {0} of {1}, and it takes {2} to pass.', tight, steps, needed)
      : l10n.t('Only one move is safe at no more than {0} of {1}, and it takes {2} to pass.', tight, steps, needed);
  const cure = fault && l10n.t('A spike where another safe move leaves the sand may tighten a step.');
  return {
    id: 'tight',
    kind: 'tight',
    title: l10n.t('The easiest route'),
    caption: sentences(count, cure),
    fault,
    moves,
  };
}

/** For a level with no game to offer, whose finding says it all. */
export function causePlayback(kind: 'unsolvable' | 'trivial', { message, moves = '' }: Finding): Playback {
  const title = kind === 'trivial' ? l10n.t('It wins by itself') : l10n.t('Why it cannot be won');
  return { id: kind, kind, title, caption: withFullStop(message), fault: true, moves };
}
