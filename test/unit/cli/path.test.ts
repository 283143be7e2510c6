import assert from 'node:assert/strict';
import { folderWith } from '../../support/gfl';

describe('gfl path', () => {
  const { gfl, write } = folderWith({
    'm.map': 'type octile\nheight 2\nwidth 3\nmap\n..@\n...',
    'mud.gfl': '.~~.\n....',
  });
  const path = (words) => gfl('path', ...words.split(' '));
  const scenario = (text, flags = '') => {
    write('m.scen', text);
    return path(`m.map --scenario m.scen ${flags}`.trim());
  };

  it("takes the lab's options, and says what a risky one missed by", async () => {
    const cost = async (words) => JSON.parse((await path(`${words} --format json`)).stdout).cost;
    assert.equal(await cost('mud.gfl --from 0,0 --to 3,0 --mud-cost 1.5'), 4);
    assert.equal(await cost('m.map --from 1,0 --to 2,1 --neighbours 8 --cut-corners --diagonal-cost 1.25'), 1.25);
    assert.match((await path('mud.gfl --from 0,0 --to 3,0 --algorithm greedy')).stdout, /Here it missed by 2\./);
    for (const bad of ['', ' --to 1,0 --weight 1,5', ' --scenario m.scen'])
      assert.equal((await path(`m.map --from 0,0${bad}`)).status, 2);
  });

  it('runs a scenario with 8 neighbours, with tabs or spaces and any line ends', async () => {
    const rows = '\ufeffversion 1.0\r\n0\tmy m.map\t3\t2\t0\t0\t1\t1\t1.41421356\r\n\r\n0 m.map 3 2 1 0 2 1 3';
    assert.deepEqual(JSON.parse((await scenario(rows, '--format json')).stdout), [{ cost: Math.SQRT2 }, { cost: 2 }]);
    assert.match((await scenario(rows)).stdout, /2, but the file gives 3\nThe cost is the file's in 1 of 2 rows/);
  });

  it('names the line and the cause of a bad row', async () => {
    const cause = async (row) => (await scenario(`version 1\n${row}`)).stderr;
    assert.match(await cause('0 m.map 3 2 0 0 2 0 2'), /^m.scen:2:1: error: The goal, 2,0, is blocked/);
    assert.match(await cause('0 m.map 9 9 0 0 1 0 1'), /for a map of 9 × 9, but the board is 3 × 2/);
    assert.match(await cause('0 m.map 3 2 0 0 1 0'), /has 8 fields/);
    assert.match(await cause('0 m.map 3 2 0 a 1 0 1'), /start y is a whole number, not "a"/);
  });
});
