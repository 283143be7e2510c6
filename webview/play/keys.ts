import { moveBindings, undoBindings } from '../player/controls';
import { transportKeys } from '../player/Transport';
import type { KeyGroup } from '../ui/keys';
import type { Adviser } from './advice';
import type { Explainer } from './explainer';
import type { PlaySession } from './session';

export function playKeys({ player, mapOpen }: PlaySession, adviser: Adviser, explainer: Explainer): KeyGroup[] {
  return [
    {
      title: 'Play',
      bindings: [
        ...moveBindings(player),
        ...undoBindings((action) => player.act(action)),
        { keys: ['H'], does: 'Hint', run: () => adviser.askForHint() },
        { keys: ['G'], does: 'Why does the next grain do what it does?', run: () => explainer.pointAtNextGrain() },
        {
          keys: ['M'],
          does: 'Map of positions; in it, arrows move and Enter goes there',
          run: () => (mapOpen.value = !mapOpen.value),
        },
        { keys: ['Ctrl+V'], does: 'Play the moves on the clipboard' },
      ],
    },
    {
      title: 'Timeline',
      bindings: [
        ...transportKeys(player.playhead, 'pass'),
        {
          keys: ['PageUp', 'PageDown'],
          does: 'One move back or on',
          run: (key) => player.stepMove(key === 'PageUp' ? -1 : 1),
        },
      ],
    },
  ];
}
