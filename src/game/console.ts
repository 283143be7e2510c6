import * as l10n from '@vscode/l10n';
import { listed } from '../core/words';
import type { PackSession } from './pack-session';
import type { RoundResult } from './view';

export interface ConsoleReply {
  readonly text: string;
  /** Moves to play as a demonstration. */
  readonly demo?: string;
  readonly result?: RoundResult;
}

const noLevel = (): ConsoleReply => ({ text: l10n.t('No level is being played.') });

type Word = () => ConsoleReply | Promise<ConsoleReply>;

function wordsOf(session: PackSession): Map<string, Word> {
  const { puzzle, world, store } = session;
  const granting = Object.entries(session.grants).map(([name, grant]): [string, Word] => [
    name,
    () => {
      const { text, gain } = grant();
      store.add(gain);
      return { text };
    },
  ]);
  return new Map(
    Object.entries<Word>({
      DEMO: () => (puzzle ? { text: l10n.t('Playing the solution.'), demo: puzzle.solution } : noLevel()),
      ...Object.fromEntries(granting),
      SKIP() {
        const result = session.skip();
        if (result) return { text: l10n.t('The level is passed.'), result };
        return puzzle ? { text: l10n.t('This floor is already passed.') } : noLevel();
      },
      async RESET() {
        if (!(await world.confirmReset())) return { text: l10n.t('Progress is kept.') };
        store.reset();
        return { text: l10n.t('Progress is cleared.') };
      },
    }),
  );
}

export async function runConsole(session: PackSession, typed: string): Promise<ConsoleReply> {
  const words = wordsOf(session);
  const word = words.get(typed.normalize('NFKC').trim().toUpperCase());
  return word ? word() : { text: l10n.t('The console knows {0}.', listed([...words.keys()])) };
}
