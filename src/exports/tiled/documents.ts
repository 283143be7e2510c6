// Tiled's XML and JSON files, both read into the shape of its JSON and checked.
import * as l10n from '@vscode/l10n';
import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import * as v from 'valibot';
import { figure } from '../../core/words';
import { tooDeepAt } from '../../format/json-depth';
import { printable } from '../../format/text';
import { Unconvertible } from '../types';
import { REFUSALS } from './refusals';

/** Each element costs far more memory than its text. Only a large map in the XML layer format comes near. */
const MAX_XML_TAGS = 250_000;

/** XML gives every number and flag as text. */
const number = v.pipe(v.union([v.number(), v.string()]), v.transform(Number), v.finite());
const integer = v.pipe(number, v.safeInteger());
const whole = v.pipe(integer, v.minValue(0));
const flag = v.pipe(
  v.union([v.boolean(), number]),
  v.transform((value) => Boolean(value)),
);
const name = v.optional(v.string(), '');
const properties = v.optional(v.array(v.object({ name: v.string(), type: name, value: v.optional(v.unknown()) })), []);

const chunk = v.object({ x: integer, y: integer, width: whole, height: whole, data: v.unknown() });

const layer = v.object({
  type: v.string(),
  name,
  visible: v.optional(flag, true),
  opacity: v.optional(number, 1),
  offsetx: v.optional(number, 0),
  offsety: v.optional(number, 0),
  encoding: v.optional(v.string(), 'csv'),
  compression: name,
  data: v.optional(v.unknown()),
  chunks: v.optional(v.array(chunk), []),
  objects: v.optional(v.array(v.object({ gid: v.optional(whole) })), []),
  /** A group's layers, which are checked as they are reached. */
  layers: v.optional(v.array(v.unknown()), []),
});

const tileset = v.object({
  name,
  image: name,
  ...v.entriesFromList(['tilewidth', 'tileheight', 'columns', 'margin', 'spacing'], v.optional(whole, 0)),
  tiles: v.optional(v.array(v.object({ id: whole, properties })), []),
});

const map = v.object({
  orientation: v.string(),
  infinite: v.optional(flag, false),
  width: whole,
  height: whole,
  properties,
  tilesets: v.optional(v.array(v.object({ ...tileset.entries, firstgid: whole, source: name })), []),
  layers: v.array(v.unknown()),
});

export type LayerDocument = v.InferOutput<typeof layer>;
export type TilesetDocument = v.InferOutput<typeof tileset>;
export type MapDocument = v.InferOutput<typeof map>;

function childrenOf(parent: XmlElement | undefined, ...names: string[]): XmlElement[] {
  return (
    parent?.children.filter((child) => child instanceof XmlElement).filter(({ name }) => names.includes(name)) ?? []
  );
}

/** An element as the JSON format has it. */
function asJson(element: XmlElement): object {
  const data = childrenOf(element, 'data').at(0);
  const cellsIn = (holder: XmlElement): string | number[] =>
    data?.attributes.encoding
      ? holder.text
      : childrenOf(holder, 'tile').map(({ attributes }) => Number(attributes.gid ?? 0));
  return {
    ...element.attributes,
    type: element.name === 'layer' ? 'tilelayer' : element.name,
    ...(data && { ...data.attributes, data: cellsIn(data) }),
    chunks: childrenOf(data, 'chunk').map((each) => ({ ...each.attributes, data: cellsIn(each) })),
    image: childrenOf(element, 'image').at(0)?.attributes.source,
    // A value of several lines is the element's text.
    properties: childrenOf(childrenOf(element, 'properties').at(0), 'property').map(({ attributes, text }) => ({
      value: text,
      ...attributes,
    })),
    objects: childrenOf(element, 'object').map(({ attributes }) => ({ gid: attributes.gid })),
    tiles: childrenOf(element, 'tile').map(asJson),
    tilesets: childrenOf(element, 'tileset').map(asJson),
    layers: childrenOf(element, 'layer', 'objectgroup', 'imagelayer', 'group').map(asJson),
  };
}

function parsedXml(text: string): unknown {
  for (let tags = 0, at = 0; (at = text.indexOf('<', at) + 1) > 0;) {
    if (++tags <= MAX_XML_TAGS) continue;
    throw new Unconvertible(
      l10n.t(
        'This file is past the limit of {0} XML tags. In Tiled, choose the CSV or a Base64 layer format.',
        figure(MAX_XML_TAGS),
      ),
    );
  }
  const { root } = parseXml(text);
  return root && asJson(root);
}

/** Before Tiled 1.2, JSON kept properties and tiles by name, not in lists. Its XML was as it is now. */
function isOldJson(document: unknown): boolean {
  const isTable = (value: unknown): value is Record<string, unknown> =>
    typeof value === 'object' && value !== null && !Array.isArray(value);
  const isOld = (part: unknown): boolean =>
    isTable(part) && [part.properties, part.tiles, part.tileproperties].some(isTable);
  return isOld(document) || (isTable(document) && Array.isArray(document.tilesets) && document.tilesets.some(isOld));
}

function parsed(text: string, kind: 'map' | 'tileset'): unknown {
  const content = text.trim();
  if (!/^[<{]/.test(content)) throw new Unconvertible(REFUSALS[kind].unknownSyntax());
  const tooDeep = (): Unconvertible => new Unconvertible(l10n.t('This file is nested too deeply to be read.'));
  if (content.startsWith('{') && tooDeepAt(content) !== undefined) throw tooDeep();
  let document: unknown;
  try {
    document = content.startsWith('<') ? parsedXml(content) : JSON.parse(content);
  } catch (error) {
    if (error instanceof RangeError) throw tooDeep();
    if (!(error instanceof XmlError || error instanceof SyntaxError)) throw error;
    const cause = printable(error.message.split('\n')[0].slice(0, 200));
    throw new Unconvertible(REFUSALS[kind].damaged(error instanceof XmlError ? 'XML' : 'JSON', cause));
  }
  const { type = kind } = document as { type?: unknown };
  if (type !== kind) throw new Unconvertible(REFUSALS[kind].otherKind(type));
  // Other JSON has `properties` too, but no size of a tile.
  if (!('tilewidth' in (document as object) && isOldJson(document))) return document;
  throw new Unconvertible(
    l10n.t('This file is in the JSON format of a Tiled older than 1.2. Save it again in a newer Tiled.'),
  );
}

function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  kind: keyof typeof REFUSALS,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const field = v.getDotPath(result.issues[0]);
  throw new Unconvertible(REFUSALS[kind].misshapen(field));
}

export function mapDocument(text: string): MapDocument {
  return checked(map, parsed(text, 'map'), 'map');
}

export function tilesetDocument(text: string): TilesetDocument {
  return checked(tileset, parsed(text, 'tileset'), 'tileset');
}

export function layerDocument(value: unknown): LayerDocument {
  return checked(layer, value, 'layer');
}
