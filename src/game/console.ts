import * as l10n from '@vscode/l10n';
import { listed } from '../core/words';
import type { PackSession, RoundResult } from './pack-session';

export interface ConsoleReply {
  readonly text: string;
  /** Moves to play as a demonstration. */
  readonly demo?: string;
  readonly result?: RoundResult;
}

const noLevel = (): ConsoleReply => ({ text: l10n.t('No level is being played.') });

type Word = () => ConsoleReply | Promise<ConsoleReply>;

type Confirm = () => Promise<boolean>;

export function consoleWords(session: PackSession, confirmReset: Confirm): Map<string, Word> {
  const { store } = session;
  const puzzle = session.play?.puzzle;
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
        if (!(await confirmReset())) return { text: l10n.t('Progress is kept.') };
        store.reset();
        return { text: l10n.t('Progress is cleared.') };
      },
    }),
  );
}

export async function runConsole(session: PackSession, typed: string, confirmReset: Confirm): Promise<ConsoleReply> {
  const words = consoleWords(session, confirmReset);
  const word = words.get(typed.normalize('NFKC').trim().toUpperCase());
  return word ? word() : { text: l10n.t('The console knows {0}.', listed([...words.keys()])) };
}
