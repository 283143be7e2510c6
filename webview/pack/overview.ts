import { batch, computed, signal } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import { clamp } from '../../src/core/geometry';
import { ROLE_TABLE } from '../../src/core/level';
import { commaList } from '../../src/core/words';
import { mechanismName } from '../../src/design/generate/mechanisms';
import type { PackFile } from '../../src/format/pack-file';
import { insightsOf } from '../../src/packs/insights';
import { folderIn, movedBefore, nameIn, orderOfPlay, type PackFiles } from '../../src/format/pack-order';
import { packTricksOf } from '../../src/packs/pack-tricks';
import type { PackLevel } from '../../src/packs/types';
import { leftOutReason, triesFigure, triesOf } from '../../src/packs/words';
import type { EditedText, FolderProblem, FromPack, PackRule, ToPack } from '../../src/protocol/pack';
import type { Host } from '../host/host';
import { Page } from '../host/page';
import { chaptersOf } from './chapters';
import { outcomeOf, type LevelOutcome } from './results';

export function titleOf({ path, summary }: PackLevel): string {
  return summary?.title || nameIn(path).replace(/\.gfl$/i, '');
}

export interface Badge {
  readonly kind: 'repeat' | 'dip' | 'cliff' | 'debut';
  readonly text: string;
}

/** Scrolls to a level's card, and gives it the focus. */
export function goTo(place: number): void {
  const card = document.querySelector<HTMLElement>(`[data-place="${place}"]`);
  card?.scrollIntoView({ block: 'center' });
  card?.focus({ preventScroll: true });
}

export type PackPageHost = Host<FromPack, ToPack>;

/** All the state of a pack's page. */
export class Overview extends Page<FromPack, ToPack> {
  private readonly folder = this.remembered('folder', '');
  /** Undefined until the folder has been listed. */
  readonly name = signal<string>();
  readonly isFormOpen = this.remembered('isFormOpen', false);
  /** With the page's own edits, from the moment that they are made. */
  readonly packFiles = signal<PackFiles>(new Map());
  readonly problems = signal<readonly FolderProblem[]>([]);
  readonly playtestNotes = signal<readonly string[]>([]);
  /** Of the levels that have playtests, by path. */
  readonly outcomes = signal<ReadonlyMap<string, LevelOutcome>>(new Map());
  /** Every file in order, drafts too. */
  readonly listed = signal<readonly PackLevel[]>([]);
  /** Those that go into the game. A level's place is among these. */
  readonly levels = computed(() => this.listed.value.filter((level) => !leftOutReason(level)));
  readonly places = computed(() => new Map(this.levels.value.map(({ path }, place) => [path, place])));
  readonly chapters = computed(() => chaptersOf(this.listed.value.map(({ path }) => path)));
  private editsSent = 0;
  readonly insights = computed(() => insightsOf(this.levels.value));

  readonly tricks = computed(() =>
    packTricksOf(
      this.levels.value.map(({ path, state, summary }) => ({
        path,
        tricks: state === 'done' ? summary?.tricks : null,
        hasWin: summary?.par !== undefined,
        role: summary?.role,
      })),
    ),
  );

  /** By place in the pack. */
  readonly badges = computed(() => {
    const { repeats, dips, cliffs, debuts } = this.insights.value;
    const found = new Map<number, Badge[]>();
    const add = (level: number, kind: Badge['kind'], text: string): void =>
      void found.set(level, [...(found.get(level) ?? []), { kind, text }]);
    this.levels.value.forEach(
      ({ summary }, level) => summary?.role === 'bonus' && add(level, 'debut', ROLE_TABLE.bonus.name()),
    );
    for (const { level, mechanisms } of debuts)
      add(level, 'debut', l10n.t('New: {0}', commaList(mechanisms.map(mechanismName))));
    for (const { level, original, kind } of repeats)
      add(
        level,
        'repeat',
        kind === 'mirror' ? l10n.t('Mirror of {0}', original + 1) : l10n.t('Duplicate of {0}', original + 1),
      );
    for (const { level, peak } of dips) add(level, 'dip', l10n.t('Dip: down from {0}', this.triesAt(peak)));
    for (const { level, foot } of cliffs) add(level, 'cliff', l10n.t('Cliff: up from {0}', this.triesAt(foot)));
    return found;
  });

  constructor(host: PackPageHost) {
    super(host);
    this.onMessage('pack', (message) => {
      const byPath = new Map([...this.listed.value, ...message.changed].map((level) => [level.path, level]));
      for (const path of message.removed) byPath.delete(path);
      const { description, results } = message;
      if (description) this.problems.value = description.problems;
      // Files that lack an edit still on its way would make the cards jump back.
      if (description && description.editsDone >= this.editsSent) this.packFiles.value = new Map(description.files);
      if (message.playtestNotes) this.playtestNotes.value = message.playtestNotes;
      if (results) this.outcomes.value = new Map(results.map((level) => [level.path, outcomeOf(level)]));
      this.putInOrder([...byPath.values()]);
      this.name.value = message.name;
      this.folder.value = message.folder;
    });
  }

  /** "12. Sluice". */
  labelOf(place: number): string {
    return `${place + 1}. ${titleOf(this.levels.value[place])}`;
  }

  /** The simulated player's figure, for a level that has one. */
  triesAt(place: number): string {
    return triesFigure(triesOf(this.levels.value[place]) ?? 0);
  }

  /** Of the pack itself, for the empty path. */
  chapterTitle(folder: string): string {
    return this.packFiles.value.get(folder)?.title || (folder ? nameIn(folder) : (this.name.value ?? ''));
  }

  /** A pack file with an error is never written to. */
  isBroken(folder: string): boolean {
    return this.problems.value.some((problem) => problem.folder === folder && problem.severity === 'error');
  }

  /** The paths of all the levels and chapters in the same folder, in order. */
  siblingsOf(path: string): string[] {
    const entries = this.chapters.value.get(folderIn(path))?.entries ?? [];
    return entries.map((entry) => (typeof entry === 'number' ? this.listed.value[entry] : entry).path);
  }

  describe(field: EditedText, text: string): void {
    this.edit('', { [field]: text.trim() }, { type: 'describe', field, text });
  }

  /** Sets a rule of the game or, with no value, takes it out. */
  setRule(folder: string, rule: PackRule): void {
    this.edit(folder, { [rule.key]: rule.value }, { type: 'setRule', folder, rule });
  }

  /** Gives a level or chapter another place in its folder, counted from 0. */
  move(path: string, wanted: number): void {
    const [folder, moved] = [folderIn(path), nameIn(path)];
    if (this.isBroken(folder)) return this.notify(l10n.t('Mend the pack file before you change the order.'));
    const names = this.siblingsOf(path).map(nameIn);
    if (!names.includes(moved)) return;
    const place = clamp(wanted, 0, names.length - 1);
    const before = names.filter((name) => name !== moved).at(place);
    if (names[place] !== moved)
      batch(() => {
        this.edit(folder, { order: movedBefore(names, [moved], before) }, { type: 'reorder', folder, moved, before });
        this.putInOrder(this.listed.value);
      });
    const level = this.listed.value.find((other) => other.path === path);
    const title = level ? titleOf(level) : this.chapterTitle(path);
    this.announce(
      l10n.t('{0} is at place {1} of {2} in {3}.', title, place + 1, names.length, this.chapterTitle(folder)),
    );
  }

  private edit(folder: string, changes: PackFile, message: FromPack): void {
    const files = this.packFiles.value;
    this.packFiles.value = new Map(files).set(folder, { ...files.get(folder), ...changes });
    this.editsSent++;
    this.post(message);
  }

  private putInOrder(levels: readonly PackLevel[]): void {
    const compare = orderOfPlay(this.packFiles.value);
    this.listed.value = levels.toSorted((first, second) => compare(first.path, second.path));
  }
}
