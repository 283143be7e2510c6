// A level's header as a map's properties, and back.
import * as l10n from '@vscode/l10n';
import { LineEdits } from '../../format/line-edits';
import { textEditsFor } from '../../format/edit';
import { headerEntry, isHeaderKey, readValue, TEXT_KEYS } from '../../format/header';
import type { HeaderEntry } from '../../format/types';
import { parseLevel, type ParsedLevel } from '../../format/parse';
import { headerLine } from '../../format/print';
import { applyTextEdits, quoted, trimmedSpan } from '../../format/text';
import { readText, retypedText } from '../../format/text-values';
import { xmlCharacters } from '../../scene/svg';
import { Unconvertible } from '../types';
import { SOURCE_PROPERTY, type Property } from './model';

/** Tiled would write a character that XML cannot hold, and then refuse its own file. The source keeps the real one. */
function shownValue({ value }: HeaderEntry): string {
  return xmlCharacters(value);
}

/** Every entry but the locks, which are a layer so that they move with their cells. */
export function headerProperties({ entries, lines }: ParsedLevel): Property[] {
  return entries
    .filter(({ key }) => key !== 'locked')
    .map((entry) => {
      const { start, end } = entry.keyRange;
      const name = isHeaderKey(entry.key) ? entry.key : lines[start.line].slice(start.character, end.character);
      return { name, value: shownValue(entry) };
    });
}

export function isHeaderName(name: string): boolean {
  return headerEntry(`${name}:`, 0)?.key === name.toLowerCase();
}

/** By header key, with each value on one line. */
export function headerOfProperties(properties: readonly Property[]): Map<string, Property> {
  const header = new Map<string, Property>();
  for (const property of properties) {
    const { name } = property;
    const key = name.toLowerCase();
    if (name === SOURCE_PROPERTY) continue;
    if (header.has(key))
      throw new Unconvertible(l10n.t('The property {0} is given twice. Case makes no difference.', quoted(name)));
    const value = property.value.replace(/[\r\n]+/g, ' ');
    header.set(key, { name, value: value.slice(...trimmedSpan(value)) });
  }
  return header;
}

/** The editor has no edit for a key that it does not know. */
function withOtherKeys({ text, lines, entries }: ParsedLevel, header: ReadonlyMap<string, Property>): string {
  const lineEdits = new LineEdits(text, lines);
  const added = new Map([...header].filter(([key]) => !isHeaderKey(key)));
  for (const entry of entries.filter(({ key }) => !isHeaderKey(key))) {
    const wanted = header.get(entry.key);
    added.delete(entry.key);
    if (wanted?.value === shownValue(entry)) continue;
    const { line, character } = entry.valueRange.end;
    const comment = lines[line].slice(character).trim();
    lineEdits.line(line).text =
      [wanted && headerLine(wanted.name, wanted.value), comment].filter(Boolean).join(' ') || null;
  }
  const last = entries.at(-1)?.keyRange.start.line;
  for (const { name, value } of last === undefined ? added.values() : [...added.values()].reverse()) {
    lineEdits.insert(last === undefined ? 'before' : 'after', lineEdits.line(last ?? 0), headerLine(name, value));
  }
  return applyTextEdits(text, lineEdits.textEdits());
}

/** The level's text with this header. A line whose value is the same stays as it is, and so do the locks. */
export function withHeader(parsed: ParsedLevel, header: ReadonlyMap<string, Property>, hasSource: boolean): string {
  const old = new Map(parsed.entries.map((entry) => [entry.key, shownValue(entry)]));
  const edits = [...new Set([...old.keys(), ...header.keys()])].filter(isHeaderKey).flatMap((key) => {
    const value = header.get(key)?.value;
    if (key === 'locked' || value === old.get(key) || (key === 'gfl' && !value)) return [];
    // What was typed in Tiled is meant as text. With no source, it may be an exported one that is in doubt.
    if (value && hasSource && TEXT_KEYS.includes(key))
      return { kind: 'header', key, value: retypedText(readText(value), old.get(key)) } as const;
    // An emptied property is taken out, but an empty list of bots has a meaning.
    return { kind: 'header', key, value: value || (key === 'bots' && value === '' ? '' : null) } as const;
  });
  for (const { key, value } of edits) {
    const result = value === null ? {} : readValue(key, value);
    if ('code' in result) throw new Unconvertible(l10n.t('In the property "{0}": {1}', key, result.message));
  }
  return withOtherKeys(
    edits.length ? parseLevel(applyTextEdits(parsed.text, textEditsFor(parsed, edits))) : parsed,
    header,
  );
}
