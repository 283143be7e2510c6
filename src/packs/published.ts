// One HTML file from the published game and a pack.
import { Random } from '../core/random';
import { packIdOf } from '../format/pack-file';
import { parseLevel } from '../format/parse';
import { printLevel } from '../format/print';
import type { PackSource, PlayablePack } from '../game/pack';

/** Where the build puts the game, in `dist`. */
export const PUBLISHED_GAME = 'published.json';

type Catalogue = Readonly<Record<string, string>>;

/** webview/published, as scripts/lib/published.mjs bundles it. */
export interface PublishedGame {
  readonly script: string;
  /** Its SHA-256 in base64, by which it alone may run. */
  readonly scriptHash: string;
  readonly style: string;
  readonly chinese: Catalogue;
  /** The campaign's titles and hints, which no other pack needs. */
  readonly campaignChinese: Catalogue;
}

export function isPageName(name: string): boolean {
  return /\.html?$/i.test(name);
}

/** One level as a pack, under its own title and author. */
export function levelAsPack(source: PackSource): PackSource {
  const { title, author } = parseLevel(source.levels.at(0)?.text ?? '').level;
  return { ...source, packFiles: [{ folder: '', text: JSON.stringify({ title, author }) }] };
}

/** For a game with no pack file to keep an id in. The levels have no say in it, so that a new edition keeps its stars. */
export function idByName({ title, author = '' }: Pick<PlayablePack, 'title' | 'author'>): string {
  const random = new Random(JSON.stringify([title, author]).normalize());
  return packIdOf(title, random.below(2 ** 32).toString(16));
}

/** Printing the levels afresh leaves out the designer's comments, and how each file was saved. */
function forPlayers(pack: PlayablePack): PlayablePack {
  const chapters = pack.chapters.map((chapter) => ({
    ...chapter,
    levels: chapter.levels.map((level) => ({ ...level, text: printLevel(parseLevel(level.text).level) })),
  }));
  return { ...pack, id: pack.id ?? idByName(pack), chapters };
}

/** A user's own level is never translated, so every level must be one of the campaign's. */
function campaignChineseOf({ campaignChinese }: PublishedGame, { chapters }: PlayablePack): Catalogue {
  const known = new Set(Object.keys(campaignChinese).map((key) => key.slice(0, key.lastIndexOf('/'))));
  const titles = chapters.flatMap(({ levels }) => levels.map(({ text }) => parseLevel(text).level.title ?? ''));
  return titles.every((title) => known.has(title)) ? campaignChinese : {};
}

function htmlText(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** With no `<`, nothing in it can end the element or open a comment. */
function dataElement(id: string, data: unknown): string {
  return `<script type="application/json" id="${id}">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>`;
}

/** The whole game. The same pack gives the same bytes, in any language. */
export function publishedPage(game: PublishedGame, pack: PlayablePack): string {
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${game.scriptHash}'`,
    "style-src 'unsafe-inline'",
    'img-src data:',
    'font-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const chinese = { ...game.chinese, ...campaignChineseOf(game, pack) };
  return `<!DOCTYPE html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="color-scheme" content="dark light">
<title>${htmlText(pack.title)}</title>
<link rel="icon" href="data:,">
<style>${game.style}</style>
</head>
<body>
<div id="app"></div>
<noscript>This game needs JavaScript. <span lang="zh-cn">这个游戏需要启用 JavaScript。</span></noscript>
${dataElement('pack', forPlayers(pack))}
${dataElement('zh-cn', chinese)}
<script>${game.script}</script>
</body>
</html>
`;
}
