import { basename, join } from 'node:path';
import * as l10n from '@vscode/l10n';
import { Option, type Command } from 'commander';
import { withRuns } from '../core/edits';
import type { Point } from '../core/geometry';
import { figure, percent, sentences } from '../core/words';
import { figureWords, solutionWarning } from '../design/figure-words';
import { inPlace, newLevelText, variationEdits } from '../design/vary/edits';
import type { Variation, Variations } from '../design/vary/types';
import { MOST_VARIATIONS, vary } from '../design/vary/vary';
import { meritWords, searchWords } from '../design/vary/words';
import { applyTextEdits, textEditsFor } from '../format/edit';
import type { ParsedLevel } from '../format/parse';
import { printRows } from '../format/print';
import { levelToImprove, refuseToRewriteInput } from './files';
import { upTo } from './generate';
import { budgetOf, cellArgument, formatOption, withSearchOptions, type BudgetFlags, type FormatFlag } from './options';
import { errorLine, Failure, FALLS_SHORT, warningLine, WRONG_CALL } from './output';
import { finishWithProgress } from './progress';
import type { Terminal } from './terminal';
import { isTaken, rewriteFile, saveFile } from './write';

interface VaryFlags extends BudgetFlags, FormatFlag {
  readonly piece?: Point;
  readonly count: number;
  readonly out?: string;
  readonly force?: boolean;
  readonly write?: boolean;
  readonly changeSolution?: boolean;
}

function progressWords({ share, tried, variations }: Variations): string {
  const done = percent(Math.floor(100 * share) / 100);
  return l10n.t('Trying edits: {0} done, {1} tried, {2} found', done, figure(tried), variations.length);
}

function replacedText(parsed: ParsedLevel, variation: Variation): string {
  return applyTextEdits(parsed.text, textEditsFor(parsed, variationEdits(inPlace(variation))));
}

function cardLines({ level }: ParsedLevel, variation: Variation, index: number): string[] {
  const { words, figures, runs, solution, changes, changesSolution } = variation;
  const rows = printRows(withRuns(level.board, runs)).trimEnd().split('\n');
  const lines = [
    sentences(changesSolution && solutionWarning(), ...changes),
    figureWords(figures),
    meritWords(variation),
    `intended: ${solution}`,
    ...rows,
  ];
  return [`${index + 1}. ${words}`, ...lines.filter(Boolean).map((line) => `   ${line}`), ''];
}

/** Writes none if any name is taken. Returns the files. */
async function saveAll(texts: readonly string[], file: string, folder: string, force?: boolean): Promise<string[]> {
  const stem = file === '-' ? 'level' : basename(file).replace(/\.gfl$/i, '');
  const files = texts.map((_, index) => join(folder, `${stem}-variation-${index + 1}.gfl`));
  for (const name of force ? [] : files) {
    if (await isTaken(name))
      throw new Failure([errorLine(l10n.t('Cannot be written: file already exists.'), name)], WRONG_CALL);
  }
  for (const [index, name] of files.entries()) await saveFile(name, texts[index], force);
  return files;
}

async function varyFile(terminal: Terminal, file: string, flags: VaryFlags): Promise<void> {
  if (flags.write) refuseToRewriteInput(file);
  const parsed = await levelToImprove(terminal, file);
  const found = finishWithProgress(
    terminal,
    vary(parsed.level, budgetOf(flags), flags.piece, flags.changeSolution ? 'other' : 'own'),
    progressWords,
  );
  const { tried, unknown, breaking, isComplete, refusal, mayChangeSolution } = found;
  const variations = found.variations.slice(0, flags.count);
  const texts = variations.map((variation, index) =>
    flags.write && flags.out === undefined
      ? replacedText(parsed, variation)
      : newLevelText(parsed, variationEdits(variation), index + 1),
  );
  const files = flags.out === undefined ? [] : await saveAll(texts, file, flags.out, flags.force);
  if (flags.write && variations.length > 0) {
    await rewriteFile(file, parsed.text, replacedText(parsed, variations[0]));
    if (parsed.level.hint && variations[0].header?.length)
      terminal.complain([warningLine(l10n.t('The hint was for the old solution, so it is now a comment.'), file)]);
  }

  if (flags.format === 'json') {
    const listed = variations.map(({ figures, lures, tries }, index) => ({
      ...figures,
      lures,
      tries,
      text: texts[index],
      file: files.at(index) ?? null,
    }));
    terminal.printJson({ variations: listed, tried, unknown, breaking, complete: isComplete });
  } else {
    terminal.print(variations.flatMap((variation, index) => cardLines(parsed, variation, index)));
    if (tried > 0) terminal.print([searchWords(found), ...files]);
  }
  const advice = mayChangeSolution && l10n.t('With --change-solution it tries other solutions too.');
  if (refusal) throw new Failure([errorLine(sentences(refusal, advice), file)], FALLS_SHORT);
}

export function addVary(program: Command, terminal: Terminal): void {
  const command = program
    .command('vary')
    .description(l10n.t('try other starting places of the grains, and print the best, one for each solution'))
    .argument('<file>', l10n.t('a .gfl file, or - for standard input'))
    .option('--piece <x,y>', l10n.t('move only the grain or special tile in this cell'), cellArgument)
    .option('--count <N>', l10n.t('how many levels'), upTo(MOST_VARIATIONS), MOST_VARIATIONS)
    .option('--out <folder>', l10n.t('also write each as a new file there'))
    .option('--force', l10n.t('overwrite files of the same name'))
    .option('--write', l10n.t('also replace the level with the best'))
    .option('--change-solution', l10n.t('look for other solutions than the intended one'))
    .addOption(formatOption())
    .addOption(new Option('--json', l10n.t('the same as --format json')).implies({ format: 'json' }));
  withSearchOptions(command).action((file: string, flags: VaryFlags) => varyFile(terminal, file, flags));
}
