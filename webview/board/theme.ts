import { signal } from '@preact/signals';
import { paletteOf, type Palette } from '../../src/scene/palette';

const probe = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** A theme colour as it looks on the editor's background, as `#rrggbb`: themes may give see-through colours. */
function themeColour(name: string): string {
  if (!probe) return '#808080';
  const style = getComputedStyle(document.documentElement);
  for (const layer of ['editor-background', name]) {
    probe.fillStyle = style.getPropertyValue(`--vscode-${layer}`);
    probe.fillRect(0, 0, 1, 1);
  }
  const channels = [...probe.getImageData(0, 0, 1, 1).data.subarray(0, 3)];
  return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

function readPalette(): Palette {
  return paletteOf({
    background: themeColour('editor-background'),
    foreground: themeColour('editor-foreground'),
    accent: themeColour('focusBorder'),
    error: themeColour('editorError-foreground'),
    warning: themeColour('editorWarning-foreground'),
    info: themeColour('editorInfo-foreground'),
    success: themeColour('charts-green'),
    highContrast: document.body.className.includes('vscode-high-contrast'),
  });
}

function readReducedMotion(): boolean {
  return lessMotion.matches || document.body.classList.contains('vscode-reduce-motion');
}

export const palette = signal(readPalette());
export const reducedMotion = signal(readReducedMotion());
export const pixelRatio = signal(devicePixelRatio);

function refresh(): void {
  palette.value = readPalette();
  reducedMotion.value = readReducedMotion();
}

function watchPixelRatio(): void {
  pixelRatio.value = devicePixelRatio;
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchPixelRatio, { once: true });
}

// VS Code applies a theme by rewriting the root's style and the body's class.
const observer = new MutationObserver(refresh);
observer.observe(document.documentElement, { attributeFilter: ['style'] });
observer.observe(document.body, { attributeFilter: ['class'] });
lessMotion.addEventListener('change', refresh);
watchPixelRatio();
