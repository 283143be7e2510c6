import { computed, effect, signal } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import type { CellChange } from '../../src/design/diff/boards';
import type { ChangesSince } from '../../src/design/diff/since';
import { changedAreas } from '../../src/scene/changes';
import type { LevelDocument } from '../level/document';
import type { GridPage } from '../level/grid-page';
import type { Gestures } from '../paint/gesture';

/** Show Changes: how the level differs from its last commit, or from the saved file. */
export class Review {
  readonly isOn = this.page.remembered('showsChanges', false);
  /** The latest found. It stays in sight while newer ones are sought, so that the panel does not flicker. */
  readonly changes = signal<ChangesSince | undefined>(undefined);
  /** Whether `changes` is of the level as it is now. */
  readonly isCurrent = signal(false);
  readonly showsBefore = signal(false);
  private readonly askings = signal(0);

  /** The old board, while it is shown in place of the new. */
  readonly oldBoard = computed(() => (this.showsBefore.value ? this.changes.value?.oldBoard : undefined));

  readonly areas = computed(() => {
    const [changes, old] = [this.changes.value, this.oldBoard.value];
    if (!changes || !this.isCurrent.value) return [];
    return changedAreas(changes, old ? 'before' : 'after', old ?? this.level.board.value);
  });

  constructor(
    private readonly page: GridPage,
    private readonly level: LevelDocument,
    private readonly gestures: Gestures,
  ) {}

  /** The version that it is compared with may be another by now. */
  refresh(): void {
    this.askings.value++;
  }

  revert({ x, y, before }: CellChange): void {
    if (this.isCurrent.value) this.level.edit({ kind: 'paint', runs: [[x, y, 1, before]] });
  }

  /** Returns a function that stops it. */
  follow(): () => void {
    const tell = (changes: ChangesSince): void => {
      this.changes.value = changes;
      this.isCurrent.value = true;
    };
    const stops = [
      this.gestures.preview.subscribe((preview) => {
        if (!preview || !this.showsBefore.value) return;
        this.gestures.activeDrag()?.cancel();
        this.showsBefore.value = false;
        this.page.notify(l10n.t('The old board cannot be painted. This is the board as it is now.'));
      }),
      effect(() => {
        const subject = [this.askings.value, this.level.file.value?.version];
        this.isCurrent.value = this.showsBefore.value = false;
        if (!this.isOn.value) this.changes.value = undefined;
        if (!this.isOn.value || subject.includes(undefined) || this.level.hasPendingEdits.value) return undefined;
        return this.page.startJob({ kind: 'changes' }, { done: tell, progress: tell });
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }
}
