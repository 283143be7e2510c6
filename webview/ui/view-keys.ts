import { ZOOM_STEP, type Camera } from '../board/camera';
import type { Page } from '../host/page';
import type { KeyGroup } from './keys';

export function viewKeys({ helpOpen }: Pick<Page, 'helpOpen'>, camera: Camera): KeyGroup {
  return {
    title: 'View',
    bindings: [
      { keys: ['+', '='], shownAs: '+', does: 'Zoom in', run: () => camera.zoom(ZOOM_STEP) },
      { keys: ['-'], does: 'Zoom out', run: () => camera.zoom(1 / ZOOM_STEP) },
      { keys: ['0'], does: 'Fit to the window', run: () => camera.fitToWindow() },
      { keys: ['Wheel'], does: 'Zoom to the pointer' },
      { keys: ['Middle button'], does: 'Pan' },
      { keys: ['?'], does: 'This sheet', run: () => (helpOpen.value = true) },
    ],
  };
}
