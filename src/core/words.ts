// A fixed locale throughout: the same input gives the same bytes on any machine.

/** "2,000,000". */
export function figure(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 move", "3 moves". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${figure(count)} ${count === 1 ? noun : plural}`;
}

/** A share from 0 to 1 to two or three figures: "48.4%", "0.41%", "0.0092%". */
export function percent(share: number): string {
  const value = share * 100;
  if (value > 0 && value < 0.0001) return 'under 0.0001%';
  return `${Number(value.toPrecision(value < 1 ? 2 : 3))}%`;
}

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[], conjunction = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
