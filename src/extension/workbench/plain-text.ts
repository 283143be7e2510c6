const ZERO_WIDTH_SPACE = '\u200b';

/** Notifications make links of `[a](b)` and labels make icons of `$(a)`, and notifications know no escape. */
export function plainText(text: string): string {
  return text.replace(/(?<=[\]$])\(/g, `${ZERO_WIDTH_SPACE}(`);
}
