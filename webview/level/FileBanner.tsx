import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { amount } from '../../src/core/amounts';
import { usePart } from '../host/context';
import { focusBoard } from '../host/focus';
import { Button, Icon } from '../ui/controls';
import { LevelDocument } from './document';
import { GridPage } from './grid-page';

const NEW_SIDE = 9;
const PROBLEMS_SHOWN = 4;

/** Says why the grid cannot be painted, and offers the way on. */
export function FileBanner(): JSX.Element | null {
  const level = usePart(LevelDocument);
  const page = usePart(GridPage);
  if (!level.file.value) return null;
  const { state, problems, readOnly } = level.file.value;
  if (state === 'broken') {
    const errors = problems.filter(({ severity }) => severity === 'error');
    return (
      <div class="banner error" role="alert">
        <p>
          <Icon name="error" />{' '}
          {readOnly ??
            l10n.t(
              'This file has {0}. The grid will not change it until the text is mended.',
              amount.errors(errors.length),
            )}
        </p>
        <ul>
          {errors.slice(0, PROBLEMS_SHOWN).map(({ message, range }, index) => (
            <li key={index}>
              <Button
                look="link"
                label={l10n.t('Line {0}', range.start.line + 1)}
                onClick={() => page.post({ type: 'openAsText', at: range.start })}
              />{' '}
              {message}
            </li>
          ))}
        </ul>
        <Button look="primary" label={l10n.t('Open as Text')} onClick={() => page.post({ type: 'openAsText' })} />
      </div>
    );
  }
  if (readOnly !== undefined) {
    return (
      <p class="banner">
        <Icon name="lock" /> {readOnly}
      </p>
    );
  }
  if (state === 'sound') return null;
  const start = (): void => {
    level.edit({ kind: 'resize', left: 0, top: 0, right: NEW_SIDE, bottom: NEW_SIDE });
    focusBoard();
  };
  return (
    <div class="banner">
      <p>{l10n.t('This file has no board yet. Start one, or paste a level or a share code.')}</p>
      <Button look="primary" label={l10n.t('Start a {0} × {0} board', NEW_SIDE)} onClick={start} />
    </div>
  );
}
