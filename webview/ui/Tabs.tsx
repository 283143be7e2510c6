import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { keepBoardFocused, moveWithArrows } from './controls';

interface TabsProps {
  readonly label: string;
  readonly selected: Signal<string>;
  /** The panels by name. Only the selected one is made. */
  readonly tabs: Readonly<Record<string, () => ComponentChildren>>;
}

export function Tabs({ label, selected, tabs }: TabsProps): JSX.Element {
  const names = Object.keys(tabs);
  const shown = names.includes(selected.value) ? selected.value : names[0];
  return (
    <>
      <div class="tabs" role="tablist" aria-label={label} onKeyDown={(event) => moveWithArrows(event)?.click()}>
        {names.map((name) => (
          <button
            key={name}
            type="button"
            role="tab"
            aria-selected={name === shown}
            tabIndex={name === shown ? 0 : -1}
            onMouseDown={keepBoardFocused}
            onClick={() => (selected.value = name)}
          >
            {name}
          </button>
        ))}
      </div>
      <div class="tab-panel" key={shown} role="tabpanel" aria-label={shown} tabIndex={0}>
        {tabs[shown]()}
      </div>
    </>
  );
}
