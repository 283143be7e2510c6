import { serveInBrowser } from './browser-serve';
import { dropGraph } from './graphs';
import { HANDLERS } from './handlers';

serveInBrowser(HANDLERS, dropGraph);
