import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { keepBoardFocused, moveWithArrows } from './controls';

interface Tab {
  readonly label: () => string;
  /** Only the selected one is made. */
  readonly panel: () => ComponentChildren;
}

interface TabsProps {
  readonly label: string;
  readonly selected: Signal<string>;
  /** By the id that `selected` holds. */
  readonly tabs: Readonly<Record<string, Tab>>;
}

export function Tabs({ label, selected, tabs }: TabsProps): JSX.Element {
  const ids = Object.keys(tabs);
  const shown = ids.includes(selected.value) ? selected.value : ids[0];
  return (
    <>
      <div class="tabs" role="tablist" aria-label={label} onKeyDown={(event) => moveWithArrows(event)?.click()}>
        {ids.map((id) => (
          <button
            key={id}
            type="button"
            role="tab"
            aria-selected={id === shown}
            tabIndex={id === shown ? 0 : -1}
            onMouseDown={keepBoardFocused}
            onClick={() => (selected.value = id)}
          >
            {tabs[id].label()}
          </button>
        ))}
      </div>
      <div class="tab-panel" key={shown} role="tabpanel" aria-label={tabs[shown].label()} tabIndex={0}>
        {tabs[shown].panel()}
      </div>
    </>
  );
}
