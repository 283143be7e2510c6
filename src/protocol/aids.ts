import * as l10n from '@vscode/l10n';
import type { Analysis } from '../analysis/verdict/types';

interface AidRow {
  readonly label: () => string;
  readonly icon: string;
  readonly help: () => string;
  /** Whether its button stands beside this verdict. */
  readonly suits: (analysis: Analysis) => boolean;
}

/** The aids that change a level. Each is also the job of that name. */
export const AID_TABLE = {
  repair: {
    label: () => l10n.t('Repair'),
    icon: 'tools',
    help: () => l10n.t('The smallest edits that make a real puzzle, close its short cuts and mend its broken claims.'),
    suits: ({ verdict, isExcused, claims, findings }) =>
      verdict === 'puzzle' || isExcused
        ? claims.some(({ state }) => state === 'broken') || findings.some(({ code }) => code === 'intended-beaten')
        : verdict !== undefined && verdict !== 'invalid',
  },
  harder: {
    label: () => l10n.t('Make harder'),
    icon: 'arrow-up',
    help: () => l10n.t('The smallest edits that make a real puzzle take more tries, with as many moves to spare.'),
    suits: ({ verdict }) => verdict === 'puzzle',
  },
  strip: {
    label: () => l10n.t('Strip'),
    icon: 'fold',
    help: () => l10n.t('Takes from a real puzzle all that it does not need.'),
    suits: ({ verdict }) => verdict === 'puzzle',
  },
  fillIn: {
    label: () => l10n.t('Fill in'),
    icon: 'wand',
    help: () => l10n.t('Generates a puzzle around the locked cells.'),
    suits: () => false,
  },
  wayIn: {
    label: () => l10n.t('Find a way in'),
    icon: 'debug-reverse-continue',
    help: () =>
      l10n.t('Paint the climax, lock it and pin what happens. This finds starts from which every win comes to it.'),
    suits: () => false,
  },
} as const satisfies Record<string, AidRow>;

export type Aid = keyof typeof AID_TABLE;
export const AIDS = Object.keys(AID_TABLE) as Aid[];
