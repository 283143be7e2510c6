// Names what a designer probably meant by text that is not a row of cells.
import * as l10n from '@vscode/l10n';
import { cellName, cellText, grainIn, holdsGrain } from '../core/cells';
import { COLOURS, GRAIN_TABLE, NO_GRAIN } from '../core/grains';
import { kindOf, TILE_KINDS, TILE_TABLE } from '../core/tiles';
import { listed, sentences } from '../core/words';
import { isHeaderKey } from './header';
import type { Cause } from './problems';
import { SPELLINGS } from './scan';
import { codePointName, quoted, SPACES } from './text';

/** What word processors and other grid formats put in place of cells. */
const LOOKALIKES: Readonly<Record<string, string>> = {
  '·': '.',
  '•': '.',
  '。': '.',
  '×': 'x',
  '█': '#',
  '↑': '^',
  '↓': 'v',
  '←': '<',
  '→': '>',
  ',': ' ',
  ';': ' ',
};

function changeTo(text: string): Cause['remedies'] {
  return [{ title: text === ' ' ? l10n.t('Change to a space') : l10n.t('Change to {0}', text), text }];
}

function misplacedGrain(text: string): Cause {
  const [tileText, grainText] = text.split('+');
  const tile = SPELLINGS.get(tileText);
  const grain = SPELLINGS.get(grainText.toLowerCase());
  if (tile === undefined || grain === undefined || grainIn(tile) !== NO_GRAIN || grainIn(grain) === NO_GRAIN) {
    const swapped = `${grainText}+${tileText}`;
    const message = l10n.t(
      '{0} is no cell. A grain on a tile is written as the tile, +, then the grain, such as ~+r.',
      quoted(text),
    );
    return { code: 'bad-cell', message, remedies: SPELLINGS.has(swapped) ? changeTo(swapped) : [] };
  }
  return {
    code: 'misplaced-grain',
    message: l10n.t(
      'A {0} tile cannot hold a grain, and {1} puts one there.',
      TILE_TABLE[kindOf(tile)].name(),
      quoted(text),
    ),
    remedies: (holdsGrain(tile) ? [] : [tile, grain]).map((cell) => ({
      title: l10n.t('Keep only the {0}', cellName(cell)),
      text: cellText(cell),
    })),
  };
}

export function badCellCause(text: string): Cause {
  const joined = text.replace(new RegExp(`[${SPACES}]`, 'g'), '');
  if (SPELLINGS.has(joined)) {
    const message = l10n.t('A cell has no white space inside it: write {0}.', joined);
    return { code: 'split-cell', message, remedies: changeTo(joined) };
  }
  if (joined.includes('+')) return misplacedGrain(joined);
  const kind = TILE_KINDS.find((each) => TILE_TABLE[each].symbol === text[0]);
  if (kind) {
    const { name, symbol, variety } = TILE_TABLE[kind];
    const letters = listed(
      COLOURS.map((colour) => GRAIN_TABLE[colour].letter),
      'or',
    );
    const message =
      variety === 'number'
        ? l10n.t('{0} is no cell. A {1} is {2} and then a number from 1 to 9.', quoted(text), name(), symbol)
        : l10n.t('{0} is no cell. A {1} is {2} and then a colour: {3}.', quoted(text), name(), symbol, letters);
    return { code: 'bad-cell', message };
  }
  const meant = LOOKALIKES[text] ?? text.normalize('NFKC');
  const isCells = meant === ' ' || [...meant].every((character) => SPELLINGS.has(character));
  const name = /^[!-~]$/.test(text) ? quoted(text) : `${quoted(text)} (${codePointName(text)})`;
  const advice =
    meant === ' ' ? l10n.t('Cells are parted by spaces.') : text === '/' ? l10n.t('A comment starts with //.') : '';
  return {
    code: 'unknown-character',
    message: sentences(l10n.t('{0} is no tile or grain.', name), advice),
    remedies: isCells ? changeTo(meant) : [],
  };
}

/** Whether text is mostly letters, some of them side by side. */
export function readsAsWords(text: string): boolean {
  const sample = text.slice(0, 120);
  if (!/\p{L}\p{L}/u.test(sample)) return false;
  const letters = sample.match(/\p{L}/gu)?.length ?? 0;
  return letters >= (sample.match(/[^\p{L}\s\d]/gu)?.length ?? 0) * 1.5;
}

export function hashComment(text: string): Cause {
  return {
    code: 'hash-comment',
    message: l10n.t('A comment starts with //, since # is a wall.'),
    remedies: [{ title: l10n.t('Start the comment with //'), text: text.replace(/^#+/, '//') }],
  };
}

/** For a line of words with no key. */
export function wordsCause(text: string, hasTitle: boolean): Cause {
  if (text.startsWith('#')) return hashComment(text);
  const [start = '', words = ''] = /^((?:max|min)[ _-]?[a-z]+|[a-z]+)(?:\s*[=:]\s*|\s+)/i.exec(text) ?? [];
  const key = words.toLowerCase().replace(/^(max|min)[ _]?(?!-)/, '$1-');
  if (isHeaderKey(key)) {
    const remedies = [{ title: l10n.t('Change to {0}: …', key), text: `${key}: ${text.slice(start.length)}` }];
    return { code: 'bad-header', message: l10n.t('This header line should start with "{0}:".', key), remedies };
  }
  const asComment = { title: l10n.t('Make it a comment'), text: `// ${text}` };
  return {
    code: 'bare-title',
    message: l10n.t(
      '{0} reads as words, not cells. A title needs "title:" before it, and a comment needs //.',
      quoted(text),
    ),
    remedies: hasTitle ? [asComment] : [{ title: l10n.t('Make it the title'), text: `title: ${text}` }, asComment],
  };
}
