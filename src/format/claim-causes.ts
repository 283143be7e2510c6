// Names why an item of `must` or `trap` cannot be read, and what was probably meant.
import * as l10n from '@vscode/l10n';
import { distance } from 'fastest-levenshtein';
import { CLAIM_TABLE, claimsText, EVENT_TABLE, type ClaimKey } from '../core/claims';
import { GRAIN_TABLE, COLOURS } from '../core/grains';
import { inEnglish } from '../core/language';
import { ALL_TILES, tileName, tileOf, tileText } from '../core/tiles';
import { sentences } from '../core/words';
import { claimItems, folded, GRAIN_WORDS, readClaims, type Columns, type Fault } from './claims';
import type { Cause } from './problems';
import { quoted } from './text';

const LONGEST_MENDED = 400;
const WORDS = [
  ...Object.values(EVENT_TABLE).map(({ verb }) => verb.split(' ')[0]),
  ...Object.values(CLAIM_TABLE).map(({ word }) => word),
  ...GRAIN_WORDS.keys(),
].filter((word) => word.length > 1);

/** By their English names, which are the same in every file. A bare colour stands for its sink. */
function placesByName(): Map<string, string> {
  return new Map([
    ...inEnglish(() => ALL_TILES.map((tile) => [tileName(tile), tileText(tile)] as const)),
    ...COLOURS.map((colour) => [GRAIN_TABLE[colour].id, tileText(tileOf('sink', colour))] as const),
  ]);
}

/** The one word of the language that it is a slip for, or else itself. */
function respelt(word: string): string {
  const letters = (text: string): string => [...text].sort().join('');
  if (WORDS.includes(word)) return word;
  const near = WORDS.filter(
    (each) => distance(word, each) <= (word.length > 4 ? 2 : 1) || letters(word) === letters(each),
  );
  return near.length === 1 ? near[0] : word;
}

/** What the item probably meant, if that can be read whole. */
function meant(key: ClaimKey, typed: string): string | null {
  if (typed.length > LONGEST_MENDED) return null;
  const places = placesByName();
  const text = folded(typed)
    .replace(/\b(?:the|an?|must|always|grains?)\b|["'`]/g, ' ')
    .replace(/ +/g, ' ')
    .replace(/(?:[,.&]|\band\b)+ ?(?=[a-z]|$)/g, '; ')
    .replace(/\bthen\b/g, 'before')
    .replace(/[a-z]{3,}/g, (word) => ([...places.keys()].some((name) => name.includes(word)) ? word : respelt(word)))
    .replace(/\b([a-z]+) (?:never|not) (?=enters|lands)/g, 'never $1 ')
    .replace(/\blands (?:(?:on|onto|upon) )?/g, 'lands on ')
    .replace(
      /enters ([a-z][a-z\d ]*?)(?= ?(?:;|before|$))/g,
      (_, name: string) => `enters ${places.get(name) ?? name}`,
    );
  return claimItems(key, text).some(({ reading }) => 'fault' in reading) ? null : claimsText(readClaims(key, text));
}

function reasonFor(fault: Fault['fault'], part: string): string {
  switch (fault) {
    case 'verb':
      return part
        ? l10n.t('{0} is no event. Write one as "r enters R" or "b lands on r".', quoted(part))
        : l10n.t('An event is missing. Write one as "r enters R" or "b lands on r".');
    case 'two-events':
      return l10n.t('Two events are parted by a semicolon, or by "before".');
    case 'grain':
      return part
        ? l10n.t('{0} is no grain. Write r, y, b, o, g, p, s or any.', quoted(part))
        : l10n.t('A grain is missing. Write r, y, b, o, g, p, s or any.');
    case 'place':
      return part
        ? l10n.t('{0} is no place. Write a cell such as 3,1 or a tile such as B.', quoted(part))
        : l10n.t('A place is missing. Write a cell such as 3,1 or a tile such as B.');
    case 'cut':
      return l10n.t('The cell of this claim was cut from the board. Write another in place of the question mark.');
    case 'order':
      return l10n.t('A claim has one "never" or one "before", and no more.');
    case 'not-event':
      return l10n.t('A trap is one event: "never" and "before" belong in "must".');
  }
}

export function claimFaultWords(value: string, { fault, at }: Fault): string {
  return reasonFor(fault, value.slice(...at));
}

function remediesFor(key: ClaimKey, item: string): Cause['remedies'] {
  const uncommented = item.replace(/\s#.*/, '');
  if (uncommented !== item && readClaims(key, uncommented).length)
    return [{ title: l10n.t('Start the comment with //'), text: item.replace(/(\s)#+/, '$1//') }];
  const text = meant(key, item);
  return text ? [{ title: l10n.t('Change to {0}', text), text }] : [];
}

export function unreadableClaim(key: ClaimKey, value: string, item: Columns, { fault, at }: Fault): Cause {
  const message = sentences(reasonFor(fault, value.slice(...at)), l10n.t('This item is left out.'));
  if (fault === 'cut') return { code: 'claim-cell-cut', message };
  if (fault === 'not-event') return { code: 'claim-in-trap', message };
  return { code: 'bad-claim', message, remedies: remediesFor(key, value.slice(...item)) };
}
