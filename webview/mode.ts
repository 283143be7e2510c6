import { effect, signal } from '@preact/signals';
import { remembered } from './host';
import type { KeyGroup } from './ui/keys';
import { isNarrow } from './ui/width';

export const MODES = {
  paint: { label: 'Paint', icon: 'edit', shortcut: 'Escape' },
  play: { label: 'Play', icon: 'play', shortcut: 'T' },
  paths: { label: 'Paths', icon: 'type-hierarchy', shortcut: 'A' },
} as const;

export type Mode = keyof typeof MODES;

export const mode = remembered<Mode>('mode', 'paint');

export const paintTab = remembered('paintTab', 'Verdict');

export const paletteOpen = signal(true);
export const inspectorOpen = signal(true);
effect(() => {
  paletteOpen.value = inspectorOpen.value = !isNarrow.value;
});

function toggle(other: Mode): void {
  mode.value = mode.value === other ? 'paint' : other;
}

export const MODE_KEYS: KeyGroup = {
  title: 'Modes',
  bindings: [
    { keys: [MODES.play.shortcut], does: 'Play the level, or go back to painting', run: () => toggle('play') },
    { keys: [MODES.paths.shortcut], does: 'Paths, or back to painting', run: () => toggle('paths') },
    { keys: [MODES.paint.shortcut], does: 'Back to painting', run: () => (mode.value = 'paint') },
  ],
};
