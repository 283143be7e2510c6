import * as l10n from '@vscode/l10n';
import { ZOOM_STEP, type Camera } from '../board/camera';
import type { Page } from '../host/page';
import type { KeyGroup } from './keys';

export function viewKeys({ helpOpen }: Pick<Page, 'helpOpen'>, camera: Camera): KeyGroup {
  return {
    title: l10n.t('View'),
    bindings: [
      { keys: ['+', '='], shownAs: '+', does: l10n.t('Zoom in'), run: () => camera.zoom(ZOOM_STEP) },
      { keys: ['-'], does: l10n.t('Zoom out'), run: () => camera.zoom(1 / ZOOM_STEP) },
      { keys: ['0'], does: l10n.t('Fit to the window'), run: () => camera.fitToWindow() },
      { keys: [l10n.t('Wheel')], does: l10n.t('Zoom to the pointer') },
      { keys: [l10n.t('Middle button')], does: l10n.t('Pan') },
      { keys: ['?'], does: l10n.t('This sheet'), run: () => (helpOpen.value = true) },
    ],
  };
}
