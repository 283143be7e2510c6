import { closest } from 'fastest-levenshtein';
import { HEADER_KEYS, HEADER_TABLE, MAX_BOTS, MAX_LIMIT, type HeaderKey, type Level } from '../core/level';
import { readMoves } from '../core/moves';
import { readLocks } from './locked';
import { placed, type Cause, type ProblemList } from './problems';
import { commentStart, quoted, rangeOn, SPACES, trimmedSpan } from './text';
import type { TextRange } from './types';

export const FORMAT_VERSION = 1;
/** The keys in whose values `//` is text, as is any key that starts with `x-`. */
export const TEXT_KEYS: readonly string[] = HEADER_KEYS.filter((key) => HEADER_TABLE[key].type === 'text');

export interface HeaderEntry {
  /** In lower case. It may be a key that this version does not know. */
  readonly key: string;
  /** As typed, without the white space around it or its comment. */
  readonly value: string;
  readonly keyRange: TextRange;
  readonly valueRange: TextRange;
}

export type HeaderFields = Partial<Omit<Level, 'board'>>;

const KEY = new RegExp(`^([${SPACES}]*)([A-Za-z][\\w-]*)[${SPACES}]*[:：]`);

export function isHeaderKey(key: string): key is HeaderKey {
  return (HEADER_KEYS as readonly string[]).includes(key);
}

/** The entry on a line, if it is a header line. */
export function headerEntry(text: string, line: number): HeaderEntry | undefined {
  const match = KEY.exec(text);
  if (!match) return undefined;
  const key = match[2].toLowerCase();
  const isText = TEXT_KEYS.includes(key) || key.startsWith('x-');
  const [start, end] = trimmedSpan(text, match[0].length, isText ? text.length : commentStart(text));
  return {
    key,
    value: text.slice(start, end),
    keyRange: rangeOn(line, match[1].length, match[1].length + key.length),
    valueRange: rangeOn(line, start, end),
  };
}

function readVersion(value: string): HeaderFields | Cause {
  const version = /^\d+(\.\d+)?$/.test(value) ? Number(value) : 0;
  if (version === FORMAT_VERSION) return {};
  if (version > FORMAT_VERSION) {
    const message = `This file is in format version ${value.slice(0, 12)}, and this release reads version ${FORMAT_VERSION}. Update Grainfall Level Editor to open it.`;
    return { code: 'newer-version', message };
  }
  return {
    code: 'bad-version',
    message: `${quoted(value)} is no format version. The present one is ${FORMAT_VERSION}.`,
    remedies: [{ title: `Change to ${FORMAT_VERSION}`, text: String(FORMAT_VERSION) }],
  };
}

function readLimit(value: string): HeaderFields | Cause {
  const limit = /^\d+$/.test(value) ? Number(value) : 0;
  if (limit >= 1 && limit <= MAX_LIMIT) return { limit };
  const meant = /^([1-9]\d{0,2})(?:\.0+|\s*moves?)$/i.exec(value)?.[1];
  return {
    code: 'bad-limit',
    message: `The limit is a whole number of moves from 1 to ${MAX_LIMIT}, not ${quoted(value)}.`,
    remedies: meant ? [{ title: `Change to ${meant}`, text: meant }] : [],
  };
}

function readShare(key: HeaderKey, value: string): number | Cause {
  const match = /^(\d+(?:[.,]\d+)?|[.,]\d+)\s*(%?)$/.exec(value);
  const amount = match ? Number(match[1].replace(',', '.')) : NaN;
  if (!match || amount > 100) {
    return { code: 'bad-percentage', message: `${key} is a percentage from 0% to 100%, not ${quoted(value)}.` };
  }
  if (match[2] || amount === 0) return amount / 100;
  const readings = (amount <= 1 ? [amount * 100, amount] : [amount]).map((each) => `${Number(each.toFixed(10))}%`);
  return {
    code: 'bare-percentage',
    message: `${key} needs a % sign. Does ${quoted(value)} mean ${readings.join(' or ')}?`,
    remedies: readings.map((text) => ({ title: `Change to ${text}`, text })),
  };
}

function badMoves(code: string, value: string): Cause {
  const stray = /[^RLF\s]/iu.exec(value)?.[0] ?? value;
  const cleaned = readMoves(value.replace(/[,;.>→-]/g, ''));
  return {
    code,
    message: `${quoted(stray)} is no move. The moves are R (clockwise), L (anticlockwise) and F (flip).`,
    remedies: code === 'bad-intended' && cleaned ? [{ title: 'Keep only the moves', text: cleaned }] : [],
  };
}

function readBots(value: string): HeaderFields | Cause {
  const spaced = value.replaceAll(',', ' ');
  if (readMoves(spaced) === undefined) return badMoves('bad-bots', spaced);
  const bots = spaced.toUpperCase().match(/\S+/g) ?? [];
  if (bots.length <= MAX_BOTS) return { bots };
  return { code: 'too-many-bots', message: `There are ${bots.length} bots, past the limit of ${MAX_BOTS}.` };
}

/** Full-width digits and signs, and unusual spaces, as their plain forms. */
function plain(value: string): string {
  return value.normalize('NFKC').replace(new RegExp(`[${SPACES}]`, 'g'), ' ');
}

/** What a value gives the level, or why it cannot be read. */
export function readValue(key: HeaderKey, typed: string): HeaderFields | Cause {
  const row = HEADER_TABLE[key];
  if (row.type === 'text') return typed ? { [row.field]: typed } : {};
  const value = plain(typed);
  if (typed.includes('#')) {
    const remedies = [{ title: 'Start the comment with //', text: typed.replace(/#+/, '//') }];
    return { code: 'hash-comment', message: 'A comment starts with //, not #.', remedies };
  }
  if (row.type === 'patterns') return readBots(value);
  if (row.type === 'moves') {
    const intended = readMoves(value);
    if (intended === undefined) return badMoves('bad-intended', value);
    return intended ? { intended } : {};
  }
  if (row.type === 'areas') {
    const locked = readLocks(value);
    if ('code' in locked) return locked;
    return locked.length ? { locked } : {};
  }
  if (!value) return { code: 'empty-number', message: `${key} has no value. Give it one, or remove the line.` };
  switch (row.type) {
    case 'version':
      return readVersion(value);
    case 'limit':
      return readLimit(value);
    case 'share': {
      const share = readShare(key, value);
      return typeof share === 'number' ? { [row.field]: share } : share;
    }
  }
}

function unknownKey(key: string): Cause {
  const nearest = closest(key.slice(0, 40), HEADER_KEYS);
  return {
    code: 'unknown-key',
    message: `The key ${quoted(key)} is unknown and ignored. The nearest known key is "${nearest}"; keys for other tools start with "x-".`,
    remedies: [
      { title: `Change to ${nearest}`, text: nearest },
      { title: 'Mark it as a key for another tool', text: `x-${key}` },
    ],
  };
}

export interface Header {
  readonly fields: HeaderFields;
  readonly typed: Partial<Record<HeaderKey, string>>;
}

/** Where a key comes twice, the first counts. */
export function readHeader(entries: readonly HeaderEntry[], problems: ProblemList): Header {
  const header: Header = { fields: {}, typed: {} };
  const firstLines = new Map<string, number>();
  for (const { key, value, keyRange, valueRange } of entries) {
    const { line } = keyRange.start;
    const firstLine = firstLines.get(key);
    if (firstLine !== undefined) {
      problems.add('error', () => {
        const message = `The key ${quoted(key)} is given twice: it is also on line ${firstLine + 1}.`;
        const edits = [{ range: rangeOn(line, keyRange.start.character), newText: '// ' }];
        return { code: 'duplicate-key', message, range: keyRange, fixes: [{ title: 'Comment out this line', edits }] };
      });
      continue;
    }
    firstLines.set(key, line);
    if (isHeaderKey(key)) {
      header.typed[key] = value;
      const result = readValue(key, value);
      if ('code' in result) problems.add('error', () => placed(result, value ? valueRange : keyRange));
      else Object.assign(header.fields, result);
    } else if (!key.startsWith('x-')) problems.add('warning', () => placed(unknownKey(key), keyRange));
  }
  return header;
}
