import { useSignal } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { usePart } from '../host/context';
import { Button } from '../ui/controls';
import { Dialog } from '../ui/Dialog';
import { SmallPrint } from './Bar';
import { PublishedGame } from './published';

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

export function Playtest(): JSX.Element {
  const game = usePart(PublishedGame);
  const code = useMemo(() => game.recording.code(), [game]);
  const box = useRef<HTMLTextAreaElement>(null);
  const status = useSignal('');
  const copyCode = async (): Promise<void> => {
    status.value =
      box.current && (await copy(box.current))
        ? l10n.t('Copied.')
        : l10n.t('The clipboard is blocked here. The code is selected: copy it by hand.');
  };
  const save = (): void => {
    download(game.recording.fileName, `${code}\n`);
    // A sandbox drops a download without a word to the page.
    status.value = l10n.t('If no file was saved, this site blocks downloads. Copy the code instead.');
  };
  return (
    <Dialog title={l10n.t('Your play, for the designer')} onClose={() => (game.playtestOpen.value = false)}>
      <p>
        {l10n.t(
          'This code holds your moves, undos, restarts, hints and time. Send it to the designer to help make the levels better.',
        )}
      </p>
      <textarea
        ref={box}
        readOnly
        rows={5}
        translate={false}
        aria-label={l10n.t('Your code')}
        value={code}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <div class="button-row">
        <Button look="primary" label={l10n.t('Copy')} onClick={copyCode} />
        <Button look="secondary" label={l10n.t('Save as a file')} onClick={save} />
      </div>
      <p role="status">{status}</p>
      <SmallPrint />
    </Dialog>
  );
}
