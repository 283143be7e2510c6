import { readFileSync } from 'node:fs';
import { analyse } from '../../src';
import type { PlayablePack } from '../../src/game/pack';

export function playable(path: string, text = readFileSync(`test/fixtures/not-yet/${path}`, 'utf8')) {
  const { solution, limit } = analyse(text);
  return { path, text, solution: solution!, limit: limit! };
}

/** Three levels in two chapters that open in turn. The last has a spike. */
export function smallPack(): PlayablePack {
  return {
    id: 'not-yet-5f2c',
    title: 'Not Yet',
    author: 'Us',
    intro: 'Small chambers about waiting.',
    ending: 'That was all.',
    chaptersOpenInTurn: true,
    chapters: [
      { title: 'Early', levels: [playable('1-footstool.gfl'), playable('2-doorman.gfl')] },
      {
        title: 'Late',
        levels: [playable('late/spikes.gfl', readFileSync('test/fixtures/levels/spikes.gfl', 'utf8'))],
      },
    ],
  };
}
