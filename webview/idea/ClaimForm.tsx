import type { Signal } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { claimWords } from '../../src/analysis/idea/words';
import { CLAIM_KINDS, EVENT_KINDS, type ClaimKind, type EventKind } from '../../src/core/claims';
import { usePart } from '../host/context';
import { LevelDocument } from '../level/document';
import { Pins } from '../level/pins';
import { Button } from '../ui/controls';
import { NumberField, Select } from '../ui/fields';
import { Fold } from '../ui/Fold';
import { ClaimDraft, type EventDraft } from './claim-draft';

const KINDS: Readonly<Record<ClaimKind, () => string>> = {
  has: () => l10n.t('Every win has this'),
  never: () => l10n.t('No win has this'),
  before: () => l10n.t('Every win has one before the other'),
  trap: () => l10n.t('Some trap does this'),
};

const VERBS: Readonly<Record<EventKind, () => string>> = {
  enters: () => l10n.t('Enters'),
  lands: () => l10n.t('Lands on a grain'),
  landsAt: () => l10n.t('Lands on a place'),
  breaks: () => l10n.t('Breaks'),
  slides: () => l10n.t('Slides'),
  balances: () => l10n.t('Balances'),
  jams: () => l10n.t('Jams'),
  becomes: () => l10n.t('Becomes'),
  isAt: () => l10n.t('Is at'),
  stops: () => l10n.t('Stops at'),
};

function EventFields({ name, event }: { readonly name: string; readonly event: Signal<EventDraft> }): JSX.Element {
  const draft = usePart(ClaimDraft);
  const { width, height } = usePart(LevelDocument).board.value;
  const { grain, verb, target, cell } = draft.onBoard(event.value);
  const targets = draft.targetChoices(verb);
  const change = (part: Partial<EventDraft>): unknown => (event.value = { ...event.value, ...part });
  return (
    <div role="group" aria-label={name}>
      <Select label={name} value={grain} options={draft.grainChoices.value} onChange={(to) => change({ grain: to })} />
      <Select
        hideLabel
        label={l10n.t('What it does')}
        value={verb}
        options={EVENT_KINDS.map((kind) => [kind, VERBS[kind]()] as const)}
        onChange={(to) => change({ verb: to })}
      />
      {targets.length > 0 && (
        <Select
          hideLabel
          label={l10n.t('Which grain or place')}
          value={target}
          options={targets}
          onChange={(to) => change({ target: to })}
        />
      )}
      {target === 'cell' && (
        <div class="field-row">
          <NumberField
            label={l10n.t('Column')}
            value={cell.x}
            lowest={0}
            highest={width - 1}
            onChange={(x) => change({ cell: { ...cell, x } })}
          />
          <NumberField
            label={l10n.t('Row')}
            value={cell.y}
            lowest={0}
            highest={height - 1}
            onChange={(y) => change({ cell: { ...cell, y } })}
          />
        </div>
      )}
    </div>
  );
}

export function ClaimForm(): JSX.Element {
  const draft = usePart(ClaimDraft);
  const pins = usePart(Pins);
  const isPinned = pins.has(draft.claim.value);
  return (
    <Fold name="claimForm" class="claim-form" title={l10n.t('Write another claim')}>
      <Select
        hideLabel
        label={l10n.t('Kind of claim')}
        value={draft.kind.value}
        options={CLAIM_KINDS.map((kind) => [kind, KINDS[kind]()] as const)}
        onChange={(kind) => (draft.kind.value = kind)}
      />
      <EventFields name={l10n.t('Which grain')} event={draft.first} />
      {'later' in draft.claim.value && <EventFields name={l10n.t('And only later')} event={draft.later} />}
      <p aria-live="polite">{claimWords(draft.claim.value)}</p>
      <Button
        look="secondary"
        icon={isPinned ? 'pinned' : 'pin'}
        label={isPinned ? l10n.t('Pinned') : l10n.t('Pin this claim')}
        idle={isPinned}
        // The click may be what commits a cell's number, so the claim is read only now.
        onClick={() => pins.pin(draft.claim.value)}
      />
    </Fold>
  );
}
