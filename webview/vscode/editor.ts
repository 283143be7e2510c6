import { mountEditor } from '../editor/mount';
import { vscodeHost } from './host';

mountEditor(vscodeHost());
