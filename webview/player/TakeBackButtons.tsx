import * as l10n from '@vscode/l10n';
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
      <Button icon="discard" label={l10n.t('Undo')} shortcut="Z" disabled={!canUndo} onClick={() => takeBack('undo')} />
      <Button
        icon="debug-reverse-continue"
        label={l10n.t('Restart')}
        shortcut="R"
        onClick={() => takeBack('restart')}
      />
      <Button icon="lightbulb" label={l10n.t('Hint')} shortcut="H" onClick={hint} />
    </>
  );
}
