import { useSignal } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { PACK_FILE } from '../../src/format/pack-file';
import { EDITED_TEXTS, type EditedText } from '../../src/protocol/pack';
import { usePart } from '../host/context';
import { Button, Icon } from '../ui/controls';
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

export function PackForm(): JSX.Element {
  const { isFormOpen } = usePart(Overview);
  return (
    <details
      class="pack-form"
      open={isFormOpen.value}
      onToggle={({ currentTarget }) => (isFormOpen.value = currentTarget.open)}
    >
      <summary>{l10n.t('Title, author, intro and ending')}</summary>
      <div>
        {EDITED_TEXTS.map((field) => (
          <Field key={field} field={field} />
        ))}
      </div>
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
