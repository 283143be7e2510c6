import { serveInNode } from './node-serve';
import { EXPORT_HANDLERS } from './export-handlers';

serveInNode(EXPORT_HANDLERS);
