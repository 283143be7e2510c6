import * as l10n from '@vscode/l10n';

// A fixed locale throughout: the same input gives the same bytes on any machine.

/** "2,000,000". */
export function figure(count: number): string {
  if (count >= 0 && count < 1000 && Number.isInteger(count)) return String(count);
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** A share from 0 to 1 to two or three figures: "48.4%", "0.41%", "0.0092%". */
export function percent(share: number): string {
  const value = share * 100;
  if (value > 0 && value < 0.0001) return l10n.t('under 0.0001%');
  return `${Number(value.toPrecision(value < 1 ? 2 : 3))}%`;
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  if (items.length < 2) return items.join('');
  const [most, last] = [commaList(items.slice(0, -1)), items[items.length - 1]];
  // Chinese joins its own words with no space, which would run two codes together.
  if (/[!-~]$/.test(most) && /^[!-~]/.test(last)) {
    return conjunction === 'and'
      ? l10n.t({ message: '{0} and {1}', comment: ['Codes or numbers'], args: [most, last] })
      : l10n.t({ message: '{0} or {1}', comment: ['Codes or numbers'], args: [most, last] });
  }
  return conjunction === 'and' ? l10n.t('{0} and {1}', most, last) : l10n.t('{0} or {1}', most, last);
}

/** "a, b, c". */
export function commaList(items: readonly string[]): string {
  return items.join(l10n.t({ message: ', ', comment: ['Between the items of a list'] }));
}

/** Whole sentences, one after another. */
export function sentences(...parts: readonly (string | false | null | undefined)[]): string {
  const [first = '', ...rest] = parts.filter((part): part is string => Boolean(part));
  return rest.reduce(
    (text, next) => l10n.t({ message: '{0} {1}', comment: ['Two sentences'], args: [text, next] }),
    first,
  );
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
