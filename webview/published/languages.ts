/** Whether Chinese comes before English among the browser's languages. */
export function prefersChinese(tags: readonly string[]): boolean {
  return /^zh/i.test(tags.find((tag) => /^(zh|en)\b/i.test(tag)) ?? '');
}
