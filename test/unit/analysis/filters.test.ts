import assert from 'node:assert/strict';
import { sameChallenge } from '../../../src/analysis/verdict/filters/list';
import { HEADER_KEYS } from '../../../src/core/level';
import { levelFrom } from '../../support/boards';

const LINES = {
  gfl: ['1', 'keeps'],
  title: ['Drop', 'keeps'],
  author: ['Me', 'keeps'],
  hint: ['Turn', 'keeps'],
  intro: ['Hello', 'keeps'],
  outro: ['Goodbye', 'keeps'],
  role: ['lesson', 'outdates'],
  locked: ['0,0', 'keeps'],
  limit: ['4', 'outdates'],
  bots: ['F', 'outdates'],
  'max-random': ['9%', 'outdates'],
  'min-tight': ['9%', 'outdates'],
  intended: ['R', 'outdates'],
  must: ['r enters R', 'outdates'],
  trap: ['r enters R', 'outdates'],
};

describe('a change of header', () => {
  for (const key of HEADER_KEYS) {
    it(`to ${key} outdates an analysis only if that depends on it`, () => {
      const [value, expected] = LINES[key];
      const same = sameChallenge(levelFrom('r . R'), levelFrom(`${key}: ${value}\n\nr . R`));
      assert.equal(same ? 'keeps' : 'outdates', expected);
    });
  }
});
