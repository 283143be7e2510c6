// Usage: npm run pictures. Draws the icon and the walkthrough, and takes the manual's screenshots in a real editor.
import { execFileSync } from 'node:child_process';
import { copyFileSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { decode, encode } from 'fast-png';
import { generate, print } from '../src';
import type { Rect } from '../src/core/geometry';
import { finish } from '../src/core/work';
import { exportLevel } from '../src/exports/export';
import { THEMES, type ExportRequest } from '../src/exports/types';
import { blocks } from '../test/support/docs';
import { eventually, openTab, says, verdictIs, withEditor, type Editor } from '../test/ui/support';
import { launchBrowser } from './lib/browser.mjs';
import { build, root } from './lib/system.mjs';

const [GRAIN, WALLS, PUZZLE, LESSON] = blocks('docs/tutorial.md', 'gfl');
const MORE = print(generate({ tricks: ['balance'], without: ['footstool'], par: { min: 7, max: 9 }, seed: 'more' }));
const STAGES = {
  board: GRAIN.replace(/r/gi, '.'),
  grain: GRAIN,
  walls: WALLS,
  puzzle: PUZZLE,
  lesson: LESSON,
  more: MORE,
};

const DETOUR = '..........\n.....#....\n.r...#..R.\n.....#~~..\n...###~~..\n..........\n';
const CAMPAIGN = join(root, 'levels/campaign');

const levelText = (path: string): string => readFileSync(join(CAMPAIGN, path), 'utf8');

function draw(path: string, request: ExportRequest): void {
  writeFileSync(join(root, path), finish(exportLevel(request)).bytes);
}

/** Waits until the window has stopped changing. The picture is packed again, since it counts towards the .vsix's 2 MB. */
async function shoot({ page }: Pick<Editor, 'page'>, path: string, clip?: Rect): Promise<void> {
  for (let before: Buffer | undefined; ;) {
    await page.waitForTimeout(500);
    const now = await page.screenshot({ clip });
    if (before?.equals(now)) return writeFileSync(join(root, path), encode(decode(now), { zlib: { level: 9 } }));
    before = now;
  }
}

async function icon(editor: Editor): Promise<void> {
  const page = await editor.page.context().newPage();
  await page.setViewportSize({ width: 256, height: 256 });
  await page.setContent(`<body style="margin: 0">${readFileSync(join(root, 'media/icon.svg'), 'utf8')}`);
  await page.screenshot({ path: join(root, 'media/icon.png'), omitBackground: true });
  await page.close();
}

async function heatMap(editor: Editor): Promise<void> {
  const grid = await editor.open('first.gfl', WALLS);
  await grid.press('w', 'h');
  const [first, last] = [await grid.point(-0.8, -0.8), await grid.point(8.8, 8.8)];
  const clip = { ...first, width: last.x - first.x, height: last.y - first.y };
  for (const theme of ['light', 'dark'] as const) {
    await editor.setTheme(theme);
    await shoot(editor, `media/walkthrough/heat-map-${theme}.png`, clip);
  }
  await shoot(editor, 'docs/images/heat-map.png');
  await grid.press('h');
}

async function modes(editor: Editor): Promise<void> {
  const grid = await editor.open('turnstiles.gfl', levelText('06-valves/04-turnstiles.gfl'));
  await verdictIs(grid, 'puzzle');
  await shoot(editor, 'docs/images/paint.png');
  await grid.press('t');
  await grid.frame.locator('.move-card[data-move=R]').hover();
  await shoot(editor, 'docs/images/play.png');
  await editor.execute('workbench.action.closeAllEditors');
  await editor.setTheme('light');
  const lab = await editor.open('dune.gfl', DETOUR);
  await lab.press('a');
  await shoot(editor, 'docs/images/paths.png');
  await editor.setTheme('dark');
}

async function idea(editor: Editor): Promise<void> {
  await editor.execute('workbench.action.closeSidebar');
  const grid = await editor.open('level.gfl', PUZZLE);
  await verdictIs(grid, 'puzzle');
  await openTab(grid, 'Idea');
  await grid.frame.getByLabel('Show the part of each piece').waitFor();
  await editor.page.mouse.move(0, 0);
  await shoot(editor, 'docs/images/idea.png');
}

async function phone(editor: Editor): Promise<void> {
  editor.write('1-perch.gfl', LESSON);
  await build();
  const file = editor.path('game.html');
  execFileSync(process.execPath, [join(root, 'dist/cli.js'), 'publish', editor.path('1-perch.gfl'), '--out', file]);
  const browser = await launchBrowser();
  const page = await browser.newPage({
    viewport: { width: 375, height: 600 },
    hasTouch: true,
    reducedMotion: 'reduce',
  });
  await page.goto(pathToFileURL(file).href);
  await page.keyboard.press('Enter');
  await shoot({ page }, 'docs/images/game.png');
  copyFileSync(join(root, 'docs/images/game.png'), join(root, 'media/walkthrough/game.png'));
  await browser.close();
}

async function pack(editor: Editor): Promise<void> {
  cpSync(CAMPAIGN, editor.path('campaign'), { recursive: true });
  await editor.execute('grainfall.levels.focus');
  await editor.evaluate(
    (vscode) =>
      void vscode.commands.executeCommand(
        'grainfall.packOverview',
        vscode.Uri.joinPath(vscode.workspace.workspaceFolders![0].uri, 'campaign'),
      ),
  );
  const overview = await editor.grid();
  await eventually(() => says(overview, '.tally', /12 lessons$/), 120_000);
  await editor.page.mouse.move(0, 0);
  await shoot(editor, 'docs/images/pack.png');
}

mkdirSync(join(root, 'media/walkthrough'), { recursive: true });
for (const [name, text] of Object.entries(STAGES)) {
  for (const theme of THEMES) draw(`media/walkthrough/${name}-${theme}.svg`, { format: 'svg', text, theme });
}
draw('docs/images/playthrough.gif', { format: 'gif', text: levelText('10-mixers/02-meet-me-there.gfl'), cellSize: 32 });

void withEditor(async (editor) => {
  await icon(editor);
  await editor.resize(1280, 840);
  await editor.execute('workbench.action.closeSidebar');
  // The pack comes before the idea, whose deleted folder would linger in the list of levels.
  for (const scene of [heatMap, modes, pack, idea, phone]) {
    await scene(editor);
    await editor.execute('workbench.action.closeAllEditors');
    for (const name of readdirSync(editor.path('.'))) rmSync(editor.path(name), { recursive: true });
  }
});
