import * as l10n from '@vscode/l10n';
import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { Button, ButtonGroup } from '../ui/controls';
import { Select } from '../ui/fields';
import type { Binding } from '../ui/keys';
import type { Playhead } from './playhead';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8].map((speed) => [speed, `${speed}×`] as const);

const STEP_WORDS = {
  pass: { back: () => l10n.t('One pass back'), on: () => l10n.t('One pass on') },
  step: { back: () => l10n.t('One step back'), on: () => l10n.t('One step on') },
};

/** What one beat is. */
type Unit = keyof typeof STEP_WORDS;

interface TransportProps {
  readonly playhead: Playhead;
  readonly speed: Signal<number>;
  readonly unit: Unit;
  /** Where the playhead is, in words. */
  readonly place: () => string;
  readonly children?: ComponentChildren;
}

export function transportKeys(playhead: Playhead, unit: Unit): Binding[] {
  return [
    { keys: ['K'], does: l10n.t('Play or pause'), run: () => playhead.toggle() },
    { keys: [','], does: STEP_WORDS[unit].back(), run: () => playhead.step(-1) },
    { keys: ['.'], does: STEP_WORDS[unit].on(), run: () => playhead.step(1) },
    { keys: ['Home'], does: l10n.t('To the start'), run: () => playhead.jumpTo(0) },
    { keys: ['End'], does: l10n.t('To the end'), run: () => playhead.jumpTo(Infinity) },
  ];
}

// Apart from the buttons, so that only this is rendered again on every frame.
function Scrubber({ playhead, place }: Pick<TransportProps, 'playhead' | 'place'>): JSX.Element {
  return (
    <>
      <input
        type="range"
        class="scrubber"
        aria-label={l10n.t('Timeline')}
        aria-valuetext={place()}
        min={0}
        max={playhead.length()}
        value={Math.floor(playhead.beat.value)}
        onInput={({ currentTarget }) => playhead.jumpTo(currentTarget.valueAsNumber)}
      />
      <span class="place">{place()}</span>
    </>
  );
}

export function Transport({ playhead, speed, unit, place, children }: TransportProps): JSX.Element {
  const running = playhead.running;
  return (
    <div class="transport" data-running={running}>
      {children}
      <ButtonGroup label={l10n.t('Playback')}>
        <Button
          icon="debug-reverse-continue"
          label={l10n.t('To the start')}
          shortcut="Home"
          onClick={() => playhead.jumpTo(0)}
        />
        <Button icon="chevron-left" label={STEP_WORDS[unit].back()} shortcut="," onClick={() => playhead.step(-1)} />
        <Button
          icon={running ? 'debug-pause' : 'play'}
          label={running ? l10n.t('Pause') : l10n.t('Run')}
          shortcut="K"
          onClick={() => playhead.toggle()}
        />
        <Button icon="chevron-right" label={STEP_WORDS[unit].on()} shortcut="." onClick={() => playhead.step(1)} />
        <Button
          icon="debug-continue"
          label={l10n.t('To the end')}
          shortcut="End"
          onClick={() => playhead.jumpTo(Infinity)}
        />
      </ButtonGroup>
      <Scrubber playhead={playhead} place={place} />
      <Select
        hideLabel
        label={l10n.t('Speed')}
        value={speed.value}
        options={SPEEDS}
        onChange={(value) => (speed.value = value)}
      />
    </div>
  );
}
