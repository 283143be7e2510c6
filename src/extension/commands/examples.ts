import * as l10n from '@vscode/l10n';

/** The files of levels/examples. On the web an extension cannot list its own folders. */
export const EXAMPLES: readonly { readonly name: string; readonly label: () => string }[] = [
  { name: 'real-puzzle.gfl', label: () => l10n.t('A real puzzle') },
  { name: 'every-tile.gfl', label: () => l10n.t('A real puzzle with every kind of tile') },
  { name: 'unsolvable.gfl', label: () => l10n.t('A level that cannot be won') },
  { name: 'bot-wins.gfl', label: () => l10n.t('A level that a bot wins') },
  { name: 'won-by-luck.gfl', label: () => l10n.t('A level too often won by luck') },
  { name: 'too-loose.gfl', label: () => l10n.t('A level with too few tight steps') },
];

/** The example of a pack: its folder in levels, and its files. */
export const EXAMPLE_PACK = {
  folder: 'not-yet',
  files: [
    '1-footstool.gfl',
    '2-doorman.gfl',
    '3-long-way.gfl',
    '4-wrong-way-round.gfl',
    '5-ladder.gfl',
    '6-sandwich.gfl',
    'grainfall-pack.json',
  ],
} as const;
