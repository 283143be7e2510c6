/** The files of levels/examples. On the web an extension cannot list its own folders. */
export const EXAMPLES: readonly { readonly name: string; readonly label: string }[] = [
  { name: 'real-puzzle.gfl', label: 'A real puzzle' },
];
