import { computed, effect, untracked, type Signal } from '@preact/signals';
import { boardId } from '../../src/format/board-id';
import type { LevelDocument } from '../level/document';
import type { GridPage } from '../level/grid-page';

interface Search<Run> {
  readonly run: Signal<Run | undefined>;
  readonly close: () => void;
  readonly restart: (run: Run) => void;
}

/**
 * What a search has found is true only of the level that it was asked about, so any change closes it. It outlives a switch
 * of tab, and one that was still running starts again.
 */
export function followLevel<Run extends { readonly running: boolean }>(
  page: GridPage,
  level: LevelDocument,
  name: string,
  { run, close, restart }: Search<Run>,
): void {
  const subject = computed(() => JSON.stringify([boardId(level.board.value), level.file.value?.typedHeader]));
  const kept = page.remembered<{ readonly subject: string; readonly run: Run } | null>(name, null);
  let left = kept.peek();
  effect(() => {
    const isSound = level.soundVersion.value !== undefined;
    void level.board.value;
    untracked(() => {
      close();
      if (!isSound || !left) return;
      const earlier = left.subject === subject.value ? left.run : undefined;
      left = null;
      if (earlier?.running) restart(earlier);
      else run.value = earlier;
    });
  });
  run.subscribe((latest) => (kept.value = latest ? { subject: subject.peek(), run: latest } : null));
}
