import * as l10n from '@vscode/l10n';
import { countGrains } from '../../core/board';
import { claimsOf } from '../../core/claims';
import type { Level } from '../../core/level';
import { isRare, type Trick } from '../../core/tricks';
import { isPiece, MECHANISMS } from './mechanisms';
import {
  fewestFor,
  fewestGrains,
  GRAIN_COUNTS,
  PARS,
  refusalOf,
  SIDES,
  type GenerateOptions,
  type Range,
} from './request';

/** How far from the model's par a level may be and still feel like it. */
const PAR_SPREAD = 2;

function clamped(value: number, { min, max }: Range): number {
  return Math.min(Math.max(value, min), max);
}

/** What to ask the generator for, to get other levels on this one's idea. A string says why that cannot be done. */
export function optionsLike(level: Level, par?: number, needs: readonly Trick[] = []): GenerateOptions | string {
  const { board, maxRandom, minTight } = level;
  const claims = claimsOf(level);
  const tricks = needs.some(isRare) ? needs.filter(isRare) : needs;
  if (claims.length + tricks.length === 0)
    return l10n.t(
      'This level has no trick or claim to build on. Pin a claim in the Idea tab, or write a must or trap line.',
    );
  const mechanisms = MECHANISMS.filter((mechanism) => board.cells.some((cell) => isPiece(cell, mechanism)));
  const grains = clamped(Math.max(countGrains(board), fewestGrains(mechanisms), fewestFor(tricks)), GRAIN_COUNTS);
  const options: GenerateOptions = {
    claims,
    tricks,
    // Left alone, most levels would come to need these two.
    without: needs.length > 0 ? (['footstool', 'wait'] as const).filter((trick) => !needs.includes(trick)) : [],
    mechanisms,
    size: { width: clamped(board.width, SIDES), height: clamped(board.height, SIDES) },
    par: par ? { min: clamped(par - PAR_SPREAD, PARS), max: clamped(par + PAR_SPREAD, PARS) } : undefined,
    grains: { min: Math.min(grains, 2), max: grains },
    filters: { maxRandom, minTight },
  };
  return refusalOf(options) ?? options;
}
