import { dropGraph } from './graphs';
import { HANDLERS } from './handlers';
import { serveJobs } from './scheduler';

const { port1: receiver, port2: sender } = new MessageChannel();

serveJobs(
  HANDLERS,
  self,
  (callback) => {
    receiver.onmessage = callback;
    sender.postMessage(undefined);
  },
  dropGraph,
);
