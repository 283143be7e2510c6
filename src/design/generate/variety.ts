// Left alone, the climb makes one puzzle again and again: waiting on a footstool. So each index has a plan of its own.
import { Random } from '../../core/random';
import { RARE_TRICKS, tileKindOf, type Trick } from '../../core/tricks';
import { chapterOf, mechanismOf } from './mechanisms';
import { refusalOf, requirementsOf, type GenerateRequest } from './request';

interface Plan {
  readonly tricks: readonly Trick[];
  readonly without: readonly Trick[];
}

/** Of any ten in a row, at most three need `wait` and five need `footstool`, and five have sets of tricks that must differ. */
const ROTA: readonly (Plan & { readonly tile?: 'own' | 'earlier' })[] = [
  { tricks: [], without: ['balance', 'jam', 'footstool', 'wait'] },
  { tricks: [], without: ['wait'], tile: 'own' },
  { tricks: ['wait'], without: ['footstool'] },
  { tricks: ['footstool'], without: ['balance', 'wait'] },
  { tricks: ['balance'], without: ['jam', 'footstool', 'wait'] },
  { tricks: ['balance', 'footstool'], without: [] },
  { tricks: [], without: ['wait'], tile: 'earlier' },
  { tricks: ['jam'], without: ['footstool', 'wait'] },
  { tricks: ['wait'], without: ['footstool'] },
  { tricks: [], without: ['wait'], tile: 'own' },
];

/** A stone that matters is nearly always a footstool, so the chapter of stones varies what goes with one. By place in `ROTA`. */
const WITH_STONES: Readonly<Record<number, Plan | undefined>> = {
  1: { tricks: ['footstool', 'wait'], without: [] },
  2: { tricks: ['jam'], without: ['footstool', 'wait'] },
  6: { tricks: ['footstool', 'jam'], without: ['wait'] },
  8: { tricks: ['balance'], without: ['footstool', 'wait'] },
};

/** What to try before the bare request, the most particular first. None where tricks, claims or cells were asked for. */
export function plansFor(request: GenerateRequest): Plan[] {
  const { claims, tricks, without, needed, optional, around, grains } = requirementsOf(request);
  if (claims.length + tricks.length + without.length > 0 || around || grains.max === 1) return [];
  const place = (request.index - 1) % ROTA.length;
  const { tile, ...usual } = ROTA[place];
  const plan = (needed.join() === 'stones' && WITH_STONES[place]) || usual;
  const allowed = tile === 'own' ? needed : optional.filter((each) => chapterOf(each) > 2);
  const ofTiles = RARE_TRICKS.filter((trick) =>
    allowed.some((each) => each === mechanismOf(tileKindOf(trick) ?? 'floor')),
  );
  const rare = tile && ofTiles.length > 0 ? [new Random(`${request.index} ${request.seed}`).pick(ofTiles)] : [];
  const plans = [
    { ...plan, tricks: [...plan.tricks, ...rare] },
    { tricks: [], without: plan.without },
  ];
  return plans.filter((each) => each.tricks.length + each.without.length > 0 && !refusalOf({ ...request, ...each }));
}
