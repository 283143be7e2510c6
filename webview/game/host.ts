import type { FromGame, ToGame } from '../../src/protocol/game';
import { channel } from '../host';

export const { post, onMessage } = channel<FromGame, ToGame>();
