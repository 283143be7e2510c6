import { findNodeAtLocation, parseTree, visit } from 'jsonc-parser';
import { orderKeyOf } from './pack-keys';

interface Comments {
  readonly above: string[];
  readonly beside: string[];
}

/** The text with another `order`, each comment in that list staying with its entry. Undefined if the list has none. */
export function withOrder(
  text: string,
  orderKey: string,
  order: readonly string[],
  indent: string,
): string | undefined {
  const root = parseTree(text.replace(/^\ufeff/, ' '));
  const list = root && findNodeAtLocation(root, [orderKey]);
  if (list?.type !== 'array') return undefined;
  const source = text.slice(list.offset, list.offset + list.length);
  const entries: (Comments & { readonly key: string; readonly line: number })[] = [];
  let loose: string[] = [];
  visit(source, {
    onLiteralValue: (value, _offset, _length, line) => {
      entries.push({ key: orderKeyOf(String(value)), line, above: loose, beside: [] });
      loose = [];
    },
    onComment: (offset, length, line) => {
      const last = entries.at(-1);
      (last?.line === line ? last.beside : loose).push(source.slice(offset, offset + length).trimEnd());
    },
  });
  const all = ({ above, beside }: Comments): string[] => [...above, ...beside];
  if (loose.length + entries.flatMap(all).length === 0) return undefined;

  const keys = order.map(orderKeyOf);
  const unused = new Set(entries);
  const lines = order.flatMap((name, place) => {
    // A new name in the place of one that has gone is a rename.
    const renamed = entries.slice(place, place + 1).find(({ key }) => !keys.includes(key));
    const entry = entries.find(({ key }) => key === keys[place]) ?? renamed;
    const { above, beside } = entry && unused.delete(entry) ? entry : { above: [], beside: [] };
    return [...above, [JSON.stringify(name) + (place < order.length - 1 ? ',' : ''), ...beside].join(' ')];
  });
  const body = [...lines, ...[...unused].flatMap(all), ...loose].map((line) => indent + indent + line);
  const written = ['[', ...body, `${indent}]`].join(text.includes('\r\n') ? '\r\n' : '\n');
  return text.slice(0, list.offset) + written + text.slice(list.offset + list.length);
}
