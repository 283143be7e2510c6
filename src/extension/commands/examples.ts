/** The files of levels/examples. On the web an extension cannot list its own folders. */
export const EXAMPLES: readonly { readonly name: string; readonly label: string }[] = [
  { name: 'real-puzzle.gfl', label: 'A real puzzle' },
  { name: 'every-tile.gfl', label: 'A real puzzle with every kind of tile' },
  { name: 'unsolvable.gfl', label: 'A level that cannot be won' },
  { name: 'bot-wins.gfl', label: 'A level that a bot wins' },
  { name: 'won-by-luck.gfl', label: 'A level too often won by luck' },
  { name: 'too-loose.gfl', label: 'A level with too few tight steps' },
];
