import * as l10n from '@vscode/l10n';
import { listed } from '../core/words';
import { ACHIEVEMENTS } from './achievements';
import type { Gain } from './progress';
import type { GameSession } from './session';
import type { RoundResult } from './view';

export interface ConsoleReply {
  readonly text: string;
  /** Moves to play as a demonstration. */
  readonly demo?: string;
  readonly result?: RoundResult;
}

const SAND_CLOCKS = 10;
const noLevel = (): ConsoleReply => ({ text: l10n.t('No level is being played.') });

type Word = (session: GameSession) => ConsoleReply | Promise<ConsoleReply>;

function granting(text: () => string, gainOf: (session: GameSession) => Gain): Word {
  return (session) => {
    session.store.add(gainOf(session));
    return { text: text() };
  };
}

const WORDS = new Map<string, Word>(
  Object.entries<Word>({
    DEMO: ({ puzzle }) => (puzzle ? { text: l10n.t('Playing the solution.'), demo: puzzle.solution } : noLevel()),
    STARS: granting(
      () => l10n.t('Every level has three stars.'),
      ({ chapters }) => ({
        stars: Object.fromEntries(chapters.flatMap(({ puzzles }) => puzzles.map(({ id }) => [id, 3]))),
      }),
    ),
    UNLOCK: granting(
      () => l10n.t('Every level is open.'),
      () => ({ unlocked: true }),
    ),
    ACHV: granting(
      () => l10n.t('Every achievement is granted.'),
      () => ({ achievements: ACHIEVEMENTS.map(({ id }) => id) }),
    ),
    SAND: granting(
      () => l10n.t('Added {0} sand-clocks.', SAND_CLOCKS),
      ({ world }) => ({
        clocksEarned: Array.from({ length: SAND_CLOCKS }, () => `sand ${world.uniqueId()}`),
      }),
    ),
    SKIP(session) {
      const result = session.skip();
      if (result) return { text: l10n.t('The level is passed.'), result };
      return session.puzzle ? { text: l10n.t('This floor is already passed.') } : noLevel();
    },
    async RESET({ world, store }) {
      if (!(await world.confirmReset())) return { text: l10n.t('Progress is kept.') };
      store.reset();
      return { text: l10n.t('Progress is cleared.') };
    },
  }),
);

export async function runConsole(session: GameSession, typed: string): Promise<ConsoleReply> {
  const word = WORDS.get(typed.normalize('NFKC').trim().toUpperCase());
  return word ? word(session) : { text: l10n.t('The console knows {0}.', listed([...WORDS.keys()])) };
}
