// Names what a designer probably meant by text that is not a row of cells.
import { cellName, cellText, grainIn, holdsGrain } from '../core/cells';
import { COLOURS, GRAIN_TABLE, NO_GRAIN } from '../core/grains';
import { kindOf, TILE_KINDS, TILE_TABLE } from '../core/tiles';
import { listed } from '../core/words';
import { isHeaderKey } from './header';
import type { Cause } from './problems';
import { SPELLINGS } from './scan';
import { codePointName, quoted, SPACES } from './text';

const COLOUR_LETTERS = listed(
  COLOURS.map((colour) => GRAIN_TABLE[colour].letter),
  'or',
);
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
  return [{ title: text === ' ' ? 'Change to a space' : `Change to ${text}`, text }];
}

function misplacedGrain(text: string): Cause {
  const [tileText, grainText] = text.split('+');
  const tile = SPELLINGS.get(tileText);
  const grain = SPELLINGS.get(grainText.toLowerCase());
  if (tile === undefined || grain === undefined || grainIn(tile) !== NO_GRAIN || grainIn(grain) === NO_GRAIN) {
    const swapped = `${grainText}+${tileText}`;
    const message = `${quoted(text)} is no cell. A grain on a tile is written as the tile, +, then the grain, such as ~+r.`;
    return { code: 'bad-cell', message, remedies: SPELLINGS.has(swapped) ? changeTo(swapped) : [] };
  }
  return {
    code: 'misplaced-grain',
    message: `A ${kindOf(tile)} tile cannot hold a grain, and ${quoted(text)} puts one there.`,
    remedies: (holdsGrain(tile) ? [] : [tile, grain]).map((cell) => ({
      title: `Keep only the ${cellName(cell)}`,
      text: cellText(cell),
    })),
  };
}

export function badCellCause(text: string): Cause {
  const joined = text.replace(new RegExp(`[${SPACES}]`, 'g'), '');
  if (SPELLINGS.has(joined)) {
    const message = `A cell has no white space inside it: write ${joined}.`;
    return { code: 'split-cell', message, remedies: changeTo(joined) };
  }
  if (joined.includes('+')) return misplacedGrain(joined);
  const kind = TILE_KINDS.find((each) => TILE_TABLE[each].symbol === text[0]);
  if (kind) {
    const needs = TILE_TABLE[kind].variety === 'number' ? 'a number from 1 to 9' : `a colour: ${COLOUR_LETTERS}`;
    return { code: 'bad-cell', message: `${quoted(text)} is no cell. A ${kind} is ${text[0]} and then ${needs}.` };
  }
  const meant = LOOKALIKES[text] ?? text.normalize('NFKC');
  const isCells = meant === ' ' || [...meant].every((character) => SPELLINGS.has(character));
  const name = /^[!-~]$/.test(text) ? quoted(text) : `${quoted(text)} (${codePointName(text)})`;
  const advice = meant === ' ' ? ' Cells are parted by spaces.' : text === '/' ? ' A comment starts with //.' : '';
  return {
    code: 'unknown-character',
    message: `${name} is no tile or grain.${advice}`,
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
    message: 'A comment starts with //, since # is a wall.',
    remedies: [{ title: 'Start the comment with //', text: text.replace(/^#+/, '//') }],
  };
}

/** For a line of words with no key. */
export function wordsCause(text: string, hasTitle: boolean): Cause {
  if (text.startsWith('#')) return hashComment(text);
  const [start = '', words = ''] = /^((?:max|min)[ _-]?[a-z]+|[a-z]+)(?:\s*[=:]\s*|\s+)/i.exec(text) ?? [];
  const key = words.toLowerCase().replace(/^(max|min)[ _]?(?!-)/, '$1-');
  if (isHeaderKey(key)) {
    const remedies = [{ title: `Change to ${key}: …`, text: `${key}: ${text.slice(start.length)}` }];
    return { code: 'bad-header', message: `This header line should start with "${key}:".`, remedies };
  }
  const asComment = { title: 'Make it a comment', text: `// ${text}` };
  return {
    code: 'bare-title',
    message: `${quoted(text)} reads as words, not cells. A title needs "title:" before it, and a comment needs //.`,
    remedies: hasTitle ? [asComment] : [{ title: 'Make it the title', text: `title: ${text}` }, asComment],
  };
}
