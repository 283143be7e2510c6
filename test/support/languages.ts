import catalogue from '../../l10n/bundle.l10n.zh-cn.json';
import { ENGLISH, speak, type Language } from '../../src/core/language';

export const CHINESE: Language = { id: 'zh-cn', catalogue };

export async function inChinese<Result>(work: () => Result | Promise<Result>) {
  speak(CHINESE);
  try {
    return await work();
  } finally {
    speak(ENGLISH);
  }
}
