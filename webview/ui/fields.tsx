import type { Signal } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { isComposing, keyName, SAVE_OR_CLOSE_KEYS, UNDO_KEYS } from './keys';

interface TextFieldProps {
  readonly label: string;
  readonly value: string;
  readonly help?: string;
  readonly placeholder?: string;
  readonly disabled?: boolean;
  readonly numeric?: boolean;
  /** What is wrong with a value, if anything. A wrong one stays in the field, with the reason under it. */
  readonly faultIn?: (value: string) => string | undefined;
  /** Hears at each key what the value should be if the page went now: the text, or the old value if the text is wrong. */
  readonly onType?: (value: string) => unknown;
  readonly onCommit: (value: string) => unknown;
  /** For a field that types into a file: rises when anything else changes that file. Undo is then the file's own. */
  readonly revision?: number;
  /** For a field with no `onType`: holds what is typed, for the page that takes this one's place. */
  readonly kept?: Signal<string | null>;
}

interface Draft {
  readonly text: string;
  /** The value when the typing began. */
  readonly over: string;
  readonly fault?: string;
  readonly revision?: number;
}

/** Commits on Enter, on leaving it, on saving and on closing. Escape takes back what was typed. */
export function TextField({
  label,
  value,
  help,
  placeholder,
  disabled,
  numeric,
  faultIn,
  onType,
  onCommit,
  revision,
  kept,
}: TextFieldProps): JSX.Element {
  const id = useId();
  const [held, hold] = useState<Draft | undefined>(() => {
    const text = kept?.peek();
    return typeof text === 'string' ? { text, over: value } : undefined;
  });
  const draft = held?.revision === revision ? held : undefined;
  const setDraft = (next: Draft | undefined): void => {
    hold(next);
    if (kept) kept.value = next?.text ?? null;
  };
  // The letters that spell a word in an input method are not yet the field's text.
  const type = (text: string, isFinal: boolean): void => {
    const over = draft?.over ?? value;
    setDraft({ text, over, revision });
    if (isFinal) onType?.(faultIn?.(text) === undefined ? text : over);
  };
  const takeBack = (): void => {
    if (draft && onType) onCommit(draft.over);
    setDraft(undefined);
  };
  const commit = (text: string): void => {
    if (!draft) return;
    const fault = faultIn?.(text);
    if (fault !== undefined) return setDraft({ ...draft, fault });
    setDraft(undefined);
    if (onType || text.trim() !== value) onCommit(text);
  };
  /** The typing is written first, and the key goes on to VS Code. Wrong text is in no file, so it is only taken back. */
  const undoInFile = (event: KeyboardEvent, text: string): void => {
    if (!draft || faultIn?.(text) === undefined) return commit(text);
    event.preventDefault();
    event.stopPropagation();
    takeBack();
  };
  return (
    <div class="field">
      <label for={id} title={help}>
        {label}
      </label>
      <input
        id={id}
        type="text"
        inputMode={numeric ? 'decimal' : undefined}
        spellcheck={false}
        title={help}
        value={draft?.text ?? value}
        placeholder={placeholder}
        disabled={disabled}
        aria-invalid={draft?.fault !== undefined}
        aria-describedby={draft?.fault === undefined ? undefined : `${id}-fault`}
        data-committed={revision !== undefined || !draft || draft.text === draft.over ? '' : undefined}
        onInput={(event) => type(event.currentTarget.value, !event.isComposing)}
        onCompositionEnd={({ currentTarget }) => type(currentTarget.value, true)}
        onBlur={({ currentTarget }) => commit(currentTarget.value)}
        onKeyDown={(event) => {
          if (isComposing(event)) event.stopPropagation();
          else if (event.key === 'Escape') takeBack();
          else if (revision !== undefined && UNDO_KEYS.test(keyName(event)))
            undoInFile(event, event.currentTarget.value);
          else if (event.key === 'Enter' || SAVE_OR_CLOSE_KEYS.test(keyName(event))) commit(event.currentTarget.value);
        }}
      />
      {draft?.fault !== undefined && (
        <p class="fault" id={`${id}-fault`} role="alert">
          {draft.fault}
        </p>
      )}
    </div>
  );
}

interface NumberFieldProps extends Pick<TextFieldProps, 'label' | 'help' | 'disabled' | 'revision'> {
  readonly value: number;
  readonly lowest: number;
  readonly highest: number;
  readonly fractions?: boolean;
  /** Hears each right value as it is typed, and the last once more when it is committed. */
  readonly onChange: (value: number, isFinal: boolean) => unknown;
}

export function NumberField({ value, lowest, highest, fractions, onChange, ...rest }: NumberFieldProps): JSX.Element {
  const read = (text: string): number => (text.trim() ? Number(text.normalize('NFKC').replace(/[,。]/, '.')) : NaN);
  const faultIn = (text: string): string | undefined =>
    read(text) >= lowest && read(text) <= highest && (fractions === true || Number.isInteger(read(text)))
      ? undefined
      : fractions
        ? l10n.t('Give a number from {0} to {1}.', lowest, highest)
        : l10n.t('Give a whole number from {0} to {1}.', lowest, highest);
  const shown = String(Number(value.toFixed(3)));
  return (
    <TextField
      {...rest}
      numeric
      value={shown}
      faultIn={faultIn}
      onType={(text) => onChange(read(text), false)}
      onCommit={(text) => onChange(read(text), true)}
    />
  );
}

interface CheckboxProps {
  readonly label: string;
  readonly checked: boolean;
  readonly help?: string;
  readonly onChange: (checked: boolean) => unknown;
}

export function Checkbox({ label, checked, help, onChange }: CheckboxProps): JSX.Element {
  return (
    <label class="checkbox" title={help}>
      <input type="checkbox" checked={checked} onChange={({ currentTarget }) => void onChange(currentTarget.checked)} />
      {label}
    </label>
  );
}

interface SelectProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly (readonly [Value, string])[];
  readonly hideLabel?: boolean;
  readonly onChange: (value: Value) => unknown;
}

export function Select<Value>({ label, value, options, hideLabel, onChange }: SelectProps<Value>): JSX.Element {
  const id = useId();
  return (
    <div class={hideLabel ? 'bare-field' : 'field'}>
      <label for={id} class={hideLabel ? 'visually-hidden' : undefined}>
        {label}
      </label>
      <select
        id={id}
        title={hideLabel ? label : undefined}
        value={options.findIndex(([option]) => option === value)}
        onChange={({ currentTarget }) => void onChange(options[currentTarget.selectedIndex][0])}
      >
        {options.map(([, name], index) => (
          <option key={index} value={index}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
