const DIGITS = '〇一二三四五六七八九';
const UNITS: Readonly<Record<string, number | undefined>> = { 十: 10, 百: 100, 千: 1000 };
const RUN = '[〇零一二两三四五六七八九十百千]{1,16}';
/** A numeral counts in 第三关, 三章 and 关卡三, but is part of the word in 三角 and 十字路口. */
const NUMBER = new RegExp(`第${RUN}|${RUN}(?=[关關章节節幕之]|\\P{Script=Han}|$)`, 'gu');

function valueOf(numerals: string): number {
  let [total, digits] = [0, 0];
  for (const numeral of numerals.replaceAll('零', '〇').replaceAll('两', '二')) {
    const unit = UNITS[numeral];
    if (unit) [total, digits] = [total + (digits || 1) * unit, 0];
    else digits = digits * 10 + DIGITS.indexOf(numeral);
  }
  return total + digits;
}

/** 第十二关 gives 第12关. */
export function withDigits(name: string): string {
  return name.replace(NUMBER, (found) => found.replace(/[^第]+/, (numerals) => String(valueOf(numerals))));
}
