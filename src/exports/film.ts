import * as l10n from '@vscode/l10n';
import { analyse } from '../analysis/verdict/analyse';
import { DEFAULT_BUDGET } from '../analysis/verdict/types';
import type { Board } from '../core/board';
import { clamp, type Rect, type Size } from '../core/geometry';
import type { Level } from '../core/level';
import { movesOf } from '../core/moves';
import { amount } from '../core/amounts';
import { sentences } from '../core/words';
import type { Work } from '../core/work';
import { playthrough } from '../engine/playthrough';
import { chamberShapes } from '../scene/chamber';
import { MOVE_OUTLINES } from '../scene/move-arrows';
import type { Palette } from '../scene/palette';
import { sandShapes } from '../scene/sand';
import { circle, group, path, type Shape } from '../scene/shapes';
import { Timeline, type Moment } from '../scene/timeline';
import { fitted, viewOf } from '../scene/view';
import { Screen, type Layer } from './raster/screen';
import { cellSizeFor, marginFor, paletteFor, type Sizing } from './still';
import { Unconvertible, type PictureOptions } from './types';

const MAX_BOARD_SIDE = 256;
const MAX_SECONDS = 120;
const SIZING: Sizing = { usualCell: 40, usualSide: 400, maxSide: 1024 };

// In hundredths of a second, as a GIF counts time.
const FRAME_DELAY = 5;
const FIRST_DELAY = 100;
const LAST_DELAY = 200;

/** The side of one move's place in the strip under the chamber, in pixels. */
const SLOT = 28;

export interface Shot {
  readonly beat: number;
  /** In hundredths of a second. */
  readonly delay: number;
}

function tooLong(movesThatFit: number): Unconvertible {
  const cure =
    movesThatFit < 0
      ? l10n.t('The opening settle alone is longer.')
      : l10n.t('Play at most {0}.', amount.moves(movesThatFit));
  return new Unconvertible(
    sentences(l10n.t('This playthrough is past the limit of {0} seconds for a GIF.', MAX_SECONDS), cure),
  );
}

function* solutionOf(level: Level): Work<string> {
  const search = analyse(level, DEFAULT_BUDGET);
  for (;;) {
    const { value, done } = search.next();
    if (typeof value?.solution === 'string') return value.solution;
    if (done && value.bestWin) return value.bestWin;
    if (done) throw new Unconvertible(l10n.t('No solution was found for the GIF to play. Give it some moves.'));
    yield;
  }
}

/** Plays a move at a time, so that a game too long to film is refused before the rest is played. */
function* timed(board: Board, moves: string): Work<{ timeline: Timeline; shots: Shot[] }> {
  const shots: Shot[] = [];
  let timeline = new Timeline(playthrough(board));
  for (let beat = 0, seconds = 0; ; beat++) {
    if (beat === timeline.length) {
      const { game } = timeline;
      if (game.outcome !== 'playing' || game.moves.length === moves.length) break;
      timeline = new Timeline(game.play(moves[game.moves.length]));
    }
    const length = timeline.seconds(beat);
    if (seconds + length > MAX_SECONDS) throw tooLong(timeline.game.moves.length - 1);
    for (let time; (time = (shots.length * FRAME_DELAY) / 100) < seconds + length;) {
      shots.push({ beat: beat + (time - seconds) / length, delay: shots.length ? FRAME_DELAY : FIRST_DELAY });
    }
    seconds += length;
    yield;
  }
  return { timeline, shots: [...shots, { beat: timeline.length, delay: LAST_DELAY }] };
}

/** As many moves as fit, with the present one marked. It is drawn about its middle, in pixels. */
function moveStrip(moves: string, { turnIndex }: Moment, width: number, palette: Palette): Shape[] {
  const room = Math.min(Math.floor(width / SLOT), moves.length);
  const first = clamp(turnIndex - Math.ceil(room / 2), 0, moves.length - room);
  return movesOf(moves.slice(first, first + room)).map((move, slot) => {
    const ahead = first + slot + 1 - turnIndex;
    const ink = { stroke: ahead ? palette.foreground : '#ffffff', lineWidth: 1.6, alpha: ahead > 0 ? 0.4 : 1 };
    return group({ x: (slot + 0.5 - room / 2) * SLOT }, [
      ...(ahead ? [] : [circle(SLOT / 2 - 1, { fill: palette.accent })]),
      group({ x: -8, y: -8 }, [path(MOVE_OUTLINES[move], ink)]),
    ]);
  });
}

/** A playthrough as pictures, at the pace of play in the editor. */
export class Film {
  readonly screen: Screen;
  readonly palette: Palette;
  private readonly boardArea: Size;

  private constructor(
    private readonly timeline: Timeline,
    readonly shots: readonly Shot[],
    private readonly cellSize: number,
    options: PictureOptions,
  ) {
    const { board, moves } = timeline.game;
    const longest = Math.max(board.width, board.height);
    const { width, height } = moves ? { width: longest, height: longest } : board;
    const margins = 2 * marginFor(cellSize);
    this.boardArea = { width: width * cellSize + margins, height: height * cellSize + margins };
    this.palette = paletteFor(options);
    const size = { ...this.boardArea, height: this.boardArea.height + (moves ? SLOT + 6 : 0) };
    this.screen = new Screen(size, this.palette.background);
  }

  /** Without moves it shows a shortest solution. */
  static *of(level: Level, moves: string | undefined, options: PictureOptions): Work<Film> {
    const { board } = level;
    if (Math.max(board.width, board.height) > MAX_BOARD_SIDE) {
      throw new Unconvertible(l10n.t('This board is past the limit of {0} cells a side for a GIF.', MAX_BOARD_SIDE));
    }
    const cellSize = cellSizeFor(board, options, SIZING);
    const { timeline, shots } = yield* timed(board, moves ?? (yield* solutionOf(level)));
    return new Film(timeline, shots, cellSize, options);
  }

  /** Shows one beat on the screen, and gives the areas that were drawn for it. */
  draw(beat: number): Work<Rect[]> {
    const [chamber, ...layers] = this.layersAt(beat);
    return this.screen.show(chamber, layers);
  }

  /** From the back. As in the editor, the chamber shrinks while it turns, to stay in sight. */
  layersAt(beat: number): Layer[] {
    const { palette, boardArea, cellSize } = this;
    const { board, moves } = this.timeline.game;
    const moment = this.timeline.momentAt(beat);
    const projection = fitted(board, boardArea, moment.angle, 2, cellSize);
    // The resting scale decides the detail, which would otherwise come and go as the chamber turns.
    const view = { ...viewOf(board, projection, palette), scale: cellSize };
    const centre = { x: 0, y: -(boardArea.height + SLOT) / 2 };
    return [
      { shapes: chamberShapes(board, view, { frame: moment.frame }), projection },
      { shapes: sandShapes(board, moment, view), projection },
      {
        shapes: moveStrip(moves, moment, boardArea.width, palette),
        projection: { screen: boardArea, centre, scale: 1, angle: 0 },
      },
    ];
  }
}
