import * as l10n from '@vscode/l10n';
import * as vscode from 'vscode';
import { Random } from '../../core/random';
import { capitalised } from '../../core/words';
import { CHAPTER_NAMES, chapterName, mechanismName, MECHANISMS } from '../../design/generate/mechanisms';
import { requirementsOf, readRange, readSize, refusalOf, type GenerateOptions } from '../../design/generate/request';
import { parsePackFile } from '../../format/pack-file';
import type { Batch } from '../../jobs/generate-batch';
import { currentText } from '../packs/pack-disk';
import { packFileIn } from '../packs/pack-files';
import { plainText } from '../workbench/plain-text';
import { askText, pickOne, pickSeveral } from '../workbench/questions';
import { folderName } from '../workbench/files';
import { defaultFolder } from './new-level';
import { askForTricks } from './trick-questions';

const BATCH_STEPS = 5;
const MAX_COUNT = 1000;
const SEED_WORDS = ['dune', 'drift', 'quartz', 'silt', 'amber', 'shale', 'flint', 'delta'];

/** What the generator can do with the open level, each with a command of its own. */
export type FromLevel = 'fillIn' | 'moreLikeThis';

interface Kind extends vscode.QuickPickItem {
  readonly choice?: number | 'mechanisms' | 'tricks' | FromLevel;
}

function stepTitle(step: number, steps: number): string {
  return l10n.t('Generate Levels ({0}/{1})', step, steps);
}

async function askKind(hasLevel: boolean, title: string): Promise<GenerateOptions | FromLevel | undefined> {
  const fromLevel: Kind[] = [
    {
      label: l10n.t('More like this one'),
      description: l10n.t("from the open level's tricks and claims"),
      choice: 'moreLikeThis',
    },
    { label: l10n.t('Fill in around the locked cells'), description: l10n.t('of the open level'), choice: 'fillIn' },
  ];
  const items: Kind[] = [
    { label: l10n.t('Chapters'), kind: vscode.QuickPickItemKind.Separator },
    ...CHAPTER_NAMES.map((_, index) => ({
      label: chapterName(index + 1),
      description: l10n.t('chapter {0}', index + 1),
      choice: index + 1,
    })),
    { label: l10n.t('Your own'), kind: vscode.QuickPickItemKind.Separator },
    {
      label: l10n.t('Choose tricks…'),
      description: l10n.t('such as a pane that stops a grain once'),
      choice: 'tricks',
    },
    { label: l10n.t('Choose mechanisms…'), choice: 'mechanisms' },
    ...(hasLevel ? fromLevel : []),
  ];
  const placeHolder = l10n.t('A chapter needs its own mechanism, and may use earlier ones');
  const picked = await pickOne(items, {
    title,
    placeHolder,
    matchOnDescription: true,
  });
  const choice = picked?.choice;
  if (choice === 'tricks') return askForTricks(title);
  if (choice !== 'mechanisms') return typeof choice === 'number' ? { chapter: choice } : choice;
  const ticked = await pickSeveral(
    MECHANISMS.map((mechanism) => ({
      label: capitalised(mechanismName(mechanism)),
      mechanism,
      picked: mechanism === 'spikes',
    })),
    { title, placeHolder: l10n.t('Each level needs all that you tick, and has no other') },
  );
  return ticked && { mechanisms: ticked.map(({ mechanism }) => mechanism) };
}

interface Question {
  readonly prompt: string;
  readonly value: string;
  /** What the answer adds to the batch, or what is wrong with it. */
  read(typed: string): Partial<Batch> | string;
}

function questionsFor(options: GenerateOptions): Question[] {
  const { par } = requirementsOf(options);
  const random = new Random(String(Date.now()));
  return [
    {
      prompt: l10n.t('Size, such as 9x7. With "auto" the board suits the par.'),
      value: options.size ? `${options.size.width}x${options.size.height}` : 'auto',
      read(typed) {
        const size = readSize(typed.normalize('NFKC'));
        return size || /^\s*(auto)?\s*$/i.test(typed)
          ? { size }
          : l10n.t('Give a width and a height, such as 9x7, or "auto".');
      },
    },
    {
      prompt: l10n.t('Par: the moves of the shortest solution.'),
      value: `${par.min}-${par.max}`,
      read(typed) {
        const range = readRange(typed.normalize('NFKC'));
        return range ? { par: range } : l10n.t('Give a number, or a range such as 6-10.');
      },
    },
    {
      prompt: l10n.t('How many levels?'),
      value: '5',
      read(typed) {
        const count = Number(typed.normalize('NFKC'));
        return Number.isInteger(count) && count >= 1 && count <= MAX_COUNT
          ? { count }
          : l10n.t('Give 1 to {0}.', MAX_COUNT);
      },
    },
    {
      prompt: l10n.t('Seed: any text. The same answers give the same levels.'),
      value: `${random.pick(SEED_WORDS)}${random.between(100, 999)}`,
      read: (seed) => ({ seed }),
    },
  ];
}

async function askForBatch(kind: GenerateOptions, firstStep: number, steps: number): Promise<Batch | undefined> {
  let batch: Batch = { ...kind, seed: '', start: 1, count: 1 };
  for (const [index, question] of questionsFor(kind).entries()) {
    const typed = await askText({
      title: stepTitle(firstStep + index, steps),
      prompt: question.prompt,
      value: question.value,
      validateInput(text) {
        const answer = question.read(text);
        return typeof answer === 'string' ? answer : refusalOf({ ...kind, ...answer });
      },
    });
    const answer = typed === undefined ? undefined : question.read(typed);
    if (typeof answer !== 'object') return undefined;
    batch = { ...batch, ...answer };
  }
  return batch;
}

async function askForFolder(title: string, usual = defaultFolder()): Promise<vscode.Uri | undefined> {
  if (usual && vscode.workspace.fs.isWritableFileSystem(usual.scheme)) {
    const { pack } = parsePackFile((await currentText(packFileIn(usual)).catch(() => undefined)) ?? '');
    const name = plainText(folderName(usual));
    const here = {
      label: pack.title ? plainText(pack.title) : name,
      description: pack.title && name,
      iconPath: new vscode.ThemeIcon('folder'),
    };
    const other = { label: l10n.t('Another folder…'), iconPath: new vscode.ThemeIcon('folder-opened') };
    const picked = await pickOne([here, other], { title, placeHolder: l10n.t('Which folder do the levels go in?') });
    if (picked !== other) return picked && usual;
  }
  const options = {
    title,
    defaultUri: usual,
    openLabel: l10n.t('Write Here'),
    canSelectFiles: false,
    canSelectFolders: true,
  };
  return (await vscode.window.showOpenDialog(options))?.[0];
}

/** Enter accepts every default. A folder that is given is not asked for. Undefined if the designer leaves. */
export async function askWhatToGenerate(
  hasLevel: boolean,
  given?: vscode.Uri,
): Promise<{ batch: Batch; folder: vscode.Uri } | FromLevel | undefined> {
  const steps = given ? BATCH_STEPS : BATCH_STEPS + 1;
  const kind = await askKind(hasLevel, stepTitle(1, steps));
  if (typeof kind !== 'object') return kind;
  const batch = await askForBatch(kind, 2, steps);
  if (!batch) return undefined;
  const folder = given ?? (await askForFolder(stepTitle(steps, steps)));
  return folder && { batch, folder };
}

/** The same questions, where the kind of level is already settled. */
export async function askHowToGenerate(
  kind: GenerateOptions,
  given: vscode.Uri | undefined,
  usual?: vscode.Uri,
): Promise<{ batch: Batch; folder: vscode.Uri } | undefined> {
  const steps = given ? BATCH_STEPS - 1 : BATCH_STEPS;
  const batch = await askForBatch(kind, 1, steps);
  if (!batch) return undefined;
  const folder = given ?? (await askForFolder(stepTitle(steps, steps), usual));
  return folder && { batch, folder };
}
