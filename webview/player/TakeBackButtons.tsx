import type { JSX } from 'preact';
import { Button } from '../ui/controls';

interface TakeBackButtonsProps {
  readonly canUndo: boolean;
  readonly takeBack: (action: 'undo' | 'restart') => void;
  readonly hint: () => void;
}

export function TakeBackButtons({ canUndo, takeBack, hint }: TakeBackButtonsProps): JSX.Element {
  return (
    <>
      <Button icon="discard" label="Undo" shortcut="Z" disabled={!canUndo} onClick={() => takeBack('undo')} />
      <Button icon="debug-reverse-continue" label="Restart" shortcut="R" onClick={() => takeBack('restart')} />
      <Button icon="lightbulb" label="Hint" shortcut="H" onClick={hint} />
    </>
  );
}
