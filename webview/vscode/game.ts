import { mountGame } from '../game/mount';
import { vscodeHost } from './host';

mountGame(vscodeHost());
