// Names why an item of `must` or `trap` cannot be read, and what was probably meant.
import * as l10n from '@vscode/l10n';
import { distance } from 'fastest-levenshtein';
import { CLAIM_TABLE, claimsText, WHILE, type ClaimKey } from '../core/claims';
import { COLOURS, GRAIN_TABLE, mix, NO_GRAIN } from '../core/grains';
import { inEnglish } from '../core/language';
import { ALL_TILES, tileName, tileOf, tileText } from '../core/tiles';
import { sentences } from '../core/words';
import { GRAIN_WORDS, PLACE_KINDS, VERBS, type Columns, type Fault } from './claim-events';
import { claimItems, folded, MOST_EVENTS, readClaims } from './claims';
import type { Cause } from './problems';
import { quoted } from './text';

const LONGEST_MENDED = 400;
const WORDS = [
  ...new Set(VERBS.flatMap((verb) => verb.split(' '))),
  ...[WHILE, 'then', 'pane', ...PLACE_KINDS],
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
    .replace(/\b(?:when|as)\b/g, WHILE)
    .replace(/[a-z]{3,}/g, (word) => ([...places.keys()].some((name) => name.includes(word)) ? word : respelt(word)))
    .replace(/\b([a-z]+) (?:never|not) (?=[a-z]{2})/g, 'never $1 ')
    .replace(/\b(is|stops) (?:in|inside) /g, '$1 at ')
    .replace(/\b(?:stands|sits) (?=on)|\bhits /g, 'lands ')
    .replace(/\blands (?:(?:on|onto|upon) )?/g, 'lands on ')
    .replace(
      /(enters|at) ([a-z][a-z\d ]*?)(?= ?(?:;|before|then|while|$))/g,
      (_, verb: string, name: string) => `${verb} ${places.get(name) ?? name}`,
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
      return l10n.t('Two events are parted by a semicolon, "before" or "while".');
    case 'grain':
      return part
        ? l10n.t('{0} is no grain. Write r, y, b, o, g, p, s or any.', quoted(part))
        : l10n.t('A grain is missing. Write r, y, b, o, g, p, s or any.');
    case 'place':
      return part
        ? l10n.t('{0} is no place. Write a cell such as 3,1 or a tile such as B.', quoted(part))
        : l10n.t('A place is missing. Write a cell such as 3,1 or a tile such as B.');
    case 'target':
      return part
        ? l10n.t(
            '{0} is no grain or place. Write a grain such as r, a cell such as 3,1 or a tile such as %.',
            quoted(part),
          )
        : l10n.t('A grain or place is missing. Write a grain such as r, a cell such as 3,1 or a tile such as %.');
    case 'extra':
      return l10n.t(
        'This event takes nothing after its verb, but has {0}. Add "while" to say where it happens.',
        quoted(part),
      );
    case 'on':
      return l10n.t(
        'Here {0} could mean that the grain is in that place, or that it stands on top of it.',
        quoted(part),
      );
    case 'merges':
      return l10n.t('"merges" is no event. Say what the grain becomes, as in "r becomes o".');
    case 'too-long':
      return l10n.t('A claim has at most {0} events.', MOST_EVENTS);
    case 'cut':
      return l10n.t('The cell of this claim was cut from the board. Write another in place of the question mark.');
    case 'order':
      return l10n.t('"never" takes one event, and no "before".');
    case 'not-event':
      return l10n.t('A trap is one event: "never" and "before" belong in "must".');
  }
}

export function claimFaultWords(value: string, { fault, at }: Fault): string {
  return reasonFor(fault, value.slice(...at));
}

/** What the words at fault may be changed to, where there is more than one reading. */
function otherWords(fault: Fault['fault'], part: string): string[] {
  if (fault === 'on') return ['lands on', part.startsWith('is') ? 'is at' : 'stops at'];
  if (fault !== 'merges') return [];
  const [who, other = ''] = part.split(/ *merges *(?:with|into)? */).map((word) => word.replace(/^the |\.$/g, ''));
  const [first, second] = [who, other].map((word) => GRAIN_WORDS.get(word));
  const made = typeof first === 'number' && typeof second === 'number' ? mix(first, second) : NO_GRAIN;
  if (made !== NO_GRAIN) return [`${who} becomes ${GRAIN_TABLE[made].letter} while ${other} becomes any`];
  return [`${who} becomes ${other || 'any'}`, `${who} enters mixer`];
}

function remediesFor(key: ClaimKey, value: string, [start, end]: Columns, { fault, at }: Fault): Cause['remedies'] {
  const item = value.slice(start, end);
  const uncommented = item.replace(/\s#.*/, '');
  if (uncommented !== item && readClaims(key, uncommented).length)
    return [{ title: l10n.t('Start the comment with //'), text: item.replace(/(\s)#+/, '$1//') }];
  const changed = otherWords(fault, folded(value.slice(...at))).map(
    (words) => value.slice(start, at[0]) + words + value.slice(at[1], end),
  );
  return (changed.length > 0 ? changed : [item])
    .flatMap((each) => meant(key, each) ?? [])
    .map((text) => ({ title: l10n.t('Change to {0}', text), text }));
}

export function unreadableClaim(key: ClaimKey, value: string, item: Columns, { fault, at }: Fault): Cause {
  const message = sentences(reasonFor(fault, value.slice(...at)), l10n.t('This item is left out.'));
  if (fault === 'cut') return { code: 'claim-cell-cut', message };
  if (fault === 'not-event') return { code: 'claim-in-trap', message };
  return { code: 'bad-claim', message, remedies: remediesFor(key, value, item, { fault, at }) };
}
