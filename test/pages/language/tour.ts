import assert from 'node:assert/strict';
import { button, pseudo, type TestPage } from '../support';
import { recordTexts, takeTexts } from '../support/shown-texts';

/** The steps to each screen, by its name. Each starts where the one before it ended. */
export type Screens<Page> = Record<string, (page: Page) => Promise<unknown>>;

/** What reads the same in every language. A lone letter is a key, a move or a cell's token. */
const UNTRANSLATED = [
  /\b(Ctrl|Cmd|Alt|Shift|Enter|Escape|Esc|Tab|Space|Delete|Backspace|Home|End|PageUp|PageDown)\b/g,
  /\b[RLF]+\b/g,
  /\.gfl\b/g,
];

/** The texts that have a word in plain letters, which the pseudo-language never uses. */
export async function strayTexts(page: TestPage, ownWords: RegExp[] = []) {
  const rest = (text: string) => [...ownWords, ...UNTRANSLATED].reduce((left, own) => left.replace(own, ' '), text);
  const strays = (await takeTexts(page)).filter(([text]) => /[a-z]{2}/i.test(rest(text)));
  return strays.map(([text, place]) => `${place}: ${text}`);
}

/** Goes through the screens of a page in the pseudo-language, and fails on each text that went round the catalogue. */
export async function tour<Page extends TestPage>(page: Page, screens: Screens<Page>, ownWords: RegExp[] = []) {
  const firstSeen = new Map<string, string>();
  await recordTexts(page);
  for (const [name, show] of Object.entries(screens)) {
    await show(page).catch((cause) => firstSeen.set(`no way there. ${cause}`, name));
    for (const stray of await strayTexts(page, ownWords)) if (!firstSeen.has(stray)) firstSeen.set(stray, name);
  }
  const found = [...firstSeen].map(([stray, name]) => `${name}: ${stray}`);
  assert.ok(found.length === 0, `These went round the catalogue:\n${found.join('\n')}`);
}

/** Clicks the button that has this name in English. */
export function choose(page: TestPage, english: string) {
  return button(page, pseudo(english)).first().click();
}

export function shown(page: TestPage, selector: string) {
  return page.has(selector);
}

/** Clicks each match in turn, so that a new tab or tool is on the tour without being named. */
export async function clickEach(page: TestPage, selector: string, then?: () => Promise<unknown>) {
  await shown(page, selector);
  const matches = page.frame.locator(selector);
  for (let index = 0; index < (await matches.count()); index++) {
    await matches.nth(index).dispatchEvent('click');
    await page.drawn();
    await then?.();
  }
}
