import { batch, effect, signal, type Signal } from '@preact/signals';
import type { FromWebview } from '../src/protocol/from-webview';
import type { ToWebview } from '../src/protocol/to-webview';

const vscode = acquireVsCodeApi<Record<string, unknown>>();

export function post(message: FromWebview): void {
  vscode.postMessage(message);
}

export function onMessage<Type extends ToWebview['type']>(
  type: Type,
  handle: (message: Extract<ToWebview, { type: Type }>) => void,
): void {
  window.addEventListener('message', ({ data }: MessageEvent<ToWebview | null>) => {
    if (data?.type === type) batch(() => handle(data as Extract<ToWebview, { type: Type }>));
  });
}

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
