import { signal, useSignal } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { amount } from '../../src/core/amounts';
import { progressCodeOf, readProgressCode } from '../../src/game/progress-code';
import { usePart } from '../host/context';
import { Button } from '../ui/controls';
import { Dialog } from '../ui/Dialog';
import { Feedback } from './Feedback';
import { PackPlayer } from './pack-player';
import type { Recording } from './recording';

/** A frame may be denied the clipboard and still be let copy a selection. */
async function copy(box: HTMLTextAreaElement): Promise<boolean> {
  box.focus();
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    return document.execCommand('copy');
  }
}

function download(name: string, text: string): void {
  const href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
  Object.assign(document.createElement('a'), { href, download: name }).click();
}

/** A code to take away, even where the clipboard and downloads are blocked. */
function CodeBox({ code, fileName }: { readonly code: string; readonly fileName?: string }): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const status = useSignal('');
  useLayoutEffect(() => void (status.value &&= l10n.t('The code has changed. Copy it again.')), [code]);
  const copyCode = async (): Promise<void> => {
    status.value =
      box.current && (await copy(box.current))
        ? l10n.t('Copied.')
        : l10n.t('The clipboard is blocked here. The code is selected: copy it by hand.');
  };
  const save = (name: string): void => {
    download(name, `${code}\n`);
    // A sandbox drops a download without a word to the page.
    status.value = l10n.t('If no file was saved, this site blocks downloads. Copy the code instead.');
  };
  return (
    <>
      <textarea
        ref={box}
        class="code"
        readOnly
        rows={3}
        translate={false}
        aria-label={l10n.t('Your code')}
        value={code}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <div class="button-row">
        <Button look="primary" label={l10n.t('Copy')} onClick={copyCode} />
        {fileName && <Button look="secondary" label={l10n.t('Save as a file')} onClick={() => save(fileName)} />}
      </div>
      <p role="status">{status}</p>
    </>
  );
}

export function PlaytestDialog({ recording }: { readonly recording: Recording }): JSX.Element {
  const game = usePart(PackPlayer);
  const code = useMemo(() => signal(recording.code()), [recording]);
  return (
    <Dialog title={l10n.t('Your play, for the designer')} onClose={() => (game.dialog.value = undefined)}>
      <p>
        {l10n.t(
          'This code holds your moves, undos, restarts, hints and time. Send it to the designer to help make the levels better.',
        )}
      </p>
      <CodeBox code={code.value} fileName={recording.fileName} />
      <Feedback recording={recording} onChange={() => (code.value = recording.code())} />
    </Dialog>
  );
}

export function ProgressDialog(): JSX.Element {
  const game = usePart(PackPlayer);
  const { store, puzzles } = game.session;
  const [pasted, status] = [useSignal(''), useSignal('')];
  const bringIn = (): void => {
    const reading = readProgressCode(pasted.value);
    if ('fault' in reading) return void (status.value = reading.fault);
    const count = puzzles.filter(
      ({ key }) => key in reading.progress.stars || reading.progress.finished.includes(key),
    ).length;
    if (count > 0) store.add(reading.progress);
    status.value =
      count > 0
        ? l10n.t('The stars of {0} are now here too.', amount.levels(count))
        : l10n.t('This code has no stars for the levels of this game.');
  };
  return (
    <Dialog title={l10n.t('Carry your stars')} onClose={() => (game.dialog.value = undefined)}>
      <p>{l10n.t('Keep this code, and paste it below in any browser to get your stars back.')}</p>
      <CodeBox code={progressCodeOf(store.current)} />
      <textarea
        class="code"
        rows={2}
        aria-label={l10n.t('Paste a code here')}
        placeholder={l10n.t('Paste a code here')}
        onInput={({ currentTarget }) => (pasted.value = currentTarget.value)}
      />
      <div class="button-row">
        <Button look="secondary" label={l10n.t('Add its stars')} onClick={bringIn} />
      </div>
      <p role="status">{status}</p>
    </Dialog>
  );
}
