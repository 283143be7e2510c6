/** The value that this share of the values does not exceed. */
export function quantile(values: readonly number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
}

export function median(values: readonly number[]) {
  return quantile(values, 0.5);
}

/** To three figures, for a table. */
export function rounded(value: number) {
  return Number(value.toPrecision(3));
}
