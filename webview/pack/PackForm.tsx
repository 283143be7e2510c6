import { useSignal } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { PACK_FILE } from '../../src/format/pack-file';
import { coverAmong } from '../../src/format/pack-keys';
import { folderIn } from '../../src/format/pack-order';
import { usualTint } from '../../src/game/tints';
import { EDITED_TEXTS, type EditedText, type PackRule } from '../../src/protocol/pack';
import { usePart } from '../host/context';
import { Button, Icon } from '../ui/controls';
import { Checkbox, Select } from '../ui/fields';
import { Overview } from './overview';

const LABELS: Readonly<Record<EditedText, () => string>> = {
  title: () => l10n.t('Title'),
  author: () => l10n.t('Author'),
  intro: () => l10n.t('Intro, shown before the first level'),
  ending: () => l10n.t('Ending, shown after the last'),
};

function Field({ field }: { readonly field: EditedText }): JSX.Element {
  const overview = usePart(Overview);
  // The file gives the text back trimmed, which must not happen under the caret.
  const draft = useSignal<string>();
  const type = ({ value }: { value: string }, isFinal: boolean): void => {
    draft.value = value;
    if (isFinal) overview.describe(field, value);
  };
  const props = {
    value: draft.value ?? overview.packFiles.value.get('')?.[field] ?? '',
    disabled: overview.isBroken(''),
    onInput: (event: InputEvent & { currentTarget: { value: string } }) =>
      type(event.currentTarget, !event.isComposing),
    onCompositionEnd: (event: { currentTarget: { value: string } }) => type(event.currentTarget, true),
    onBlur: () => (draft.value = undefined),
  };
  return (
    <label class="field">
      {LABELS[field]()}
      {field === 'intro' || field === 'ending' ? (
        <textarea rows={3} {...props} />
      ) : (
        <input type="text" placeholder={field === 'title' ? overview.name.value : undefined} {...props} />
      )}
    </label>
  );
}

const OPEN_LEVELS = [1, 2, 3, 5];

function Rules(): JSX.Element {
  const overview = usePart(Overview);
  const { openLevels, cover, ...pack } = overview.packFiles.value.get('') ?? {};
  const set = (rule: PackRule): void => overview.setRule('', rule);
  const paths = overview.levels.value.map(({ path }) => path);
  const chapters = [...new Set(paths.map(folderIn))];
  const switches = [
    ['playOn', l10n.t('A player may finish past the move limit, for no star')],
    ['chaptersOpenInTurn', l10n.t('A chapter opens once more than half of the one before is won')],
  ] as const;
  return (
    <fieldset class="pack-rules" aria-label={l10n.t('Rules of the game')} disabled={overview.isBroken('')}>
      <Select<number | undefined>
        label={l10n.t('Unwon levels that are open at once')}
        value={openLevels}
        options={[
          [undefined, l10n.t('All')],
          ...[...new Set([...OPEN_LEVELS, openLevels ?? 1])].map((count) => [count, String(count)] as const),
        ]}
        onChange={(value) => set({ key: 'openLevels', value })}
      />
      <Select<string | undefined>
        label={l10n.t('The level that plays on the title screen')}
        value={cover && (coverAmong(paths, cover) ?? cover)}
        options={[
          [undefined, l10n.t('None')],
          ...paths.map((path, place) => [path, overview.labelOf(place)] as const),
          ...(cover && !coverAmong(paths, cover)
            ? [[cover, l10n.t('{0}, which is not in the game', cover)] as const]
            : []),
        ]}
        onChange={(value) => set({ key: 'cover', value })}
      />
      {switches.map(([key, label]) => (
        <Checkbox
          key={key}
          label={label}
          checked={pack[key] ?? false}
          onChange={(on) => set({ key, value: on || undefined })}
        />
      ))}
      {chapters.map((folder, index) => (
        <label key={folder}>
          <input
            type="color"
            value={overview.packFiles.value.get(folder)?.tint ?? usualTint(index)}
            onChange={({ currentTarget }) => overview.setRule(folder, { key: 'tint', value: currentTarget.value })}
          />{' '}
          {l10n.t('The tint of {0}', overview.chapterTitle(folder))}
        </label>
      ))}
    </fieldset>
  );
}

export function PackForm(): JSX.Element {
  const { isFormOpen } = usePart(Overview);
  return (
    <details
      class="pack-form"
      open={isFormOpen.value}
      onToggle={({ currentTarget }) => (isFormOpen.value = currentTarget.open)}
    >
      <summary>{l10n.t('Title, author, intro, ending and rules')}</summary>
      <div>
        {EDITED_TEXTS.map((field) => (
          <Field key={field} field={field} />
        ))}
      </div>
      <Rules />
    </details>
  );
}

const MOST_PROBLEMS = 5;

/** What is wrong in the pack files, errors first. */
export function Problems(): JSX.Element | null {
  const overview = usePart(Overview);
  const problems = overview.problems.value.toSorted((first, second) => first.severity.localeCompare(second.severity));
  if (problems.length === 0) return null;
  return (
    <ul class="pack-problems">
      {problems.slice(0, MOST_PROBLEMS).map(({ folder, severity, message }, index) => (
        <li key={index} class={severity}>
          <Icon name={severity} /> {message}{' '}
          <Button
            look="link"
            label={folder ? `${folder}/${PACK_FILE}` : PACK_FILE}
            onClick={() => overview.post({ type: 'openPackFile', folder })}
          />
        </li>
      ))}
      {problems.length > MOST_PROBLEMS && (
        <li class="quiet">{l10n.t('Problems not shown: {0}', problems.length - MOST_PROBLEMS)}</li>
      )}
    </ul>
  );
}
