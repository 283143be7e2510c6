import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import type { Analysis, ClaimCheck } from '../../src/analysis/verdict/types';
import { usePart } from '../host/context';
import { Button, Icon } from '../ui/controls';
import { LevelDocument } from './document';
import { Layout } from './layout';
import { Pins, sameClaim } from './pins';
import { Verdicts } from './verdicts';

const STATES: Readonly<Record<ClaimCheck['state'], { look: string; icon: string; words: () => string }>> = {
  holds: { look: 'pass', icon: 'check', words: () => l10n.t('holds') },
  broken: { look: 'fail', icon: 'close', words: () => l10n.t('broken') },
  proving: { look: 'open', icon: 'ellipsis', words: () => l10n.t('not known yet') },
  unproved: { look: 'open', icon: 'question', words: () => l10n.t('not proved') },
  skipped: { look: 'skipped', icon: 'dash', words: () => l10n.t('no win') },
};

function ClaimRow({ check, stale }: { readonly check: ClaimCheck; readonly stale: boolean }): JSX.Element {
  const level = usePart(LevelDocument);
  const layout = usePart(Layout);
  const pins = usePart(Pins);
  const { claim, state, words, reason, playback } = check;
  return (
    <li class={`check claim ${STATES[state].look} ${stale ? 'stale' : ''}`} data-state={state}>
      <div class="check-line">
        <Icon name={STATES[state].icon} />
        <span>{words}</span>
        <span class="check-figure">{STATES[state].words()}</span>
        <Button
          once
          icon="trash"
          label={l10n.t('Remove the claim: {0}', words)}
          disabled={level.whyLocked.value !== undefined}
          onClick={() => pins.unpin(claim)}
        />
      </div>
      {state === 'broken' && (
        <div class="finding warning">
          <p>{reason}</p>
          {playback !== undefined && (
            <Button
              look="link"
              icon="play"
              label={l10n.t('Watch')}
              onClick={() => layout.goTo({ kind: 'watch', playback })}
            />
          )}
        </div>
      )}
    </li>
  );
}

/** A row for each claim. While one is proved again its last answer stays, dimmed, so that the rows do not jump. */
export function ClaimRows({ shown, earlier }: { shown: Analysis; earlier: Analysis | undefined }): JSX.Element {
  const isStopped = usePart(Verdicts).whyStopped.value !== undefined;
  return (
    <>
      {shown.claims.map((check, index) => {
        if (isStopped && check.state === 'proving')
          return <ClaimRow key={index} check={{ ...check, state: 'unproved' }} stale={false} />;
        const old =
          check.state === 'proving' ? earlier?.claims.find(({ claim }) => sameClaim(claim, check.claim)) : undefined;
        return <ClaimRow key={index} check={old ?? check} stale={old !== undefined} />;
      })}
    </>
  );
}
