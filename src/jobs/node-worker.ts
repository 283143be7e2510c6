import { parentPort } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/umd/node-adapter';
import { dropGraph } from './graphs';
import { HANDLERS } from './handlers';
import { serveJobs } from './scheduler';

if (!parentPort) throw new Error('This script runs only as a worker.');
serveJobs(HANDLERS, nodeEndpoint(parentPort), setImmediate, dropGraph);
