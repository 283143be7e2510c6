import * as l10n from '@vscode/l10n';
import { closest } from 'fastest-levenshtein';
import { isClaimKey } from '../core/claims';
import { HEADER_KEYS, HEADER_TABLE, MAX_BOTS, MAX_LIMIT, ROLES, type HeaderKey, type Level } from '../core/level';
import { readMoves } from '../core/moves';
import { halfWidth } from '../core/typed';
import { listed } from '../core/words';
import { readClaims } from './claims';
import { readLocks } from './locked';
import { maybeComment } from './maybe-comment';
import { placed, type Cause, type ProblemList } from './problems';
import { commentStart, quoted, rangeOn, SPACES, trimmedSpan } from './text';
import { readText } from './text-values';
import type { Fix, HeaderEntry } from './types';

export const FORMAT_VERSION = 1;
/** The keys in whose values `//` is text, as is any key that starts with `x-`. */
export const TEXT_KEYS: readonly string[] = HEADER_KEYS.filter((key) => HEADER_TABLE[key].type === 'text');

export type HeaderFields = Partial<Omit<Level, 'board'>>;

const KEY = new RegExp(`^([${SPACES}]*)([A-Za-z][\\w-]*)[${SPACES}]*[:：]`);

const ANY_SPACE = new RegExp(`[${SPACES}]`, 'g');
const CLOSING_STOP = /([^ .]) ?\.$/;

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
    const message = l10n.t(
      'This file is in format version {0}, and this release reads version {1}. Update Grainfall Level Editor to open it.',
      value.slice(0, 12),
      FORMAT_VERSION,
    );
    return { code: 'newer-version', message };
  }
  return {
    code: 'bad-version',
    message: l10n.t('{0} is no format version. The present one is {1}.', quoted(value), FORMAT_VERSION),
    remedies: [{ title: l10n.t('Change to {0}', FORMAT_VERSION), text: String(FORMAT_VERSION) }],
  };
}

function readLimit(value: string): HeaderFields | Cause {
  const limit = /^\d+$/.test(value) ? Number(value) : 0;
  if (limit >= 1 && limit <= MAX_LIMIT) return { limit };
  const meant = /^([1-9]\d{0,2})(?:\.0+|\s*moves?)$/i.exec(value)?.[1];
  return {
    code: 'bad-limit',
    message: l10n.t('The limit is a whole number of moves from 1 to {0}, not {1}.', MAX_LIMIT, quoted(value)),
    remedies: meant ? [{ title: l10n.t('Change to {0}', meant), text: meant }] : [],
  };
}

function readShare(key: HeaderKey, value: string): number | Cause {
  const match = /^(\d+(?:[.,]\d+)?|[.,]\d+)\s*(%?)$/.exec(value);
  const amount = match ? Number(match[1].replace(',', '.')) : NaN;
  if (!match || amount > 100) {
    return {
      code: 'bad-percentage',
      message: l10n.t('{0} is a percentage from 0% to 100%, not {1}.', key, quoted(value)),
    };
  }
  if (match[2] || amount === 0) return amount / 100;
  const readings = (amount <= 1 ? [amount * 100, amount] : [amount]).map((each) => `${Number(each.toFixed(10))}%`);
  return {
    code: 'bare-percentage',
    message: l10n.t('{0} needs a % sign. Does {1} mean {2}?', key, quoted(value), listed(readings, 'or')),
    remedies: readings.map((text) => ({ title: l10n.t('Change to {0}', text), text })),
  };
}

function badMoves(code: string, value: string): Cause {
  const stray = /[^RLF\s]/iu.exec(value)?.[0] ?? value;
  const cleaned = readMoves(value.replace(/[,;.>→-]/g, ''));
  return {
    code,
    message: l10n.t('{0} is no move. The moves are R (clockwise), L (anticlockwise) and F (flip).', quoted(stray)),
    remedies: code === 'bad-intended' && cleaned ? [{ title: l10n.t('Keep only the moves'), text: cleaned }] : [],
  };
}

function readBots(value: string): HeaderFields | Cause {
  const spaced = value.replaceAll(',', ' ');
  if (readMoves(spaced) === undefined) return badMoves('bad-bots', spaced);
  const bots = spaced.toUpperCase().match(/\S+/g) ?? [];
  if (bots.length <= MAX_BOTS) return { bots };
  return {
    code: 'too-many-bots',
    message: l10n.t('There are {0} bots, past the limit of {1}.', bots.length, MAX_BOTS),
  };
}

/** Full-width digits and signs, and unusual spaces, as their plain forms. */
function plain(value: string): string {
  if (/^[ -~]*$/.test(value)) return value;
  return halfWidth(value.normalize('NFKC')).replace(ANY_SPACE, ' ');
}

/** What a value gives the level, or why it cannot be read. */
export function readValue(key: HeaderKey, typed: string): HeaderFields | Cause {
  const row = HEADER_TABLE[key];
  if (row.type === 'text') return typed ? { [row.field]: readText(typed) } : {};
  if (row.type === 'claims') {
    const claims = readClaims(row.field, typed);
    return claims.length ? { [row.field]: claims } : {};
  }
  const value = plain(typed).replace(CLOSING_STOP, '$1');
  if (row.type === 'role') {
    const role = ROLES.find((each) => each === value.toLowerCase());
    return role ? { role } : {};
  }
  if (typed.includes('#')) {
    const remedies = [{ title: l10n.t('Start the comment with //'), text: typed.replace(/#+/, '//') }];
    return { code: 'hash-comment', message: l10n.t('A comment starts with //, not #.'), remedies };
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
  if (!value)
    return { code: 'empty-number', message: l10n.t('{0} has no value. Give it one, or remove the line.', key) };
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
    message: l10n.t(
      'The key {0} is unknown and ignored. The nearest known key is "{1}"; keys for other tools start with "x-".',
      quoted(key),
      nearest,
    ),
    remedies: [
      { title: l10n.t('Change to {0}', nearest), text: nearest },
      { title: l10n.t('Mark it as a key for another tool'), text: `x-${key}` },
    ],
  };
}

function unknownRole(value: string): Cause {
  const nearest = closest(plain(value.slice(0, 40)).toLowerCase(), ROLES);
  return {
    code: 'unknown-role',
    message: l10n.t('The role {0} is unknown and ignored. The nearest known role is "{1}".', quoted(value), nearest),
    remedies: [{ title: l10n.t('Change to {0}', nearest), text: nearest }],
  };
}

export interface Header {
  readonly fields: HeaderFields;
  readonly typed: Partial<Record<HeaderKey, string>>;
}

/** A second line of claims is meant as more claims. */
function joining(first: HeaderEntry, second: HeaderEntry): Fix[] {
  if (!isClaimKey(first.key) || !first.value || !second.value) return [];
  const { end } = first.valueRange;
  const edits = [
    { range: { start: end, end }, newText: `; ${second.value}` },
    { range: { start: second.keyRange.start, end: second.valueRange.end }, newText: '' },
  ];
  return [{ title: l10n.t('Add these claims to line {0}', end.line + 1), edits }];
}

/** Where a key comes twice, the first counts. */
export function readHeader(entries: readonly HeaderEntry[], problems: ProblemList): Header {
  const header: Header = { fields: {}, typed: {} };
  const firsts = new Map<string, HeaderEntry>();
  for (const entry of entries) {
    const { key, value, keyRange, valueRange } = entry;
    const { line } = keyRange.start;
    const first = firsts.get(key);
    if (first) {
      problems.add('error', () => {
        const message = l10n.t(
          'The key {0} is given twice: it is also on line {1}.',
          quoted(key),
          first.keyRange.start.line + 1,
        );
        const edits = [{ range: rangeOn(line, keyRange.start.character), newText: '// ' }];
        return {
          code: 'duplicate-key',
          message,
          range: keyRange,
          fixes: [...joining(first, entry), { title: l10n.t('Comment out this line'), edits }],
        };
      });
      continue;
    }
    firsts.set(key, entry);
    if (isHeaderKey(key)) {
      header.typed[key] = value;
      const result = readValue(key, value);
      if ('code' in result) problems.add('error', () => placed(result, value ? valueRange : keyRange));
      else Object.assign(header.fields, result);
      if (key === 'role' && value && !header.fields.role)
        problems.add('warning', () => placed(unknownRole(value), valueRange));
      const doubt = TEXT_KEYS.includes(key) && maybeComment(entry);
      if (doubt) {
        problems.addFirst(doubt);
        Object.assign(header.fields, { doubtfulTexts: { ...header.fields.doubtfulTexts, [key]: value } });
      }
    } else if (!key.startsWith('x-')) problems.add('warning', () => placed(unknownKey(key), keyRange));
  }
  return header;
}
