import { serveInBrowser } from './browser-serve';
import { EXPORT_HANDLERS } from './export-handlers';

serveInBrowser(EXPORT_HANDLERS);
