import * as vscode from 'vscode';
import { Random } from '../../core/random';
import { capitalised } from '../../core/words';
import { CHAPTER_NAMES, MECHANISMS } from '../../design/generate/mechanisms';
import { briefOf, readRange, readSize, refusalOf, type GenerateOptions } from '../../design/generate/request';
import type { Batch } from '../../jobs/generate-batch';

const TITLE = 'Generate Levels';
const MAX_COUNT = 1000;
const SEED_WORDS = ['dune', 'drift', 'quartz', 'silt', 'amber', 'shale', 'flint', 'delta'];

interface Kind extends vscode.QuickPickItem {
  readonly choice?: number | 'mechanisms' | 'fillIn';
}

async function askKind(canFillIn: boolean): Promise<GenerateOptions | 'fillIn' | undefined> {
  const fillIn: Kind = { label: 'Fill in around the locked cells', description: 'of the open level', choice: 'fillIn' };
  const items: Kind[] = [
    { label: 'Chapters', kind: vscode.QuickPickItemKind.Separator },
    ...CHAPTER_NAMES.map((label, index) => ({ label, description: `chapter ${index + 1}`, choice: index + 1 })),
    { label: 'Your own', kind: vscode.QuickPickItemKind.Separator },
    { label: 'Choose mechanisms…', choice: 'mechanisms' },
    ...(canFillIn ? [fillIn] : []),
  ];
  const placeHolder = 'A chapter needs its own mechanism, and may use earlier ones';
  const picked = await vscode.window.showQuickPick(items, {
    title: `${TITLE} (1/5)`,
    placeHolder,
    matchOnDescription: true,
  });
  const choice = picked?.choice;
  if (choice !== 'mechanisms') return typeof choice === 'number' ? { chapter: choice } : choice;
  const ticked = await vscode.window.showQuickPick(
    MECHANISMS.map((mechanism) => ({ label: capitalised(mechanism), mechanism, picked: mechanism === 'spikes' })),
    { title: `${TITLE} (1/5)`, placeHolder: 'Each level needs all that you tick, and has no other', canPickMany: true },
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
  const { par } = briefOf(options);
  const random = new Random(String(Date.now()));
  return [
    {
      prompt: 'Size, such as 9x7. With "auto" the board suits the par.',
      value: 'auto',
      read(typed) {
        const size = readSize(typed);
        return size || /^\s*(auto)?\s*$/i.test(typed) ? { size } : 'Give a width and a height, such as 9x7, or "auto".';
      },
    },
    {
      prompt: 'Par: the moves of the shortest solution.',
      value: `${par.min}-${par.max}`,
      read: (typed) => (readRange(typed) ? { par: readRange(typed) } : 'Give a number, or a range such as 6-10.'),
    },
    {
      prompt: 'How many levels?',
      value: '5',
      read(typed) {
        const count = Number(typed);
        return Number.isInteger(count) && count >= 1 && count <= MAX_COUNT ? { count } : `Give 1 to ${MAX_COUNT}.`;
      },
    },
    {
      prompt: 'Seed: any text. The same answers give the same levels.',
      value: `${random.pick(SEED_WORDS)}${random.between(100, 999)}`,
      read: (seed) => ({ seed }),
    },
  ];
}

/** Enter accepts every default. Undefined if the designer leaves. */
export async function askForBatch(canFillIn: boolean): Promise<Batch | 'fillIn' | undefined> {
  const kind = await askKind(canFillIn);
  if (kind === undefined || kind === 'fillIn') return kind;
  let batch: Batch = { ...kind, seed: '', start: 1, count: 1 };
  for (const [index, question] of questionsFor(kind).entries()) {
    const typed = await vscode.window.showInputBox({
      title: `${TITLE} (${index + 2}/5)`,
      prompt: question.prompt,
      value: question.value,
      ignoreFocusOut: true,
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
