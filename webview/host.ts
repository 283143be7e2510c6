import { batch, effect, signal, type Signal } from '@preact/signals';
import type { FromWebview } from '../src/protocol/from-webview';
import type { ToWebview } from '../src/protocol/to-webview';

const vscode = acquireVsCodeApi<Record<string, unknown>>();

interface Channel<Outgoing, Incoming extends { type: string }> {
  readonly post: (message: Outgoing) => void;
  readonly onMessage: <Type extends Incoming['type']>(
    type: Type,
    handle: (message: Extract<Incoming, { type: Type }>) => void,
  ) => void;
}

/** The way to the extension, typed for one kind of page. */
export function channel<Outgoing, Incoming extends { type: string }>(): Channel<Outgoing, Incoming> {
  return {
    post: (message) => vscode.postMessage(message),
    onMessage(type, handle) {
      window.addEventListener('message', ({ data }: MessageEvent<Parameters<typeof handle>[0] | null>) => {
        if (data?.type === type) batch(() => handle(data));
      });
    },
  };
}

/** The grid's. Every page shares its `ready`, `failure` and `settings`. */
export const { post, onMessage } = channel<FromWebview, ToWebview>();

/** A signal that outlives the page, which VS Code destroys whenever its tab is hidden. Its value must be JSON. */
export function remembered<Value>(name: string, initial: Value): Signal<Value> {
  const saved = vscode.getState() ?? {};
  const state = signal(name in saved ? (saved[name] as Value) : initial);
  effect(() => {
    vscode.setState({ ...vscode.getState(), [name]: state.value });
  });
  return state;
}

function reportFailure(error: unknown): void {
  post({ type: 'failure', message: error instanceof Error ? (error.stack ?? error.message) : String(error) });
}

window.addEventListener('error', (event) => reportFailure(event.error ?? event.message));
window.addEventListener('unhandledrejection', (event) => reportFailure(event.reason));
