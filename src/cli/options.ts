import * as l10n from '@vscode/l10n';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { DEFAULT_BUDGET, type Budget } from '../analysis/verdict/types';
import type { Point } from '../core/geometry';

export interface FormatFlag {
  readonly format: 'text' | 'json';
}

export function formatOption(): Option {
  return new Option('--format <format>', l10n.t('text for people, or json for programs'))
    .choices(['text', 'json'])
    .default('text');
}

export function positiveNumber(typed: string): number {
  const value = /^(\d+|\d{1,3}([,_]\d{3})+)$/.test(typed) ? Number(typed.replace(/[,_]/g, '')) : 0;
  if (value < 1 || !Number.isSafeInteger(value)) throw new InvalidArgumentError(l10n.t('Give a whole number from 1.'));
  return value;
}

export function cellArgument(typed: string): Point {
  const match = /^(-?\d+)\s*,\s*(-?\d+)$/.exec(typed.trim());
  if (!match) throw new InvalidArgumentError(l10n.t('Give a cell as x,y: column, then row, from 0 at the top left.'));
  return { x: Number(match[1]), y: Number(match[2]) };
}

export const MAX_WORKERS = 256;

export interface BudgetFlags {
  readonly maxPositions: number;
  readonly maxMemory: number;
  readonly workers?: number;
}

/** The budget of one search. */
export function withSearchOptions(command: Command): Command {
  return command
    .option(
      '--max-positions <count>',
      l10n.t('the positions that a search may keep'),
      positiveNumber,
      DEFAULT_BUDGET.maxPositions,
    )
    .option(
      '--max-memory <MiB>',
      l10n.t('the memory that a search may use'),
      positiveNumber,
      DEFAULT_BUDGET.maxMemoryMiB,
    );
}

export function withBudgetOptions(command: Command): Command {
  return withSearchOptions(command).option(
    '--workers <N>',
    l10n.t('how many files to check at once (default: one for each core)'),
    positiveNumber,
  );
}

export function budgetOf({ maxPositions, maxMemory }: BudgetFlags): Budget {
  return { maxPositions, maxMemoryMiB: maxMemory };
}
