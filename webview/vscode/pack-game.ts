import { mountPackGame } from '../game/mount-pack';
import { vscodeHost } from './host';

mountPackGame(vscodeHost());
