import * as l10n from '@vscode/l10n';
import { PACK_FILE } from '../../format/pack-file';

/** The files of levels/examples. On the web an extension cannot list its own folders. */
export const EXAMPLES: readonly { readonly name: string; readonly label: () => string }[] = [
  { name: 'real-puzzle.gfl', label: () => l10n.t('A real puzzle') },
  { name: 'every-tile.gfl', label: () => l10n.t('A real puzzle with every kind of tile') },
  { name: 'unsolvable.gfl', label: () => l10n.t('A level that cannot be won') },
  { name: 'bot-wins.gfl', label: () => l10n.t('A level that a bot wins') },
  { name: 'won-by-luck.gfl', label: () => l10n.t('A level too often won by luck') },
  { name: 'too-loose.gfl', label: () => l10n.t('A level with too few tight steps') },
];

export interface ExamplePack {
  /** In levels. */
  readonly folder: string;
  readonly label: () => string;
  readonly files: readonly string[];
}

function filesOf(...levels: string[]): string[] {
  return [...levels.map((name, index) => `${index + 1}-${name}.gfl`), PACK_FILE];
}

export const EXAMPLE_PACKS: readonly ExamplePack[] = [
  {
    folder: 'not-yet',
    label: () => l10n.t('A pack built round one idea, copied into your workspace'),
    files: filesOf('footstool', 'doorman', 'long-way', 'wrong-way-round', 'ladder', 'sandwich'),
  },
  {
    folder: 'no-way-back',
    label: () => l10n.t('A model-made pack on valves, copied into your workspace'),
    files: filesOf('with-the-arrow', 'side-door', 'wrong-side', 'there-and-back', 'step-up', 'last-in-line'),
  },
];
