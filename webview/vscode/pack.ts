import { mountPack } from '../pack/mount';
import { vscodeHost } from './host';

mountPack(vscodeHost());
