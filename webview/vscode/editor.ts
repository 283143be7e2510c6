import { mountEditor } from '../editor/mount';
import { vscodeHost } from './host';
import './theme.css';

mountEditor(vscodeHost());
