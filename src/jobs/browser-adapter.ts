import * as l10n from '@vscode/l10n';
import type { WorkerAdapter } from './types';

/** The web extension host cannot start a worker from a resource's URL, so the script becomes a Blob. */
export function browserAdapter(readScript: () => PromiseLike<Uint8Array>): WorkerAdapter {
  let url: string | undefined;
  return {
    cores: navigator.hardwareConcurrency,
    async start(onCrash) {
      url ??= URL.createObjectURL(new Blob([new Uint8Array(await readScript())], { type: 'text/javascript' }));
      const worker = new Worker(url);
      worker.addEventListener('error', (event) =>
        onCrash(new Error(event.message || l10n.t('A worker could not start.'))),
      );
      return { endpoint: worker, terminate: () => worker.terminate() };
    },
  };
}
