import type { ComponentChildren, JSX } from 'preact';
import { focusBoard } from '../host/focus';

export function Icon({ name, label }: { readonly name: string; readonly label?: string }): JSX.Element {
  const className = `codicon codicon-${name}`;
  return label ? (
    <span class={className} role="img" aria-label={label} />
  ) : (
    <span class={className} aria-hidden="true" />
  );
}

export interface ButtonProps {
  readonly label: string;
  /** A `tool` shows only its icon or its children. */
  readonly look?: 'tool' | 'primary' | 'secondary' | 'link';
  readonly icon?: string;
  readonly shortcut?: string;
  /** Said in the tooltip, after the label. */
  readonly help?: string;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  /** Does nothing for now but, unlike a disabled button, keeps the keyboard. */
  readonly idle?: boolean;
  /** A double-click counts as one click. */
  readonly once?: boolean;
  readonly children?: ComponentChildren;
  readonly onClick: () => unknown;
}

/** A click leaves the keyboard with the board, so that Space and the arrows go on working there. */
export function keepBoardFocused(event: MouseEvent): void {
  if (event.currentTarget instanceof Element && event.currentTarget.closest('dialog')) return;
  event.preventDefault();
  focusBoard();
}

export function Button(props: ButtonProps): JSX.Element {
  const { label, look = 'tool', icon, shortcut, help, pressed, disabled, idle, once, children, onClick } = props;
  const title = [shortcut ? `${label} (${shortcut})` : label, help].filter(Boolean).join('\n');
  return (
    <button
      type="button"
      class={look}
      title={look === 'tool' || shortcut || help ? title : undefined}
      aria-label={look === 'tool' ? label : undefined}
      aria-pressed={pressed}
      disabled={disabled}
      aria-disabled={idle}
      onMouseDown={keepBoardFocused}
      onClick={({ detail }) => {
        if (!idle && !(once && detail > 1)) onClick();
      }}
    >
      {icon && <Icon name={icon} />}
      {children}
      {look !== 'tool' && label}
    </button>
  );
}

const ARROW_STEPS: Readonly<Record<string, number | undefined>> = {
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

/** Arrow keys move among a group's buttons. Returns the one that they moved to. */
export function moveWithArrows(event: KeyboardEvent): HTMLElement | undefined {
  const step = ARROW_STEPS[event.key];
  if (!step || !(event.currentTarget instanceof Element) || !(event.target instanceof HTMLButtonElement))
    return undefined;
  const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>('button:enabled')];
  const next = buttons.at((buttons.indexOf(event.target) + step) % buttons.length);
  event.preventDefault();
  event.stopPropagation();
  next?.focus();
  return next;
}

interface ButtonGroupProps {
  readonly label: string;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** One stop for Tab, however many buttons it holds. */
export function ButtonGroup({ label, class: className = '', children }: ButtonGroupProps): JSX.Element {
  const keepOneStop = (element: HTMLElement | null): void => {
    const buttons = [...(element?.querySelectorAll<HTMLElement>('button:enabled') ?? [])];
    const stop =
      buttons.find((button) => button === document.activeElement) ??
      buttons.find((button) => button.getAttribute('aria-pressed') === 'true') ??
      buttons[0];
    for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
  };
  return (
    <div
      class={`button-group ${className}`}
      role="toolbar"
      aria-label={label}
      ref={keepOneStop}
      onKeyDown={(event) => {
        if (moveWithArrows(event)) keepOneStop(event.currentTarget);
      }}
    >
      {children}
    </div>
  );
}
