import * as l10n from '@vscode/l10n';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/umd/node-adapter';
import type { WorkerAdapter } from './types';

export function nodeAdapter(scriptPath: string): WorkerAdapter {
  return {
    cores: availableParallelism(),
    start(onCrash) {
      const worker = new Worker(scriptPath);
      worker.on('error', onCrash);
      worker.on('exit', (code) => onCrash(new Error(l10n.t('A worker stopped with exit code {0}.', code))));
      return Promise.resolve({ endpoint: nodeEndpoint(worker), terminate: () => void worker.terminate() });
    },
  };
}
