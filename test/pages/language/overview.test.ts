import { readFileSync } from 'node:fs';
import { example, usePages } from '../support';
import { openPack, type PackPage, RESULTS } from '../support/pack-page';
import { type Screens, shown, tour } from './tour';

const PUZZLE = example('real-puzzle.gfl').replace(/^title: .*\n/m, '');
const HARD = readFileSync('test/fixtures/not-yet/6-sandwich.gfl', 'utf8').replace(/^title: .*\n/m, '');
const TEXTS = [
  PUZZLE,
  'r . R',
  'R . r',
  PUZZLE,
  'r ~ R',
  'r ? R',
  'r # R',
  'r\nR',
  HARD,
  'must: never r enters R\n\nr R',
];
const FILES = Object.fromEntries(TEXTS.map((text, index) => [`${index + 1}.gfl`, text]));

const SCREENS: Screens<PackPage> = {
  'the findings and the cards': (pack) => shown(pack, '.pack-findings'),
  'the form': (pack) => pack.frame.locator('summary').click(),
  playtests: async (pack) => {
    await pack.change({ results: RESULTS });
    await shown(pack, '.pack-playtests');
  },
  'levels not yet solved': (pack) =>
    pack.change({
      changed: [
        { path: '1.gfl', state: 'solving' },
        { path: '2.gfl', state: 'stopped' },
      ],
    }),
  'an empty folder': async (pack) => {
    await pack.change({ removed: Object.keys(FILES) });
    await shown(pack, '.pack > p');
  },
};

describe('the overview in a pseudo-language', () => {
  const pages = usePages();

  it('has no word that went round the catalogue', async () => {
    await tour(await openPack(pages, FILES, { language: 'pseudo' }), SCREENS, [/(^| óƒ )pack$/, /node_modules/g]);
  });
});
