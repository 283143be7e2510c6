// Writes the TextMate grammar from the table of tiles. Usage: npx tsx scripts/grammar.ts
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { grainIn, holdsGrain, tileIn, type Cell } from '../src/core/cells';
import { NO_GRAIN, STONE } from '../src/core/grains';
import { HEADER_KEYS } from '../src/core/level';
import { kindOf, TILE_KINDS, type TileKind } from '../src/core/tiles';
import { TEXT_KEYS } from '../src/format/header';
import { SPELLINGS } from '../src/format/scan';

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

function headerRule(keys: string, keyScope: string, value: object): object {
  return {
    begin: `^${SPACE}*((?i:${keys}))${SPACE}*([:：])`,
    beginCaptures: { 1: { name: keyScope }, 2: { name: 'punctuation.separator.key-value.gfl' } },
    end: '$',
    ...value,
  };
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
      headerRule([...TEXT_KEYS, 'x-[\\w-]*'].join('|'), key, { contentName: 'string.unquoted.gfl' }),
      headerRule(HEADER_KEYS.filter((each) => !TEXT_KEYS.includes(each)).join('|'), key, { patterns: values }),
      headerRule('[a-z][\\w-]*', 'variable.other.unknown-key.gfl', { patterns: [comment] }),
      { name: 'invalid.illegal.misplaced-grain.gfl', match: `${noGrain}\\+(?i:${anyGrain})` },
      ...TILE_KINDS.map((kind) => ({
        name: `${TILE_SCOPES[kind] ?? SPECIAL_SCOPE}.${kind}.gfl`,
        match: anyOf((cell) => grainIn(cell) === NO_GRAIN && kindOf(cell) === kind),
      })),
      { name: 'constant.numeric.stone.gfl', match: `\\+?${stone}` },
      { name: 'string.other.grain.gfl', match: `\\+(?i:${anyGrain})|${anyGrain}` },
      { name: 'invalid.illegal.gfl', match: `(?!${SPACE}).` },
    ],
  };
}

if (require.main === module) writeFileSync(GRAMMAR_FILE, `${JSON.stringify(grammar(), null, 2)}\n`);
