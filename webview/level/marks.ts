import { cellAfter, reversed, sizeAfterMove, type CellMove } from '../../src/core/cell-moves';
import { contains, inRect, type Point, type Rect, type Size } from '../../src/core/geometry';
import type { GridPage } from './grid-page';

/** Cells that the page points at and the file does not name, such as the ends of a path. */
export interface Mark {
  get(): readonly Point[];
  /** Is given none if one of its cells was cut away. */
  set(cells: readonly Point[]): unknown;
}

type Places = Readonly<Partial<Record<string, readonly Point[]>>>;

/** The level and its marks on one side of a step. */
interface Side {
  /** Tells this state of the level from others. */
  readonly state: string;
  readonly size: Size;
  readonly places: Places;
}

interface Step {
  readonly before: Side;
  readonly moves: readonly CellMove[];
  readonly after: Side;
}

/** A gesture that moves cells. */
export interface Moving {
  readonly moves: readonly CellMove[];
  /** The marked cells that go along, if not all do. */
  readonly takes?: (mark: string, index: number) => boolean;
}

const MOST_STEPS = 200;

function cellAfterAll(size: Size, cell: Point, moves: readonly CellMove[]): Point | undefined {
  let at = contains(size, cell) ? cell : undefined;
  for (const move of moves) [at, size] = [at && cellAfter(size, at, move), sizeAfterMove(size, move)];
  return at;
}

/** Keeps marks on their cells. Undo is VS Code's, so it is known only by the state that the level comes back to. */
export class Marks {
  private readonly marks = new Map<string, Mark>();
  private readonly history = this.page.remembered<{ steps: readonly Step[]; done: number }>('markSteps', {
    steps: [],
    done: 0,
  });

  constructor(private readonly page: GridPage) {}

  add(name: string, mark: Mark): void {
    this.marks.set(name, mark);
  }

  /** Tells, for `takes`, the marked cells that now lie in an area. */
  within(area: Rect): Required<Moving>['takes'] {
    const places = this.places();
    return (name, index) => {
      const cell = places[name]?.at(index);
      return cell !== undefined && inRect(area, cell);
    };
  }

  /** Moves the marks with a gesture that takes a board of this size from one state to another. */
  follow({ width, height }: Size, { moves, takes }: Moving, from: string, to: string): void {
    const before = { state: from, size: { width, height }, places: this.places() };
    for (const [name, mark] of this.marks) this.move(mark, before.size, moves, (index) => takes?.(name, index) ?? true);
    const after = { state: to, size: moves.reduce(sizeAfterMove, before.size), places: this.places() };
    const { steps, done } = this.history.peek();
    const kept = [...steps.slice(0, done), { before, moves, after }].slice(-MOST_STEPS);
    this.history.value = { steps: kept, done: kept.length };
  }

  /** The level was changed from outside. If that undid or redid steps, the marks do the same. */
  catchUp(stateNow: () => string): void {
    const { steps, done } = this.history.peek();
    if (!steps.length) return;
    const state = stateNow();
    const [past, ahead] = [steps.slice(0, done).reverse(), steps.slice(done)];
    if (past.at(0)?.after.state === state || ahead.at(0)?.before.state === state) return;
    const undone = past.findIndex(({ before }) => before.state === state) + 1;
    const redone = ahead.findIndex(({ after }) => after.state === state) + 1;
    if (undone && (!redone || undone <= redone)) {
      for (const { before, moves, after } of past.slice(0, undone))
        this.cross({ before: after, moves: moves.map(reversed).reverse(), after: before });
      this.history.value = { steps, done: done - undone };
    } else {
      for (const step of ahead.slice(0, redone)) this.cross(step);
      this.history.value = { steps, done: done + redone };
    }
  }

  private places(): Places {
    return Object.fromEntries([...this.marks].map(([name, mark]) => [name, mark.get().map(({ x, y }) => ({ x, y }))]));
  }

  private move(mark: Mark, size: Size, moves: readonly CellMove[], takes?: (index: number) => boolean): void {
    const cells = mark.get().map((cell, index) => (takes?.(index) === false ? cell : cellAfterAll(size, cell, moves)));
    if (cells.length) mark.set(cells.every((cell) => cell !== undefined) ? cells : []);
  }

  /** A mark that was left alone goes back to just where it was, even if its cell was cut away meanwhile. */
  private cross({ before, moves, after }: Step): void {
    const places = this.places();
    for (const [name, mark] of this.marks) {
      if (JSON.stringify(places[name]) === JSON.stringify(before.places[name])) mark.set(after.places[name] ?? []);
      else this.move(mark, before.size, moves);
    }
  }
}
