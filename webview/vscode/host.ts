import { signal } from '@preact/signals';
import type { PageSettings } from '../../src/protocol/to-webview';
import { browserDisplay } from '../host/display';
import type { Host, Message, Remembered } from '../host/host';
import { embeddedLanguage } from '../host/language';

/** A webview's host. It may be made only once. */
export function vscodeHost<Outgoing extends Message, Incoming extends Message>(): Host<Outgoing, Incoming> {
  const vscode = acquireVsCodeApi<Remembered>();
  const settings = signal<PageSettings>({ fallSpeed: 1 });
  const listen = <Received>(receive: (message: Received) => void): void =>
    window.addEventListener('message', ({ data }: MessageEvent<Received | null>) => data && receive(data));
  const reportFailure = (error: unknown): void =>
    vscode.postMessage({
      type: 'failure',
      message: error instanceof Error ? (error.stack ?? error.message) : String(error),
    });

  window.addEventListener('error', (event) => reportFailure(event.error ?? event.message));
  window.addEventListener('unhandledrejection', (event) => reportFailure(event.reason));
  listen((message: Message & { readonly settings: PageSettings }) => {
    if (message.type === 'settings') settings.value = message.settings;
  });
  return {
    post: (message) => vscode.postMessage(message),
    listen,
    recall: () => vscode.getState() ?? {},
    remember: (state) => void vscode.setState(state),
    display: browserDisplay(),
    language: embeddedLanguage(),
    settings,
  };
}
