import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button } from './controls';

interface Notice {
  readonly text: string;
  readonly tone: 'info' | 'error';
}

const INFO_MILLISECONDS = 5000;

const notice = signal<Notice | undefined>(undefined);
const announcement = signal('');

/** An error stays until it is dismissed or replaced. */
export function notify(text: string, tone: Notice['tone'] = 'info'): void {
  const shown = (notice.value = { text, tone });
  if (tone === 'error') return;
  setTimeout(() => {
    if (notice.value === shown) notice.value = undefined;
  }, INFO_MILLISECONDS);
}

export function dismissNotice(): void {
  notice.value = undefined;
}

/** For screen readers alone. */
export function announce(text: string): void {
  // The same words twice would not be read out again.
  announcement.value = announcement.peek() === text ? `${text} ` : text;
}

export function Notices(): JSX.Element {
  return (
    <>
      <div class="notices" role="alert">
        {notice.value && (
          <div class={`notice ${notice.value.tone}`}>
            <span>{notice.value.text}</span>
            <Button icon="close" label="Dismiss" onClick={dismissNotice} />
          </div>
        )}
      </div>
      <div class="announcement visually-hidden" role="status">
        {announcement}
      </div>
    </>
  );
}
