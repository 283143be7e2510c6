import * as l10n from '@vscode/l10n';
import { figure } from './words';

/** A number with its unit, such as "3 moves", to stand alone or to fill one placeholder of a sentence. */
export const amount = {
  moves: (count: number): string => (count === 1 ? l10n.t('1 move') : l10n.t('{0} moves', figure(count))),
  cells: (count: number): string => (count === 1 ? l10n.t('1 cell') : l10n.t('{0} cells', figure(count))),
  levels: (count: number): string => (count === 1 ? l10n.t('1 level') : l10n.t('{0} levels', figure(count))),
  steps: (count: number): string => (count === 1 ? l10n.t('1 step') : l10n.t('{0} steps', figure(count))),
  positions: (count: number): string => (count === 1 ? l10n.t('1 position') : l10n.t('{0} positions', figure(count))),
  pieces: (count: number): string => (count === 1 ? l10n.t('1 piece') : l10n.t('{0} pieces', figure(count))),
  grains: (count: number): string => (count === 1 ? l10n.t('1 grain') : l10n.t('{0} grains', figure(count))),
  days: (count: number): string => (count === 1 ? l10n.t('1 day') : l10n.t('{0} days', figure(count))),
  stars: (count: number): string => (count === 1 ? l10n.t('1 star') : l10n.t('{0} stars', figure(count))),
  errors: (count: number): string => (count === 1 ? l10n.t('1 error') : l10n.t('{0} errors', figure(count))),
} as const;
