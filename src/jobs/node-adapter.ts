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
      worker.on('exit', (code) => onCrash(new Error(`A worker stopped with exit code ${code}.`)));
      return Promise.resolve({ endpoint: nodeEndpoint(worker), terminate: () => void worker.terminate() });
    },
  };
}
