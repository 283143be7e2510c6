import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { usePart } from '../host/context';
import { Page } from '../host/page';

/** Whether the fold of this name is open, and the way to change that. It outlives the page. */
export function useFold(name: string): [boolean, (open: boolean) => void] {
  const { openFolds } = usePart<Page>(Page);
  const setOpen = (open: boolean): void => {
    const names = openFolds.peek();
    if (names.includes(name) !== open)
      openFolds.value = open ? [...names, name] : names.filter((each) => each !== name);
  };
  return [openFolds.value.includes(name), setOpen];
}

interface FoldProps {
  /** Tells it from the page's other folds. */
  readonly name: string;
  readonly title: string;
  readonly class?: string;
  /** Opens it on becoming true. */
  readonly reveals?: boolean;
  /** A function is called only while the fold is open. */
  readonly children: ComponentChildren | (() => ComponentChildren);
}

export function Fold({ name, title, class: look, reveals, children }: FoldProps): JSX.Element {
  const [isOpen, setOpen] = useFold(name);
  useEffect(() => {
    if (reveals) setOpen(true);
  }, [reveals]);
  return (
    <details class={look} open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {typeof children === 'function' ? isOpen && (children as () => ComponentChildren)() : children}
    </details>
  );
}
