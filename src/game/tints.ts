const TINTS = [
  ...['#e0a63c', '#4f9bd9', '#58b07a', '#d9635f', '#2fb3a8'],
  ...['#8d7be0', '#b5824a', '#5cc3e0', '#d972b4', '#9ab53c'],
];

/** For a chapter that names none, by its index. */
export function usualTint(chapter: number): string {
  return TINTS[chapter % TINTS.length];
}
