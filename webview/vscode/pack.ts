import { mountPack } from '../pack/mount';
import { vscodeHost } from './host';
import './theme.css';

mountPack(vscodeHost());
