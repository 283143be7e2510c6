import type { Signal } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import type { GridAction } from '../../src/protocol/to-webview';
import type { KeyGroup } from '../ui/keys';
import type { GridPage } from './grid-page';

export const MODES = {
  paint: { label: () => l10n.t('Paint'), icon: 'edit', shortcut: 'Escape' },
  play: { label: () => l10n.t({ message: 'Play', comment: ['The mode of the editor'] }), icon: 'play', shortcut: 'T' },
  paths: { label: () => l10n.t('Paths'), icon: 'type-hierarchy', shortcut: 'A' },
} as const;

export type Mode = keyof typeof MODES;

export interface MovesToWatch {
  readonly kind: 'watchMoves';
  readonly moves: string;
  /** Skips so many of them. */
  readonly after?: number;
  readonly caption?: string;
}

export type Destination = GridAction | MovesToWatch;

/** Which mode and panels are on screen, and the way from one mode to another. */
export class Layout {
  readonly mode = this.page.remembered<Mode>('mode', 'paint');

  readonly paintTab = this.page.remembered('paintTab', 'verdict');

  /** A narrow window has its own choice of panels, and starts with none. */
  private readonly panels = {
    wide: {
      palette: this.page.remembered('paletteOpen', true),
      inspector: this.page.remembered('inspectorOpen', true),
    },
    narrow: {
      palette: this.page.remembered('narrowPaletteOpen', false),
      inspector: this.page.remembered('narrowInspectorOpen', false),
    },
  };

  readonly keys: KeyGroup = {
    title: l10n.t('Modes'),
    bindings: [
      {
        keys: [MODES.play.shortcut],
        does: l10n.t('Play the level, or go back to painting'),
        run: () => this.toggle('play'),
      },
      { keys: [MODES.paths.shortcut], does: l10n.t('Paths, or back to painting'), run: () => this.toggle('paths') },
      { keys: [MODES.paint.shortcut], does: l10n.t('Back to painting'), run: () => (this.mode.value = 'paint') },
    ],
  };

  constructor(
    private readonly page: GridPage,
    readonly goTo: (destination: Destination) => void,
  ) {}

  get paletteOpen(): Signal<boolean> {
    return this.panels[this.page.display.isNarrow.value ? 'narrow' : 'wide'].palette;
  }

  get inspectorOpen(): Signal<boolean> {
    return this.panels[this.page.display.isNarrow.value ? 'narrow' : 'wide'].inspector;
  }

  private toggle(other: Mode): void {
    this.mode.value = this.mode.value === other ? 'paint' : other;
  }
}
