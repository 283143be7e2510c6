import type { TestPage } from './test-page';

declare const shownTexts: Map<string, string>;

/** From now on, notes every text that the page shows or offers a screen reader, however briefly, on a canvas too. */
export function recordTexts({ page }: TestPage) {
  return page.evaluate(() => {
    const attributeFilter = ['aria-label', 'aria-description', 'aria-roledescription', 'aria-valuetext'];
    attributeFilter.push('title', 'placeholder', 'alt', 'label');
    const shownTexts = new Map<string, string>();
    const note = (node: Node) => {
      const element = node instanceof Element ? node : node.parentElement;
      if (!element || element.closest('script, [translate=no]')) return;
      const place = [element.localName, ...element.classList].join('.');
      if (node instanceof Text) shownTexts.set(node.data, place);
      else for (const name of attributeFilter) shownTexts.set(element.getAttribute(name) ?? '', `${place}[${name}]`);
      node.childNodes.forEach(note);
    };
    note(document.body);
    new MutationObserver((changes) => {
      for (const { type, target, addedNodes } of changes) (type === 'childList' ? addedNodes : [target]).forEach(note);
    }).observe(document.body, { subtree: true, childList: true, characterData: true, attributeFilter });
    for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
      prototype.fillText = new Proxy(prototype.fillText, {
        apply: (fillText, context, args) => (shownTexts.set(args[0], 'canvas'), Reflect.apply(fillText, context, args)),
      });
    }
    Object.assign(globalThis, { shownTexts });
  });
}

/** The texts noted since the last call, each with where it stood. */
export async function takeTexts(screen: TestPage) {
  await screen.drawn();
  return screen.page.evaluate(() => {
    const texts = [...shownTexts];
    shownTexts.clear();
    return texts;
  });
}
