// What stays out of a published game, and why.
import * as l10n from '@vscode/l10n';

export type LeftOutByName = 'underscore' | 'conflicted-copy';
export type LeftOutReason = LeftOutByName | 'draft';

/** A designer may call a level "Conflict", so each of these needs more than that word. */
const CONFLICTED_COPIES = [
  // Dropbox, Nextcloud, pCloud and Seafile
  /[([（][^()[\]（）]*(?:conflicted copy|(?:case|sync|whitespace|encoding) conflict|SFConflict)/i,
  /[([]conflicted(?: \d+)?[)\]]/i,
  // The same in Chinese, and Baidu Netdisk
  /[([（_-][^()[\]（）]*(?:冲突|衝突)的?(?:副本|複本|复本|拷贝|文件|檔案|版本)/,
  // Syncthing and ownCloud
  /(?:\.sync-|_)conflict-\d{8}-\d{6}/i,
  // Nutstore
  /-NSConflict|[([（_-](?:冲突|衝突)[ _-].*\d{4}/,
  // Google Drive
  /\[Conflict(?: \d+)?\]/,
  // Synology Drive
  /_\w{3}-\d\d-\d{6}-\d{4}_\w*Conflict/,
];

function reasonOf(name: string): LeftOutByName | undefined {
  if (name.startsWith('_')) return 'underscore';
  return CONFLICTED_COPIES.some((pattern) => pattern.test(name)) ? 'conflicted-copy' : undefined;
}

/** For a path from the pack's folder, with forward slashes. The outermost name that has a reason gives it. */
export function leftOutByName(path: string): LeftOutByName | undefined {
  return path.split('/').map(reasonOf).find(Boolean);
}

/** The path as far as the name that keeps it out. */
export function leftOutPart(path: string): string | undefined {
  const names = path.split('/');
  const at = names.findIndex(reasonOf);
  return at < 0 ? undefined : names.slice(0, at + 1).join('/');
}

/** A whole sentence, about a file or a folder. */
export function whyLeftOut(reason: LeftOutReason): string {
  switch (reason) {
    case 'draft':
      return l10n.t('It is a draft, so it stays out of the game.');
    case 'underscore':
      return l10n.t('A name that starts with _ keeps it out of the game.');
    case 'conflicted-copy':
      return l10n.t('It is a conflicted copy made by a sync tool, so it stays out of the game.');
  }
}
