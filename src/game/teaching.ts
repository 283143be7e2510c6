// What the campaign promises of how it teaches. The self-test holds it to this.
import * as l10n from '@vscode/l10n';
import type { Idea } from '../analysis/idea/types';
import { trickNames } from '../analysis/tricks/words';
import type { Analysis } from '../analysis/verdict/types';
import { grainIn, tileIn } from '../core/cells';
import { pointName } from '../core/geometry';
import { STONE } from '../core/grains';
import type { Level } from '../core/level';
import { kindOf } from '../core/tiles';
import { ALL_TRICKS, type Trick } from '../core/tricks';
import { listed } from '../core/words';
import { folderIn } from '../format/pack-order';

const MOST = { wait: 24, footstool: 24, both: 14, repeats: 5 };
const FEWEST_USES = 2;

export interface Taught {
  readonly path: string;
  readonly level: Level;
  readonly solution: string;
  readonly tricks: readonly Trick[];
}

interface Slip {
  readonly path: string;
  readonly message: string;
}

/** Null where a level has its words, pins its idea, and needs every piece. */
export function ideaFault({ title, hint }: Level, { claims }: Analysis, { pieces }: Idea): string | null {
  if (!title || !hint) return l10n.t('It lacks a title or a hint.');
  if (claims.length === 0 || claims.some(({ holds }) => !holds))
    return l10n.t('It has no claim, or one that does not hold.');
  const idle = pieces.find(({ part }) => part === 'scenery' || part === null);
  return idle ? l10n.t('The piece at {0} is scenery.', pointName(idle)) : null;
}

/** The controls that a level takes and the special pieces that it has, as a file spells them. A plate goes with its gate. */
function thingsIn({ level, solution }: Taught): { controls: string[]; pieces: string[] } {
  const kinds = Array.from(level.board.cells, (cell) => (grainIn(cell) === STONE ? 'stone' : kindOf(tileIn(cell))));
  const pieces = kinds.filter((kind) => !['floor', 'wall', 'sink', 'plate'].includes(kind));
  return { controls: [...new Set(solution)], pieces: [...new Set(pieces)] };
}

function arrivalSlips(levels: readonly Taught[]): Slip[] {
  const met = new Set<string>();
  return levels.flatMap((each) => {
    const { controls, pieces } = thingsIn(each);
    const fresh = [...controls, ...pieces].filter((thing) => !met.has(thing));
    const freshTricks = each.tricks.filter((trick) => !met.has(`trick ${trick}`));
    for (const thing of [...fresh, ...freshTricks.map((trick) => `trick ${trick}`)]) met.add(thing);
    const isAlone =
      each.level.role === 'lesson' && fresh.length === 1 && pieces.every((piece) => fresh.includes(piece));
    return [
      fresh.length > 0 && !isAlone && l10n.t('It brings in {0}, but is not a lesson on that alone.', listed(fresh)),
      freshTricks.length > 1 && l10n.t('It brings more than one new trick: {0}.', trickNames(freshTricks)),
    ].flatMap((message) => (message ? { path: each.path, message } : []));
  });
}

/** A fault of the whole campaign is laid at its last level, or at the one that is one too many. */
export function teachingFaults(levels: readonly Taught[]): Slip[] {
  const [first, last] = [levels.at(0), levels.at(-1)];
  if (!first || !last) return [];
  const needing = (...tricks: Trick[]): Taught[] =>
    levels.filter((each) => tricks.every((trick) => each.tricks.includes(trick)));
  const setOf = ({ path, tricks }: Taught): string => `${folderIn(path)} ${tricks.join()}`;
  const repeats = levels.filter((each, index) => levels.findIndex((other) => setOf(other) === setOf(each)) < index);
  const rare = ALL_TRICKS.filter((trick) => needing(trick).length < FEWEST_USES);
  const tooMany = (most: number, ...tricks: Trick[]): [Taught | undefined, string] => [
    needing(...tricks).at(most),
    l10n.t('More than {0} levels need {1}.', most, trickNames(tricks)),
  ];
  const found: [Taught | false | undefined, string][] = [
    [!/^[RL]$/.test(first.solution) && first, l10n.t('The first level is not won by one turn.')],
    [rare.length > 0 && last, l10n.t('Fewer than {0} levels need {1}.', FEWEST_USES, trickNames(rare))],
    tooMany(MOST.wait, 'wait'),
    tooMany(MOST.footstool, 'footstool'),
    tooMany(MOST.both, 'footstool', 'wait'),
    [
      repeats.at(MOST.repeats),
      l10n.t('More than {0} levels repeat a set of tricks within their chapter.', MOST.repeats),
    ],
  ];
  return [
    ...arrivalSlips(levels),
    ...found.flatMap(([level, message]) => (level ? { path: level.path, message } : [])),
  ];
}
