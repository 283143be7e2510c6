import * as l10n from '@vscode/l10n';
import * as v from 'valibot';
import { figure } from '../core/words';
import { textOf } from '../format/bytes';
import { codesAmong, payloadBytes } from '../format/codes';
import { tooDeepAt } from '../format/json-depth';
import { isPlaytestName } from './kept';
import { MOST_ROWS_NOTED } from './likeness';
import {
  eventCount,
  MAX_COMMENT,
  MAX_EVENTS,
  MAX_LEVEL_MS,
  MAX_NAME_LENGTH,
  MAX_PLAYER_NAME,
  MAX_RATING,
  MAX_RECORDS,
  PLAYTEST_FORMAT,
  PLAYTEST_PREFIX,
  type Playtest,
} from './playtest';

/** Of one paste or file, which may hold several codes. */
export const MAX_PLAYTEST_TEXT = 8 << 20;
/** Of a playtest's JSON: room for every limit at once, with each character of each name escaped. */
export const MAX_PLAYTEST_BYTES = 2 << 20;
export const MAX_CODES = 500;
/** What the codes of one text may inflate to together. */
const MAX_BYTES_IN_ALL = 32 << 20;

/** A refusal is a sentence for the designer. */
export type PlaytestReading =
  | { readonly playtest: Playtest; readonly refusal?: undefined }
  | { readonly playtest?: undefined; readonly refusal: string };

const name = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));
const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const schema = v.object({
  format: v.literal(PLAYTEST_FORMAT),
  pack: name,
  title: name,
  player: v.pipe(name, v.nonEmpty()),
  name: v.optional(v.pipe(v.string(), v.maxLength(MAX_PLAYER_NAME))),
  revision: v.optional(whole(0, Number.MAX_SAFE_INTEGER)),
  full: v.optional(v.boolean()),
  levels: v.array(
    v.object({
      file: name,
      board: v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/)),
      limit: whole(1, MAX_EVENTS),
      playOn: v.optional(v.boolean()),
      comment: v.optional(v.pipe(v.string(), v.maxLength(MAX_COMMENT))),
      rating: v.optional(whole(1, MAX_RATING)),
      titleDigest: v.optional(v.pipe(v.string(), v.length(8))),
      rowDigests: v.optional(v.pipe(v.string(), v.maxLength(4 * MOST_ROWS_NOTED))),
      ms: whole(0, MAX_LEVEL_MS),
      events: v.pipe(
        v.string(),
        v.check((events) => /^[RLFuxho]*$/.test(events.replace(/\([RLF]*\)/g, ''))),
      ),
    }),
  ),
});

export const textTooLarge = (): string => l10n.t('This text is past the limit of 8 MiB for playtests.');
const tooLarge = (): PlaytestReading => ({ refusal: l10n.t('This playtest holds more than the limit of 2 MiB.') });
const newer = (): PlaytestReading => ({
  refusal: l10n.t('This playtest is of another version. Update Grainfall Level Editor to import it.'),
});
const damaged = (): PlaytestReading => ({
  refusal: l10n.t('This playtest is damaged or cut short: ask for the whole of it again.'),
});

/** Checks a value that was stored or sent. */
export function readPlaytest(stored: unknown): PlaytestReading {
  if (!v.is(v.object({ format: v.unknown(), player: v.unknown() }), stored))
    return { refusal: l10n.t('This is not a playtest: a code starts with {0}', PLAYTEST_PREFIX) };
  if (typeof stored.format === 'number' && stored.format > PLAYTEST_FORMAT) return newer();
  const result = v.safeParse(schema, stored, { abortEarly: true });
  if (!result.success) {
    return {
      refusal: l10n.t(
        'This playtest cannot be read: its "{0}" is missing or wrong.',
        v.getDotPath(result.issues[0]) ?? '',
      ),
    };
  }
  const playtest = result.output;
  if (playtest.levels.length <= MAX_RECORDS && eventCount(playtest) <= MAX_EVENTS) return { playtest };
  return {
    refusal: l10n.t(
      'This playtest is past the limit of {0} levels or {1} events.',
      figure(MAX_RECORDS),
      figure(MAX_EVENTS),
    ),
  };
}

function readJson(text: string): PlaytestReading {
  if (text.length > MAX_PLAYTEST_BYTES) return tooLarge();
  if (tooDeepAt(text) !== undefined) return { refusal: l10n.t('This playtest is nested too deeply to be read.') };
  try {
    return readPlaytest(JSON.parse(text.trim()));
  } catch {
    return damaged();
  }
}

export function holdsCode(text: string): boolean {
  return codesAmong(text, 'GFP').length > 0;
}

/** Whether a file that was found in a folder is no playtest at all, rather than a damaged one. A game names the prefix. */
export function isOtherFile(name: string, text: string, readings: readonly PlaytestReading[]): boolean {
  if (isPlaytestName(name) || readings.some(({ playtest }) => playtest)) return false;
  return /\.html?$/i.test(name) || !holdsCode(text);
}

/** A long word of mixed letters and digits, as only a code is. Addresses and paths have other signs in them. */
const CODE_PIECE = /^[\w-]{60,}$/;

/** Longer than any code that a game gives, and short enough to search at once. */
const MAX_PIECE_SEARCH = 100_000;

/** Whether the text has what is left of a code that lost its start: a piece that none of its codes needs. */
function hasStrayPiece(text: string, codes: readonly string[]): boolean {
  const isMixed = (piece: string): boolean => [/[a-z]/, /[A-Z]/, /\d/].every((kind) => kind.test(piece));
  const pieces = text
    .split(/\s+/)
    .filter((word) => !/GF[PLS]\d/i.test(word))
    .map((word) => word.slice(word.lastIndexOf(':') + 1))
    .filter((piece) => CODE_PIECE.test(piece) && isMixed(piece));
  if (pieces.length === 0) return false;
  const everyCode = [...codes, ...codesAmong(text, 'GFL'), ...codesAmong(text, 'GFS')].join(' ');
  if (pieces.slice(0, MAX_CODES).some((piece) => !everyCode.includes(piece))) return true;
  // Such a piece runs on from the code before it, so it is that code's last.
  return codes.some((code) => {
    const last =
      code.length > MAX_PIECE_SEARCH
        ? -1
        : pieces.slice(-MAX_CODES).reduce((end, piece) => Math.max(end, code.indexOf(piece)), -1);
    return last > 0 && typeof payloadBytes(code.slice(PLAYTEST_PREFIX.length, last), MAX_PLAYTEST_BYTES) !== 'string';
  });
}

const headless = (): PlaytestReading => ({
  refusal: l10n.t('This looks like a code that has lost its start. A whole one begins with {0}', PLAYTEST_PREFIX),
});

/** Every playtest in a text: a kept file, or any number of codes among other words. Never empty. */
export function playtestsIn(text: string): PlaytestReading[] {
  if (text.length > MAX_PLAYTEST_TEXT) return [{ refusal: textTooLarge() }];
  const kept = text.trimStart().startsWith('{') ? readJson(text) : undefined;
  if (kept?.playtest) return [kept];
  const codes = codesAmong(text, 'GFP');
  if (codes.length > MAX_CODES)
    return [{ refusal: l10n.t('This text holds more than the limit of {0} playtest codes.', MAX_CODES) }];
  if (codes.length === 0) {
    if (/GFL\d+:/.test(text)) return [{ refusal: l10n.t('This is the share code of a level, not a playtest.') }];
    return [kept ?? (hasStrayPiece(text, []) ? headless() : readPlaytest(undefined))];
  }
  // A chat's log may be JSON too, and is no damaged playtest.
  const readings: PlaytestReading[] = kept && text.includes('"player"') ? [kept] : [];
  let inflated = 0;
  for (const code of codes) {
    if (inflated > MAX_BYTES_IN_ALL)
      return [
        { refusal: l10n.t('These playtests together hold more than the limit of 32 MiB. Give fewer at a time.') },
      ];
    const bytes =
      code.startsWith(PLAYTEST_PREFIX) && payloadBytes(code.slice(PLAYTEST_PREFIX.length), MAX_PLAYTEST_BYTES);
    if (!bytes) readings.push(newer());
    else if (bytes === 'damaged') readings.push(damaged());
    else if (bytes === 'too large') {
      inflated += MAX_PLAYTEST_BYTES;
      readings.push(tooLarge());
    } else {
      inflated += bytes.length;
      readings.push(readJson(textOf(bytes) ?? ''));
    }
  }
  return hasStrayPiece(text, codes) ? [...readings, headless()] : readings;
}
