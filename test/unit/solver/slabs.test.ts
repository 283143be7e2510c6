import assert from 'node:assert/strict';
import { zeros } from '../../../src/core/slabs';

describe('arrays cut from slabs', () => {
  it('begin as zeros and never overlap, whatever their kind and length', () => {
    const kinds = [Uint8Array, Float64Array, Uint16Array, Int32Array];
    const arrays = Array.from({ length: 200 }, (_, index) => {
      const length = (index * index * 7) % 5001;
      const array = zeros<Uint8Array | Float64Array | Uint16Array | Int32Array>(kinds[index % 4], length);
      assert.equal(array.length, length);
      assert.ok(array.every((item) => item === 0));
      return array.fill(index + 1);
    });
    arrays.forEach((array, index) => assert.ok(array.every((item) => item === index + 1)));
  });
});
