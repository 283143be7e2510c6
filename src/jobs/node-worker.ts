import { serveInNode } from './node-serve';
import { dropGraph } from './graphs';
import { HANDLERS } from './handlers';

serveInNode(HANDLERS, dropGraph);
