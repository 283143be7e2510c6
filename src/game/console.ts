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
const NO_LEVEL: ConsoleReply = { text: 'No level is being played.' };

type Word = (session: GameSession) => ConsoleReply | Promise<ConsoleReply>;

function granting(text: string, gainOf: (session: GameSession) => Gain): Word {
  return (session) => {
    session.store.add(gainOf(session));
    return { text };
  };
}

const WORDS = new Map<string, Word>(
  Object.entries<Word>({
    DEMO: ({ puzzle }) => (puzzle ? { text: 'Playing the solution.', demo: puzzle.solution } : NO_LEVEL),
    STARS: granting('Every level has three stars.', ({ chapters }) => ({
      stars: Object.fromEntries(chapters.flatMap(({ puzzles }) => puzzles.map(({ id }) => [id, 3]))),
    })),
    UNLOCK: granting('Every level is open.', () => ({ unlocked: true })),
    ACHV: granting('Every achievement is granted.', () => ({ achievements: ACHIEVEMENTS.map(({ id }) => id) })),
    SAND: granting(`Added ${SAND_CLOCKS} sand-clocks.`, ({ world }) => ({
      clocksEarned: Array.from({ length: SAND_CLOCKS }, () => `sand ${world.uniqueId()}`),
    })),
    SKIP(session) {
      const result = session.skip();
      if (result) return { text: 'The level is passed.', result };
      return session.puzzle ? { text: 'This floor is already passed.' } : NO_LEVEL;
    },
    async RESET({ world, store }) {
      if (!(await world.confirmReset())) return { text: 'Progress is kept.' };
      store.reset();
      return { text: 'Progress is cleared.' };
    },
  }),
);

export async function runConsole(session: GameSession, typed: string): Promise<ConsoleReply> {
  const word = WORDS.get(typed.trim().toUpperCase());
  return word ? word(session) : { text: `The console knows ${listed([...WORDS.keys()])}.` };
}
