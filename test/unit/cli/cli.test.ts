import assert from 'node:assert/strict';
import { folderWith, statusesOf } from '../../support/gfl';

describe('gfl', () => {
  const { gfl } = folderWith({
    'a.gfl': 'title: \x1b[2J\nr . R',
    'big.gfl': ' '.repeat(2 ** 23 + 1),
    'latin.gfl': Buffer.from('r R\ntitle: café', 'latin1'),
    'm.map': 'type octile\nheight 1\nwidth 3\nmap\n.@.',
    'real.gfl': 'r..#####\n##.#x...\nx..##.#.\n#.###.#.\nx.....#R\n#####x##',
  });
  const json = async (...words) => JSON.parse((await gfl(...words, '--format', 'json')).stdout);

  it('checks every file of a folder, bad ones too', async () => {
    const reports = await json('check', '.');
    assert.deepEqual(
      reports.map(({ verdict }) => verdict),
      ['weak', 'invalid', 'invalid', 'puzzle'],
    );
    assert.equal(reports[1].diagnostics[0].code, 'too-large');
    assert.match((await gfl('check', 'latin.gfl')).stdout, /^latin.gfl:2:11: error: .*UTF-8/m);
  });

  it('ends with 0 for success, 1 for falling short and 2 for a wrong call', async () => {
    const calls = [
      'check real.gfl',
      'check a.gfl',
      'path m.map --from 0,0 --to 2,0',
      'check none.gfl a.gfl',
      'play a.gfl Q',
      'path m.map --from 1,0 --to 0,0',
      'check',
    ];
    assert.deepEqual(await statusesOf(calls, (call) => gfl(...call.split(' '))), [0, 1, 1, 2, 2, 2, 2]);
  });

  it('keeps control characters from the terminal', async () => {
    assert.match((await gfl('check', 'a.gfl')).stdout, /\(<U\+001B>\[2J\)/);
  });

  it('plays moves and finds paths', async () => {
    assert.deepEqual(await json('play', 'a.gfl', 'r'), { outcome: 'won', gravity: 'right', rows: [['.', '.', 'R']] });
    assert.deepEqual(await json('path', 'a.gfl', '--from', '0,0', '--to', '1,0'), {
      cost: 1,
      cells: [
        [0, 0],
        [1, 0],
      ],
    });
  });
});
