import { signal } from '@preact/signals';
import type { PageSettings } from '../../../../src/protocol/to-webview';
import { browserDisplay } from '../../../../webview/host/display';
import type { Host, Message, Remembered } from '../../../../webview/host/host';
import { embeddedLanguage } from '../../../../webview/host/language';
import { asSent } from '../../../support/as-sent';

/** A host in this window, where by default sand falls at ten times the usual speed. Messages arrive later, as copies. */
export function browserHost<Outgoing extends Message, Incoming extends Message>(
  receive: (message: Outgoing) => void,
  settings?: Partial<PageSettings>,
) {
  let listener: (message: Incoming) => void;
  let state: Remembered = {};
  const host: Host<Outgoing, Incoming> = {
    post: (message) => void setTimeout(receive, 0, asSent(message)),
    listen: (next) => (listener = next),
    recall: () => state,
    remember: (next) => (state = asSent(next)),
    display: browserDisplay(),
    language: embeddedLanguage(),
    settings: signal({ fallSpeed: 10, ...settings }),
  };
  return { host, send: (message: Incoming) => void setTimeout(listener, 0, asSent(message)) };
}
