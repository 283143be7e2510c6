/** What New Level writes: a small real puzzle, so that the first stroke already has a verdict to change. */
export const STARTER_LEVEL = `gfl: 1
title: New level

#  .  .  .  .  x  #
.  .  .  .  R  .  .
.  #  .  #  .  .  .
.  #  .  .  r  #  #
#  .  .  .  #  .  .
.  .  .  .  #  .  .
.  .  x  .  .  .  .
`;
