// One HTML file from the published game and a pack.
import { LANGUAGE_TABLE, type Language } from '../core/language';
import { Random } from '../core/random';
import { packIdOf } from '../format/pack-file';
import { parseLevel } from '../format/parse';
import { printLevel } from '../format/print';
import type { PlayablePack } from '../game/pack';
import type { PackSource } from '../game/pack-source';

/** Where the build puts the game, in `dist`. */
export const PUBLISHED_GAME = 'published.json';

/** webview/published, as scripts/lib/published.mjs bundles it. */
export interface GameBundle {
  readonly script: string;
  /** The script's SHA-256 in base64. The page's security policy lets no other script run. */
  readonly scriptHash: string;
  readonly style: string;
  /** The licences of the game's code. They are not about the levels. */
  readonly notices: string;
  /** By language: the game's own words, and the campaign's titles and hints, which no other pack needs. */
  readonly translations: Readonly<Record<string, Record<'game' | 'campaign', Language['catalogue']>>>;
}

export function isPageName(name: string): boolean {
  return /\.html?$/i.test(name);
}

/** One level as a pack, under its own title and author. */
export function levelAsPack(source: PackSource): PackSource {
  const { title, author } = parseLevel(source.levels.at(0)?.text ?? '').level;
  return { ...source, packFiles: [{ folder: '', text: JSON.stringify({ title, author }) }] };
}

/** The id of a game with no pack file. It does not depend on the levels, so players keep their stars in a new edition. */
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
function isCampaign(campaign: Language['catalogue'], { chapters }: PlayablePack): boolean {
  const known = new Set(Object.keys(campaign).map((key) => key.slice(0, key.lastIndexOf('/'))));
  const titles = chapters.flatMap(({ levels }) => levels.map(({ text }) => parseLevel(text).level.title ?? ''));
  return titles.every((title) => known.has(title));
}

function htmlText(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** With no `<`, nothing in it can end the element or open a comment. */
function dataElement(id: string, data: unknown): string {
  return `<script type="application/json" id="${id}">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>`;
}

/** The whole game. The same pack gives the same bytes, in any language. */
export function publishedPage(game: GameBundle, pack: PlayablePack): string {
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${game.scriptHash}'`,
    "style-src 'unsafe-inline'",
    'img-src data:',
    'font-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const isOwn = Object.values(game.translations).some(({ campaign }) => isCampaign(campaign, pack));
  const translations = Object.entries(game.translations).map(([id, words]) =>
    dataElement(id, { ...words.game, ...(isOwn && words.campaign) }),
  );
  // These come after the script, and the styles hide them once it has drawn anything.
  const failures = Object.values(LANGUAGE_TABLE).map(({ tag, cannotRun }) => `<p lang="${tag}">${cannotRun}</p>`);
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
${dataElement('pack', { ...forPlayers(pack), isCampaign: isOwn || undefined })}
${translations.join('\n')}
<script>${game.script}</script>
<div id="failed" role="alert">${failures.join('')}</div>
<script type="text/plain" id="licences">
The licences of the code that plays this game. The levels are their author's.

${game.notices.replaceAll('<', '&lt;')}</script>
</body>
</html>
`;
}
