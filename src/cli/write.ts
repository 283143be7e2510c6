import { access, constants, lstat, mkdir, readFile, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import * as l10n from '@vscode/l10n';
import writeFileAtomic from 'write-file-atomic';
import { systemWords } from './files';
import { errorLine, Failure, WRONG_CALL } from './output';

type Content = string | Uint8Array;

const BYTE_ORDER_MARK = '\ufeff';

/** A link to nowhere takes its name too. */
export async function isTaken(file: string): Promise<boolean> {
  return (await lstat(file).catch(() => undefined)) !== undefined;
}

/** A write that is called off. Its message is a whole sentence. */
class CalledOff extends Error {}

export function unwritable(path: string): (error: unknown) => never {
  return (error) => {
    const message = error instanceof CalledOff ? error.message : l10n.t('Cannot be written: {0}.', systemWords(error));
    throw new Failure([errorLine(message, path)], WRONG_CALL);
  };
}

/**
 * Swaps in a whole new copy, so that a full disk or Ctrl+C loses nothing and leaves nothing. Keeps links and
 * permissions. `lastLook` runs just before the swap, and throws to call it off.
 */
async function swapIn(file: string, content: Content, lastLook: () => Promise<void>): Promise<void> {
  if (await isTaken(file)) {
    if (!(await stat(file)).isFile()) throw new CalledOff(l10n.t('Cannot be written: it is not a regular file.'));
    await access(file, constants.W_OK);
  } else await mkdir(dirname(file), { recursive: true });
  // The library's own write takes a short count, as on a nearly full disk, for success. So the copy is filled here.
  const fill = async (copy: string): Promise<void> => {
    await writeFile(copy, content, { flag: 'r+', flush: true });
    await lastLook();
  };
  // eslint-disable-next-line @typescript-eslint/no-misused-promises -- The library awaits it, though its types do not say so.
  await writeFileAtomic(file, '', { fsync: false, tmpfileCreated: fill });
}

/** Makes the folder too. A file of that name is an error unless `force` is given. */
export async function saveFile(file: string, content: Content, force = false): Promise<void> {
  await swapIn(file, content, async () => {
    if (!force && (await isTaken(file))) throw new CalledOff(l10n.t('Cannot be written: file already exists.'));
  }).catch(unwritable(file));
}

/** Replaces the text that was read, unless the file has come to hold another. Keeps a byte-order mark. */
export async function rewriteFile(file: string, read: string, text: string): Promise<void> {
  const held = (): Promise<string> => readFile(file, 'utf8');
  const mark = (await held().catch(unwritable(file))).startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : '';
  await swapIn(file, mark + text, async () => {
    if ((await held()) !== mark + read)
      throw new CalledOff(l10n.t('Cannot be written: it was changed meanwhile, so run the command again.'));
  }).catch(unwritable(file));
}
