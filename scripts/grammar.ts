// Writes the TextMate grammar from the table of tiles. Usage: npx tsx scripts/grammar.ts
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { grainIn, holdsGrain, tileIn, type Cell } from '../src/core/cells';
import { CLAIM_KEYS, isClaimKey } from '../src/core/claims';
import { NO_GRAIN, STONE } from '../src/core/grains';
import { HEADER_KEYS, ROLES } from '../src/core/level';
import { kindOf, TILE_KINDS, type TileKind } from '../src/core/tiles';
import { GRAIN_WORDS, PLACE_KINDS, VERBS } from '../src/format/claim-events';
import { TEXT_KEYS } from '../src/format/header';
import { SPELLINGS } from '../src/format/scan';
import { ADDRESS } from '../src/format/text-values';

export const GRAMMAR_FILE = join(__dirname, '../syntaxes/gfl.tmLanguage.json');

/** Standard scopes that common themes colour differently. Every other tile is a special one. */
const TILE_SCOPES: Partial<Record<TileKind, string>> = {
  floor: 'comment.other',
  wall: 'storage.type',
  sink: 'entity.name.type',
  spike: 'keyword.control',
};
const SPECIAL_SCOPE = 'entity.name.function';

const SPACE = '[\\s\\x{feff}\\x{200b}\\x{2060}\\x{180e}]';

function anyOf(test: (cell: Cell) => boolean): string {
  const texts = [...SPELLINGS].filter(([text, cell]) => !text.includes('+') && test(cell)).map(([text]) => text);
  return `(?:${texts.map((text) => text.replace(/[.*^|]/g, '\\$&')).join('|')})`;
}

function anyOfKind(kind: TileKind): string {
  return anyOf((cell) => grainIn(cell) === NO_GRAIN && kindOf(cell) === kind);
}

function scopeOf(kind: TileKind): string {
  return `${TILE_SCOPES[kind] ?? SPECIAL_SCOPE}.${kind}.gfl`;
}

function headerRule(keys: string, keyScope: string, value: object): object {
  return {
    begin: `^${SPACE}*((?i:${keys}))${SPACE}*([:：])`,
    beginCaptures: { 1: { name: keyScope }, 2: { name: 'punctuation.separator.key-value.gfl' } },
    end: '$',
    ...value,
  };
}

/** A letter is a sink after a verb that takes only a place, and a grain anywhere else. */
function claimRules(): object[] {
  const verb = 'keyword.other.event.gfl';
  const spaced = (verbs: readonly string[]): string => verbs.join('|').replaceAll(' ', `${SPACE}*`);
  const [takingPlaces, verbs] = [spaced(['enters', 'is at', 'stops at']), spaced(VERBS)];
  const taking = (name: string, place: string, after = verbs): object => ({
    match: `(?i)(${after})${SPACE}*(${place})(?=before|then|while|[^a-z]|$)`,
    captures: { 1: { name: verb }, 2: { name } },
  });
  const grains = (isStone: boolean): string => {
    const words = [...GRAIN_WORDS].filter(([, grain]) => (grain === STONE) === isStone).map(([word]) => word);
    return `(?i)\\b(?:${words.join('|')})\\b`;
  };
  return [
    taking('constant.numeric.cell.gfl', `[(\\[（]?\\d+${SPACE}*[,，]${SPACE}*\\d+[)\\]）]?`),
    ...TILE_KINDS.map((kind) => taking(scopeOf(kind), anyOfKind(kind), kind === 'sink' ? takingPlaces : verbs)),
    ...PLACE_KINDS.map((kind) => ({ name: scopeOf(kind), match: `(?i)\\b${kind}\\b` })),
    { name: verb, match: `(?i)${verbs}` },
    { name: 'keyword.control.claim.gfl', match: '(?i)never|before|then|while' },
    { name: 'constant.numeric.stone.gfl', match: grains(true) },
    { name: 'string.other.grain.gfl', match: grains(false) },
    { name: 'punctuation.separator.claim.gfl', match: '[;；]' },
  ];
}

export function grammar(): object {
  const comment = { name: 'comment.line.double-slash.gfl', match: '//.*' };
  const key = 'support.type.property-name.gfl';
  const anyGrain = anyOf((cell) => grainIn(cell) !== NO_GRAIN);
  const noGrain = anyOf((cell) => !holdsGrain(tileIn(cell)));
  const stone = anyOf((cell) => grainIn(cell) === STONE);
  const values = [
    comment,
    { name: 'constant.numeric.gfl', match: '\\d+(?:[.,]\\d+)?(?:\\s*%)?' },
    { name: 'constant.language.move.gfl', match: '\\b[RLFrlf]+\\b' },
  ];
  return {
    name: 'Grainfall level',
    scopeName: 'source.gfl',
    patterns: [
      comment,
      headerRule('x-[\\w-]*', key, { contentName: 'string.unquoted.gfl' }),
      headerRule(TEXT_KEYS.join('|'), key, {
        contentName: 'string.unquoted.gfl',
        patterns: [
          { match: ADDRESS },
          { name: 'constant.character.escape.gfl', match: '\\\\//+' },
          { name: 'invalid.deprecated.maybe-comment.gfl', match: '//+' },
        ],
      }),
      headerRule('role', key, {
        patterns: [comment, { name: 'constant.language.role.gfl', match: `(?i)\\b(?:${ROLES.join('|')})\\b` }],
      }),
      headerRule(
        HEADER_KEYS.filter((each) => !TEXT_KEYS.includes(each) && each !== 'role' && !isClaimKey(each)).join('|'),
        key,
        {
          patterns: values,
        },
      ),
      headerRule(CLAIM_KEYS.join('|'), key, { patterns: [comment, ...claimRules()] }),
      headerRule('[a-z][\\w-]*', 'variable.other.unknown-key.gfl', { patterns: [comment] }),
      { name: 'invalid.illegal.misplaced-grain.gfl', match: `${noGrain}\\+(?i:${anyGrain})` },
      ...TILE_KINDS.map((kind) => ({ name: scopeOf(kind), match: anyOfKind(kind) })),
      { name: 'constant.numeric.stone.gfl', match: `\\+?${stone}` },
      { name: 'string.other.grain.gfl', match: `\\+(?i:${anyGrain})|${anyGrain}` },
      { name: 'invalid.illegal.gfl', match: `(?!${SPACE}).` },
    ],
  };
}

if (require.main === module) writeFileSync(GRAMMAR_FILE, `${JSON.stringify(grammar(), null, 2)}\n`);
