import { stat } from 'node:fs/promises';
import { devNull } from 'node:os';
import { basename, join } from 'node:path';
import * as l10n from '@vscode/l10n';
import { Option, type Command } from 'commander';
import { cellText } from '../core/cells';
import { finish } from '../core/work';
import { diffLevels } from '../design/diff/levels';
import { packFileChanges, type PackVersion } from '../design/diff/pack-files';
import type { Judged } from '../design/diff/types';
import { diffMarkdown, diffSvg, diffText, type NamedDiff } from '../exports/diff';
import { PACK_FILE, parsePackFile } from '../format/pack-file';
import { compareNames } from '../format/pack-order';
import type { ParsedLevel } from '../format/parse';
import type { Problem } from '../format/types';
import { plainReport } from '../language/report';
import { checked } from '../packs/check';
import { isLevelName, walk } from '../packs/reading';
import { levelFrom, readInput, STANDARD_INPUT, Unreadable } from './files';
import { budgetOf, withSearchOptions, type BudgetFlags } from './options';
import { errorLine, Failure, WRONG_CALL } from './output';
import { diskAt } from './read-pack';
import type { Terminal } from './terminal';

const FORMATS = ['text', 'json', 'markdown', 'svg'] as const;

interface DiffFlags extends BudgetFlags {
  readonly format: (typeof FORMATS)[number];
}

type Kind = 'file' | 'folder' | 'missing';

/** For a file that is added or deleted, git gives the null device as the other side. */
async function kindOf(path: string): Promise<Kind> {
  if (path === STANDARD_INPUT) return 'file';
  if ([devNull, '/dev/null', 'nul'].includes(path)) return 'missing';
  return stat(path).then(
    (found) => (found.isDirectory() ? 'folder' : 'file'),
    ({ code }: NodeJS.ErrnoException) => (code === 'ENOENT' ? 'missing' : 'file'),
  );
}

async function textAt(terminal: Terminal, file: string): Promise<string | Problem | undefined> {
  if ((await kindOf(file)) === 'missing') return undefined;
  return readInput(terminal, file).catch((error: unknown) => {
    if (error instanceof Unreadable) return error.problem;
    throw error;
  });
}

function packFileFrom(text: string | Problem = ''): PackVersion {
  return typeof text === 'string' ? parsePackFile(text) : { pack: {}, problems: [text] };
}

/** A folder that cannot be listed is among them, so that reading it tells the cause. */
async function namesIn(folder: string): Promise<string[]> {
  if ((await kindOf(folder)) === 'missing') return [];
  const entries = await walk(diskAt(folder));
  return entries
    .filter(({ path, fault }) => fault !== undefined || isLevelName(path) || basename(path) === PACK_FILE)
    .map(({ path }) => path);
}

function plainSide(file: string, parsed?: ParsedLevel, judged?: Judged): object | null {
  if (!parsed) return null;
  const { title = null, analysis, diagnostics } = checked(parsed, judged?.analysis);
  return { file, ...plainReport(analysis, diagnostics), title, tricks: judged?.tricks ?? null };
}

async function diffPaths(terminal: Terminal, old: string, fresh: string, flags: DiffFlags): Promise<void> {
  const { format } = flags;
  const kinds = [await kindOf(old), await kindOf(fresh)];
  const areFolders = kinds.includes('folder');
  if (kinds.every((kind) => kind === 'missing'))
    throw new Failure([errorLine(l10n.t('Neither {0} nor {1} exists.', old, fresh))], WRONG_CALL);
  if (areFolders && kinds.includes('file'))
    throw new Failure([errorLine(l10n.t('Give two files or two folders, not one of each.'))], WRONG_CALL);

  const names = areFolders
    ? [...new Set([...(await namesIn(old)), ...(await namesIn(fresh))])].sort(compareNames)
    : [kinds[1] === 'missing' ? old : fresh];
  const diffs: NamedDiff[] = [];
  const objects: object[] = [];
  for (const name of names) {
    const files = [old, fresh].map((path) => (areFolders ? join(path, name) : path));
    const texts = [await textAt(terminal, files[0]), await textAt(terminal, files[1])];
    if (basename(name) === PACK_FILE) {
      const summary = packFileChanges(packFileFrom(texts[0]), packFileFrom(texts[1]));
      // The JSON is of levels alone.
      if (format === 'json') terminal.complain(summary.map((sentence) => `${name}: ${sentence}`));
      else if (summary.length > 0) diffs.push({ name, diff: { reshaping: [], cells: [], summary } });
      continue;
    }
    const [before, after] = texts.map((text) => (text === undefined ? undefined : levelFrom(text)));
    if (areFolders && format !== 'json' && before?.text && before.text === after?.text) continue;
    const diff = finish(diffLevels(before, after, budgetOf(flags)));
    diffs.push({ name, diff });
    if (format !== 'json') continue;
    objects.push({
      file: name,
      reshaping: diff.reshaping,
      cells: diff.cells.map(({ x, y, ...cell }) => ({
        x,
        y,
        before: cellText(cell.before),
        after: cellText(cell.after),
      })),
      before: plainSide(files[0], before, diff.before),
      after: plainSide(files[1], after, diff.after),
      shortCut: diff.shortCut ?? null,
    });
  }

  if (format === 'json') terminal.printJson(areFolders ? objects : (objects.at(0) ?? null));
  else if (format === 'svg') terminal.printFile(diffSvg(diffs));
  else if (diffs.length === 0) terminal.print([l10n.t('No level has changed.')]);
  else terminal.print(diffs.flatMap(format === 'text' ? diffText : diffMarkdown).slice(0, -1));
}

export function addDiff(program: Command, terminal: Terminal): void {
  const command = program
    .command('diff')
    .description(l10n.t('say what a change did to a level, or to each level of a folder'))
    .argument('<old>', l10n.t('the .gfl file or the folder before the change'))
    .argument('<new>', l10n.t('the .gfl file or the folder after it'));
  withSearchOptions(command)
    .addOption(
      new Option('--format <format>', l10n.t('text, json, markdown for a pull request, or svg'))
        .choices(FORMATS)
        .default('text'),
    )
    .action((old: string, fresh: string, flags: DiffFlags) => diffPaths(terminal, old, fresh, flags));
}
