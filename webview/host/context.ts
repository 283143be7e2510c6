import { createContext } from 'preact';
import { useContext } from 'preact/hooks';

/** The objects that hold a page's state. */
export const Parts = createContext<readonly object[]>([]);

/** The page's object of this class. So a component names only what it uses, and no folder imports the whole page. */
export function usePart<Part extends object>(kind: new (...parameters: never[]) => Part): Part {
  const part = useContext(Parts).find((each): each is Part => each instanceof kind);
  if (!part) throw new Error(`This page has no ${kind.name}.`);
  return part;
}
