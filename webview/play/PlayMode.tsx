import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { momentShapes } from '../../src/scene/sand';
import type { Shape } from '../../src/scene/shapes';
import type { View } from '../../src/scene/view';
import { board } from '../level/document';
import { VerdictPanel } from '../level/VerdictPanel';
import type { KeyGroup } from '../ui/keys';
import { Workspace } from '../Workspace';
import { player, speed, watch } from './session';
import { Transport, transportKeys } from './Transport';

const KEYS: readonly KeyGroup[] = [{ title: 'Timeline', bindings: transportKeys(player.playhead, 'pass') }];

function scene(view: View): Shape[] {
  return momentShapes(player.game.value.board, player.moment.value, view);
}

function place(): string {
  const { turnIndex, passes, turn } = player.moment.value;
  if (player.playhead.beat.value === player.playhead.length() && turn.outcome !== 'playing')
    return `Move ${turnIndex}: ${turn.outcome}`;
  return `${turnIndex ? `Move ${turnIndex}` : 'Opening'}, pass ${passes}`;
}

export function PlayMode(): JSX.Element {
  useSignalEffect(() => {
    if (player.game.peek().board !== board.value) watch(player.game.peek().moves);
  });
  return (
    <Workspace
      keys={KEYS}
      camera={player.camera}
      scene={scene}
      label="The chamber"
      inspector={
        <div class="tab-panel">
          <VerdictPanel />
        </div>
      }
      footer={<Transport playhead={player.playhead} speed={speed} unit="pass" place={place} />}
    />
  );
}
