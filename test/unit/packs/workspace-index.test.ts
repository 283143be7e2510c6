import assert from 'node:assert/strict';
import { DEFAULT_BUDGET as budget } from '../../../src/analysis/verdict/types';
import { finish } from '../../../src/core/work';
import { namesUnder } from '../../../src/format/pack-order';
import { HANDLERS } from '../../../src/jobs/handlers';
import { statusOf } from '../../../src/packs/words';
import { WorkspaceIndex } from '../../../src/workspace/workspace-index';
import { happened, until } from '../../support/until';

const [WEAK, UNSOLVABLE] = ['r . R', 'r # R'];
const uri = (path) => ({ path, toString: () => path });

/** One folder in memory, which ignores case as Windows and macOS do. No time passes in it. */
function setUp(files) {
  const [jobs, listings] = [[], []];
  const entries = async (folder) => {
    listings.push(folder);
    const paths = Object.keys(files).filter(
      (path) => !folder || path.toLowerCase().startsWith(`${folder.toLowerCase()}/`),
    );
    const inner = paths.map((path) => path.slice(folder && folder.length + 1));
    return [...new Set(namesUnder('', inner))].map((name) => ({
      name,
      kind: inner.includes(name) ? 'file' : 'folder',
    }));
  };
  const run = async (kind, input) => {
    jobs.push(kind);
    return finish(HANDLERS[kind](input));
  };
  const index = new WorkspaceIndex({
    pool: { size: 2, run },
    roots: () => [uri('')],
    diskAt: () => ({ entries }),
    join: (_root, path) => uri(path),
    pathFrom: ({ path: folder }, { path }) =>
      !folder ? path : path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : undefined,
    read: async (key) => ({ text: files[key], budget }),
    watch: () => undefined,
    later: (_milliseconds, act) => queueMicrotask(act),
    failed: assert.ifError,
    listingFailed: assert.ifError,
  });
  index.onDidChange(happened);
  const seen = () => [...index.all.keys()].map((key) => `${key} ${statusOf(index.checkOf(key))}`).sort();
  const shows = (...lines) => until(() => seen().join() === lines.join());
  const touch = (...paths) => paths.forEach((path) => index.touch(uri(path), true));
  return { index, jobs, listings, seen, shows, touch };
}

describe('the index of the workspace', () => {
  it('does nothing until asked, and solves only the folders that are followed', async () => {
    const files = {
      'a/1.gfl': WEAK,
      'b/2.GFL': UNSOLVABLE,
      '.git/3.gfl': WEAK,
      'node_modules/4.gfl': WEAK,
      'x.md': '',
    };
    const { index, jobs, listings, seen, shows, touch } = setUp(files);
    touch('a');
    await index.list();
    assert.deepEqual([seen(), listings, jobs], [['a/1.gfl solving', 'b/2.GFL solving'], ['', 'a', 'b'], []]);
    await index.follow(uri('a'));
    await shows('a/1.gfl weak', 'b/2.GFL solving');
    assert.equal(jobs.length, 1);
  });

  it('spends one search on a changed file and none on a rename, and lists only the way to them', async () => {
    const files = { 'a/1.gfl': WEAK, 'b/2.gfl': `// two\n${WEAK}` };
    const { index, jobs, listings, shows, touch } = setUp(files);
    await index.follow();
    await shows('a/1.gfl weak', 'b/2.gfl weak');
    listings.length = 0;
    files['a/1.gfl'] = UNSOLVABLE;
    index.touch(uri('a/1.gfl'), false);
    index.touch(uri('b/notes.md'), false);
    await shows('a/1.gfl unsolvable', 'b/2.gfl weak');
    assert.deepEqual([jobs.length, listings], [3, ['', 'a']]);
    files['c/2.gfl'] = files['b/2.gfl'];
    delete files['b/2.gfl'];
    index.touch(uri('b'), false);
    touch('c');
    await shows('a/1.gfl unsolvable', 'c/2.gfl weak');
    assert.equal(jobs.length, 3);
  });

  it('finds a renamed file or folder under its new spelling alone', async () => {
    const files = { 'pack/dune.gfl': WEAK };
    const { index, seen, shows, touch } = setUp(files);
    await index.follow();
    await shows('pack/dune.gfl weak');
    delete files['pack/dune.gfl'];
    files['Pack/Dune.gfl'] = WEAK;
    touch('pack', 'pack/Dune.gfl', 'Pack/dune.gfl', 'Pack/Dune.gfl');
    await until(() => seen().includes('Pack/Dune.gfl weak'));
    assert.deepEqual(seen(), ['Pack/Dune.gfl weak']);
  });

  it('gives publishing and playing the verdicts that it has, and shares a search between callers', async () => {
    const { index, jobs, shows } = setUp({ 'a.gfl': WEAK });
    await index.follow();
    await shows('a.gfl weak');
    const { verdicts } = index;
    assert.equal((await verdicts.analysis({ text: WEAK, budget })).verdict, 'weak');
    assert.equal((await verdicts.forPlay({ text: WEAK, budget }, {})).solution, 'R');
    await Promise.all([1, 2].map(() => verdicts.analysis({ text: UNSOLVABLE, budget })));
    assert.deepEqual(jobs.slice(1), ['check']);
  });

  it('never takes a search that was cut short for play as a whole analysis', async () => {
    const { index, jobs } = setUp({});
    await index.verdicts.forPlay({ text: WEAK, budget }, {});
    await index.verdicts.forPlay({ text: WEAK, budget }, {});
    await index.verdicts.analysis({ text: WEAK, budget });
    assert.deepEqual(jobs, ['solve', 'check']);
  });
});
