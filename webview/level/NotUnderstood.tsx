// A verdict is only about what was read, so whatever was not stands beside it.
import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { isNotUnderstood, notUnderstoodNote } from '../../src/format/understood';
import { usePart } from '../host/context';
import { Button } from '../ui/controls';
import { LevelDocument } from './document';
import { GridPage } from './grid-page';

const PROBLEMS_SHOWN = 4;

export function NotUnderstoodList(): JSX.Element | null {
  const level = usePart(LevelDocument);
  const page = usePart(GridPage);
  const problems = level.file.value?.problems.filter(isNotUnderstood) ?? [];
  if (!problems.length) return null;
  return (
    <ul class="findings not-understood">
      {problems.slice(0, PROBLEMS_SHOWN).map(({ message, range: { start } }, index) => (
        <li key={index} class="finding warning">
          <Button
            look="link"
            icon="warning"
            label={l10n.t('Line {0} not understood', start.line + 1)}
            onClick={() => page.post({ type: 'openAsText', at: start })}
          />
          <p>{message}</p>
        </li>
      ))}
      {problems.length > PROBLEMS_SHOWN && <li class="finding warning">{l10n.t('The rest are in Problems.')}</li>}
    </ul>
  );
}

/** For the footer, while the list is out of sight. */
export function NotUnderstoodLink(): JSX.Element | null {
  const level = usePart(LevelDocument);
  const page = usePart(GridPage);
  const note = notUnderstoodNote(level.file.value?.problems ?? []);
  if (!note) return null;
  return (
    <Button
      look="link"
      icon="warning"
      label={note.words}
      onClick={() => page.post({ type: 'openAsText', at: note.at })}
    />
  );
}
