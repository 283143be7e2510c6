import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { usePart } from '../host/context';
import { Page } from '../host/page';
import { Button } from './controls';

export function Notices(): JSX.Element {
  const page = usePart(Page);
  const { notice, announcement } = page;
  return (
    <>
      <div class="notices" role="alert">
        {notice.value && (
          <div class={`notice ${notice.value.tone}`}>
            <span>{notice.value.text}</span>
            <Button icon="close" label={l10n.t('Dismiss')} onClick={() => page.dismissNotice()} />
          </div>
        )}
      </div>
      <div class="announcement visually-hidden" role="status">
        {announcement}
      </div>
    </>
  );
}
