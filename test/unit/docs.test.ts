import assert from 'node:assert/strict';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { frontPage } from '../../scripts/lib/front-page.mjs';
import { manifest } from '../support/manifest';
import { TILE_KINDS, TILE_TABLE } from '../../src/core/tiles';
import { HEADER_KEYS } from '../../src/core/level';
import { parseLevel } from '../../src/format/parse';
import { blocks, page, PAGES, tableRows } from '../support/docs';
import { folderWith } from '../support/gfl';
import { buildPublishedGame } from '../support/published';

const MANUAL = PAGES.map(page).join('\n');
const ENGLISH_MANUAL = PAGES.filter((path) => /^docs\/[\w-]+\.md$/.test(path)).sort();

function inChinese(path: string) {
  return path.replace(/\.md$/, '.zh-CN.md');
}

/** Of the reference. */
function section(name: string) {
  return page('docs/reference.md')
    .split(/^## /m)
    .find((part) => part.startsWith(`${name}\n`))!;
}

function matches(text: string, pattern: RegExp) {
  return [...new Set([...text.matchAll(pattern)].map(([, found]) => found))].sort();
}

/** As GitHub names them. */
function anchorsOf(path: string) {
  return matches(page(path), /^#+ (.*)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w\- ]/g, '')
      .replaceAll(' ', '-'),
  );
}

/** The files that a page has its reader make. Any other page runs in a copy of the examples. */
function ownFilesOf(path: string) {
  const levels = blocks(path, 'gfl');
  if (path.includes('tutorial')) return { 'level.gfl': `must: r balances\n\n${levels[2]}`, '1-perch.gfl': levels[3] };
  return path.includes('reviewing')
    ? { 'old.gfl': levels[0], 'new.gfl': levels[0].replace('r  x', 'r  .') }
    : undefined;
}

describe('the manual', () => {
  it('has no link that leads nowhere, and the README leads to every page', () => {
    const broken = PAGES.flatMap((path) =>
      matches(page(path), /\]\((?!https:)([^)]+)\)/g).flatMap((link) => {
        const [file, anchor] = link.split('#');
        const target = file ? join(dirname(path), file) : path;
        return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor)) ? [] : [`${path}: ${link}`];
      }),
    );
    assert.deepEqual(broken, []);
    assert.deepEqual(matches(page('README.md'), /\]\((docs\/[\w-]+\.md)/g), ENGLISH_MANUAL);
    assert.deepEqual(
      matches(page('README.zh-CN.md'), /\]\((docs\/[\w.-]+\.md)/g),
      ENGLISH_MANUAL.map((path) => (PAGES.includes(inChinese(path)) ? inChinese(path) : path)),
    );
  });

  for (const english of ['README.md', 'docs/tutorial.md']) {
    it(`has ${english} in Chinese too, linked both ways, with the same levels, code, pictures and figures`, () => {
      const chinese = inChinese(english);
      assert.ok(page(english).includes(`](${basename(chinese)})`));
      assert.ok(page(chinese).includes(`](${basename(english)})`));
      assert.deepEqual(blocks(chinese, 'gfl'), blocks(english, 'gfl'));
      for (const pattern of [/`([^`\n]+)`/g, /\]\(([^)]+\.(?:png|gif))\)/g, /(\d+(?:[,.]\d+)*)/g])
        assert.deepEqual(matches(page(chinese), pattern), matches(page(english), pattern));
    });
  }

  it('names in Chinese only commands and labels that the Chinese interface has', () => {
    const words: Record<string, string> = JSON.parse(page('package.nls.zh-cn.json'));
    const translated = (text = '') => words[text.slice(1, -1)] ?? text;
    const { commands }: typeof manifest.contributes = JSON.parse(page('package.json')).contributes;
    const labels = [
      ...commands.map(({ category, title }) => `${translated(category)}: ${translated(title)}`),
      ...Object.values(words),
      ...Object.values(JSON.parse(page('l10n/bundle.l10n.zh-cn.json'))),
    ];
    const named = [
      ...matches(page('docs/tutorial.zh-CN.md'), /\*\*(.+?)\*\*/g),
      ...matches(page('README.zh-CN.md'), /\*\*([^*\n]+: [^*\n]+)\*\*/g),
    ];
    assert.ok(named.length > 0);
    assert.deepEqual(
      named.filter((label) => !labels.includes(label.replace(/\d+/g, '{0}'))),
      [],
    );
  });

  it('lists the commands and settings of package.json', () => {
    const [commands, settings] = ['Commands', 'Settings'].map((name) => tableRows(section(name)));
    const { contributes } = manifest;
    assert.deepEqual(
      commands.map(([id, title]) => [id, title.replace('\\', '')]).sort(),
      contributes.commands.map(({ command, title }) => [command, title]).sort(),
    );
    assert.deepEqual(
      settings.map(([key, fallback]) => [key, fallback.replaceAll(',', '')]),
      Object.entries(contributes.configuration.properties).map(([key, setting]) => [key, String(setting.default)]),
    );
  });

  it('names only commands and scripts that exist', () => {
    const titles = manifest.contributes.commands.map(({ title }) => title.replace('…', ''));
    const named = matches(MANUAL.replace(/\s+/g, ' ').replaceAll('\\*', '∗'), /\*\*Grainfall: (.+?)…?\*\*/g);
    assert.deepEqual(
      named.filter((title) => !titles.includes(title.replace('∗', '*'))),
      [],
    );
    assert.deepEqual(
      matches(MANUAL, /npm run ([\w:]+)/g).filter((script) => !(script in manifest.scripts)),
      [],
    );
    assert.ok(page('docs/reviewing.md').includes(`${manifest.name}-${manifest.version}.tgz`));
  });

  it('explains every diagnostic, and no other', () => {
    const source = ['format', 'analysis', 'language', 'cli']
      .flatMap((layer) => readdirSync(join('src', layer), { recursive: true }).map((name) => join('src', layer, name)))
      .filter((path) => path.endsWith('.ts'))
      .map((path) => readFileSync(path, 'utf8'))
      .join('\n');
    const documented = matches(section('Diagnostics'), /`([\w-]+)`/g);
    // A damaged map or scenario is refused in words, and its code is never shown.
    const codes = matches(source, /(?:code: |note\(\s*)'(?!damaged-)([\w-]+)'/g);
    assert.deepEqual(
      codes.filter((code) => !documented.includes(code)),
      [],
    );
    assert.deepEqual(
      documented.filter((code) => !source.includes(`'${code}'`)),
      [],
    );
  });

  it("gives each tile's rule in the words of the table of tiles, and every header key", () => {
    for (const kind of TILE_KINDS) assert.ok(section('Rules').includes(TILE_TABLE[kind].rule()), kind);
    for (const kind of TILE_KINDS) assert.match(section('Rules'), new RegExp(`^\\|.*\\b${kind}`, 'm'));
    for (const key of HEADER_KEYS) assert.ok(section('The level file').includes(`\`${key}\``), key);
  });

  it('names every command and flag of gfl', async () => {
    const { gfl } = folderWith();
    const help = async (...words: string[]) => (await gfl(...words, '--help')).stdout;
    const text = section('Command line') + page('docs/generator.md');
    const commands = matches(await help(), /^ {2}(?!help)([a-z]+) /gm);
    assert.deepEqual(
      matches(
        section('Command line')
          .match(/^### .*/gm)!
          .join(),
        /`gfl ([a-z]+)/g,
      ),
      commands,
    );
    for (const command of commands) {
      for (const flag of matches(await help(command), /^ {2}(--[a-z-]+)/gm)) assert.ok(text.includes(flag), flag);
    }
  });

  it("gives a marketplace a front page with no dead link, and the repository's once there is one", () => {
    assert.doesNotMatch(frontPage(page('README.md')), /\]\((?!https:)|!\[|npm |## Manual/);
    const linked = frontPage(page('README.md'), 'https://example.com/a/b.git');
    assert.doesNotMatch(linked, /\]\((?!https:)/);
    assert.ok(linked.includes('(https://example.com/a/b/raw/HEAD/docs/images/paint.png)'));
    assert.ok(linked.includes('(https://example.com/a/b/blob/HEAD/docs/reference.md)'));
  });

  it('shows only levels that read without a problem', () => {
    const levels = PAGES.flatMap((path) => blocks(path, 'gfl'));
    assert.ok(levels.length > 0);
    for (const text of levels) assert.deepEqual(parseLevel(text).problems, []);
  });

  for (const path of PAGES.filter((each) => blocks(each, 'console').length > 0)) {
    it(`shows in ${path} what its commands print`, async () => {
      const own = ownFilesOf(path);
      const { gfl, path: inFolder } = folderWith(own);
      if (!own) cpSync('levels/examples', inFolder('.'), { recursive: true });
      if (!own) cpSync('levels/not-yet', inFolder('not-yet'), { recursive: true });
      await buildPublishedGame();
      for (const step of blocks(path, 'console').join('').split(/^\$ /m).slice(1)) {
        const [command, ...shown] = step.split('\n');
        const [program, ...words] = command.split(' ');
        assert.equal(program, 'gfl');
        const { stdout, stderr, status } = await gfl(...words);
        assert.notEqual(status, 2, stderr);
        // An example may leave out standard error, but only all of it.
        const printed = shown.length > stdout.split('\n').length ? stderr + stdout : stdout;
        assert.equal(printed.replaceAll(sep, '/'), shown.join('\n'), command);
      }
      if (path.includes('tutorial')) assert.equal((await gfl('check', '.')).status, 0);
    });
  }
});
