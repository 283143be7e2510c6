import type { SearchTrace } from './types';

/** Writes down a search as it runs. Cells are indices into `Board.cells`. */
export class SearchRecorder {
  private readonly closed: number[] = [];
  private readonly firstOffer: number[] = [];
  private readonly cells: number[] = [];
  private readonly parents: number[] = [];
  private readonly costs: number[] = [];
  private readonly estimates: number[] = [];

  close(cell: number): void {
    this.closed.push(cell);
    this.firstOffer.push(this.cells.length);
  }

  offer(cell: number, parent: number, cost: number, estimate: number): void {
    this.cells.push(cell);
    this.parents.push(parent);
    this.costs.push(cost);
    this.estimates.push(estimate);
  }

  trace(): SearchTrace {
    return {
      closed: new Int32Array(this.closed),
      firstOffer: new Int32Array(this.firstOffer.concat(this.cells.length)),
      offerCell: new Int32Array(this.cells),
      offerParent: new Int32Array(this.parents),
      offerG: new Float64Array(this.costs),
      offerH: new Float64Array(this.estimates),
    };
  }
}
