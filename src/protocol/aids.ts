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
    help: () => l10n.t('The smallest edits that make a real puzzle and mend its broken claims.'),
    suits: ({ verdict, claims }) =>
      verdict === 'puzzle'
        ? claims.some(({ state }) => state === 'broken')
        : verdict !== undefined && verdict !== 'invalid',
  },
  harder: {
    label: () => l10n.t('Make harder'),
    icon: 'arrow-up',
    help: () => l10n.t('The smallest edits that make a real puzzle take more tries, or at least more moves.'),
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
} as const satisfies Record<string, AidRow>;

export type Aid = keyof typeof AID_TABLE;
export const AIDS = Object.keys(AID_TABLE) as Aid[];
