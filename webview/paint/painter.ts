import type { LevelDocument } from '../level/document';
import type { GridPage } from '../level/grid-page';
import type { Verdicts } from '../level/verdicts';
import type { Cursor } from './cursor';
import type { Gestures } from './gesture';
import type { InHand } from './hand';
import type { Locks } from './locks';
import type { Overlays } from './overlays';
import type { Reshaping } from './reshape';
import type { Selection } from './selection';
import type { Toolbox } from './tools';

/** The parts of the editor that painting works with. */
export interface Painter {
  readonly page: GridPage;
  readonly level: LevelDocument;
  readonly verdicts: Verdicts;
  readonly hand: InHand;
  readonly locks: Locks;
  readonly cursor: Cursor;
  readonly gestures: Gestures;
  readonly selection: Selection;
  readonly overlays: Overlays;
  readonly reshaping: Reshaping;
  readonly toolbox: Toolbox;
}
