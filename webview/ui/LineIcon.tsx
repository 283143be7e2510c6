import type { JSX } from 'preact';
import { MOVE_OUTLINES } from '../../src/scene/move-arrows';

/** The icons that VS Code's own set lacks, on its 16 px grid. */
const OUTLINES = {
  brush: 'M14 2C11 3 8 6 6.5 8.5L8 10C10.5 8 13 5 14 2ZM6 9.5C3.5 9.5 4 12.5 2 13.5C5 14.5 7.5 13 7.3 10.8',
  eraser: 'M9.5 2.5L14 7L7.5 13.5H4.5L2 11Q1.5 10.5 2 10ZM5.5 6.5L10 11M7.5 13.5H14',
  fill: 'M5 1.5L11.5 8L7 12.5L2 7.5L6.5 3M2.5 8H11M13.5 10.5Q11.5 13.5 13.5 14Q15.5 13.5 13.5 10.5Z',
  rectangle: 'M2 3.5H14V12.5H2Z',
  select: 'M2 5V2.5H4.5M7 2.5H9M11.5 2.5H14V5M14 7.5V8.5M14 11V13.5H11.5M9 13.5H7M4.5 13.5H2V11M2 8.5V7.5',
  mirrorLeftRight: 'M8 1.5V14.5M5.5 4V12H1.5ZM10.5 4V12H14.5Z',
  mirrorTopBottom: 'M1.5 8H14.5M4 5.5H12V1.5ZM4 10.5H12V14.5Z',
  clockwise: MOVE_OUTLINES.R,
  anticlockwise: MOVE_OUTLINES.L,
  flip: MOVE_OUTLINES.F,
  lock: 'M3.5 7.5H12.5V14H3.5ZM5.5 7.5V4.5A2.5 2.5 0 0 1 10.5 4.5V7.5',
  sandClock:
    'M3.5 1.5H12.5M3.5 14.5H12.5M4.5 1.5C4.5 6 8 6 8 8S4.5 10 4.5 14.5M11.5 1.5C11.5 6 8 6 8 8S11.5 10 11.5 14.5M6.5 13H9.5',
  insertRow: 'M2 9.5H14V13.5H2ZM8 2V7M5.5 4.5H10.5',
  insertColumn: 'M9.5 2H13.5V14H9.5ZM2 8H7M4.5 5.5V10.5',
  removeRow: 'M2 9.5H14V13.5H2ZM6 2.5L10 6.5M10 2.5L6 6.5',
  removeColumn: 'M9.5 2H13.5V14H9.5ZM2.5 6L6.5 10M6.5 6L2.5 10',
  crop: 'M4.5 1.5V11.5H14.5M1.5 4.5H11.5V14.5',
  cut: 'M4 2L10.5 10.5M12 2L5.5 10.5M6 12A1.8 1.8 0 1 1 6 11.9M10 12A1.8 1.8 0 1 0 10 11.9',
} as const;

export function LineIcon({ name }: { readonly name: keyof typeof OUTLINES }): JSX.Element {
  return (
    <svg class="line-icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={OUTLINES[name]} />
    </svg>
  );
}
