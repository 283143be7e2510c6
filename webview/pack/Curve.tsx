import { signal, useSignal, type Signal } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { modelCaveat } from '../../src/analysis/idea/words';
import { amount } from '../../src/core/amounts';
import { clamp } from '../../src/core/geometry';
import { ROLE_TABLE, type Role } from '../../src/core/level';
import { sentences } from '../../src/core/words';
import { mechanismName, type Mechanism } from '../../src/design/generate/mechanisms';
import { folderIn } from '../../src/format/pack-order';
import { parOf, statusLine, triesFigure, triesLine, triesOf } from '../../src/packs/words';
import { MOST_TRIES } from '../../src/solver/players';
import { usePart } from '../host/context';
import { goTo, Overview } from './overview';
import { neededLine } from './results';

const [HEIGHT, LEFT, TOP, BOTTOM] = [180, 50, 28, 156];
const DECADES = [1, 10, 100, MOST_TRIES];
/** The pixels that a level needs to have a dot, and that a mechanism needs to be named. */
const [DOT_ROOM, NAME_ROOM] = [6, 56];

/** Each is drawn from its centre, and differs from the rest in shape as well as in colour. */
const MARKS = {
  lesson: (size: number) => `m${-size * 0.7} 0a1 1 0 0 0 ${1.4 * size} 0a1 1 0 0 0 ${-1.4 * size} 0`,
  bonus: (size: number) => `m${-size * 0.7} ${-size * 0.7}h${1.4 * size}v${1.4 * size}h${-1.4 * size}z`,
  cliff: (size: number) => `m${-size} ${size * 0.7}h${2 * size}l${-size} ${-1.8 * size}z`,
  dip: (size: number) => `m${-size} ${-size * 0.7}h${2 * size}l${-size} ${1.8 * size}z`,
  played: (size: number) => `m${-size} 0l${size} ${-size}l${size} ${size}l${-size} ${size}z`,
  unwon: (size: number) =>
    `m${-size * 0.7} ${-size * 0.7}l${1.4 * size} ${1.4 * size}m0 ${-1.4 * size}l${-1.4 * size} ${1.4 * size}`,
};
type Mark = keyof typeof MARKS;

const NAMES: Readonly<Record<'line' | 'par' | Mark, () => string>> = {
  line: () => l10n.t('Simulated player’s tries'),
  par: () => l10n.t('Par'),
  lesson: ROLE_TABLE.lesson.name,
  bonus: ROLE_TABLE.bonus.name,
  cliff: () => l10n.t('Cliff'),
  dip: () => l10n.t('Dip'),
  played: () => l10n.t('Playtesters’ tries'),
  unwon: () => neededLine(Infinity),
};

/** On a log scale. Whatever is past its end is drawn there. */
function yOf(count = 1): number {
  return BOTTOM - (Math.log(clamp(count, 1, MOST_TRIES)) / Math.log(MOST_TRIES)) * (BOTTOM - TOP);
}

/** The latest in the campaign's order says most about a level. */
function debutName(mechanisms: readonly Mechanism[]): string {
  const name = mechanismName(mechanisms[mechanisms.length - 1]);
  return mechanisms.length > 1 ? `${name} +${mechanisms.length - 1}` : name;
}

function useWidth(): [width: Signal<number>, measure: (element: HTMLElement | null) => void] {
  return useMemo(() => {
    const width = signal(0);
    const resizes = new ResizeObserver(([{ contentRect }]) =>
      requestAnimationFrame(() => (width.value = contentRect.width)),
    );
    return [width, (element) => (element ? resizes.observe(element) : resizes.disconnect())];
  }, []);
}

/** Round numbers from 0 to the highest or just past it, at most six of them. */
function ticksTo(highest: number): number[] {
  let step = 1;
  for (let turn = 0; step * 5 < highest; turn++) step *= turn % 3 === 1 ? 2.5 : 2;
  return Array.from({ length: Math.ceil(highest / step) + 1 }, (_, index) => index * step);
}

interface PointedProps {
  readonly pointed: Signal<number | undefined>;
}

function Legend({ marks }: { readonly marks: readonly Mark[] }): JSX.Element {
  return (
    <ul class="curve-legend">
      {(['line', 'par', ...marks] as const).map((kind) => (
        <li key={kind}>
          <svg width={20} height={14} aria-hidden="true">
            <path class={kind} d={kind === 'line' || kind === 'par' ? 'M1 7h18' : `M10 7${MARKS[kind](5)}`} />
          </svg>
          {NAMES[kind]()}
        </li>
      ))}
    </ul>
  );
}

function Reading({ pointed: { value: place } }: PointedProps): JSX.Element | null {
  const overview = usePart(Overview);
  const level = place === undefined ? undefined : overview.levels.value.at(place);
  if (place === undefined || !level) return null;
  const [tries, needed] = [triesOf(level), overview.outcomes.value.get(level.path)?.triesNeeded];
  const parts = [
    overview.labelOf(place),
    statusLine(level),
    tries && triesLine(tries),
    needed && neededLine(needed),
    ...(overview.badges.value.get(place)?.map(({ text }) => text) ?? []),
  ];
  return <p class="curve-reading">{parts.filter(Boolean).join(' · ')}</p>;
}

/** The chart in words. The findings and the cards have the rest. */
function summaryOf({ levels, insights, outcomes }: Overview): string {
  const pars = levels.value.flatMap((level) => parOf(level) ?? []);
  const tries = levels.value.flatMap((level) => triesOf(level) ?? []).map(triesFigure);
  if (pars.length === 0) return l10n.t('No level has a par yet.');
  const played = levels.value.flatMap(({ path }) => outcomes.value.get(path)?.triesNeeded ?? []);
  return sentences(
    l10n.t('Par goes from {0} to {1} over {2}.', pars[0], pars[pars.length - 1], amount.levels(pars.length)),
    tries.length > 0 && l10n.t('The simulated player’s tries go from {0} to {1}.', tries[0], tries[tries.length - 1]),
    l10n.t('Cliffs: {0}. Dips: {1}.', insights.value.cliffs.length, insights.value.dips.length),
    played.length > 0 &&
      l10n.t(
        'Playtests cover {0}, and in {1} half or more of the players never won.',
        amount.levels(played.length),
        amount.levels(played.filter((needed) => needed === Infinity).length),
      ),
  );
}

function Pointer({ pointed, xOf }: PointedProps & { readonly xOf: (place: number) => number }): JSX.Element | null {
  return pointed.value === undefined ? null : <path class="pointer" d={`M${xOf(pointed.value)} ${TOP}V${BOTTOM}`} />;
}

/** Tries and par along the pack. A line breaks at a new folder, and at a level that has no figure. */
export function Curve(): JSX.Element {
  const overview = usePart(Overview);
  const [width, measure] = useWidth();
  const pointed = useSignal<number>();
  const { dips, cliffs, debuts } = overview.insights.value;
  const levels = overview.levels.value;
  const [pars, tries] = [levels.map(parOf), levels.map(triesOf)];
  const needed = levels.map(({ path }) => overview.outcomes.value.get(path)?.triesNeeded);
  const slot = Math.max(1, width.value - LEFT) / pars.length;
  const xOf = (place: number): number => LEFT + (place + 0.5) * slot;
  const placeAt = ({ clientX, currentTarget }: MouseEvent): number =>
    clamp(
      Math.floor((clientX - (currentTarget as Element).getBoundingClientRect().left - LEFT) / slot),
      0,
      pars.length - 1,
    );

  let ordinary = -1;
  const ordinaryBefore = levels.map(({ summary }, place) => {
    const before = ordinary;
    if (!summary?.role) ordinary = place;
    return before;
  });
  const lineOf = (counts: readonly (number | undefined)[]): string =>
    counts
      .map((count, place) => {
        // The line passes a lesson or a bonus by.
        const last = ordinaryBefore[place];
        const joins = counts[last] !== undefined && folderIn(levels[last].path) === folderIn(levels[place].path);
        return count === undefined || levels[place].summary?.role
          ? ''
          : `${joins ? 'L' : 'M'}${xOf(place)} ${yOf(count)}h0`;
      })
      .join('');
  const line = lineOf(tries);
  const at = (place: number, count?: number): string => `M${xOf(place)} ${yOf(count)}`;
  const ofRole = (role: Role): string[] =>
    tries.flatMap((count, place) => (count && levels[place].summary?.role === role ? at(place, count) : []));
  const points: Record<Mark, string[]> = {
    lesson: ofRole('lesson'),
    bonus: ofRole('bonus'),
    cliff: cliffs.map(({ level }) => at(level, tries[level])),
    dip: dips.map(({ level }) => at(level, tries[level])),
    played: needed.flatMap((count, place) => (count === undefined || count === Infinity ? [] : at(place, count))),
    unwon: needed.flatMap((count, place) => (count === Infinity ? at(place, count) : [])),
  };
  const marks = (Object.keys(points) as Mark[]).filter((mark) => points[mark].length > 0);
  let free = 0;
  const named = debuts.filter(({ level }) => {
    const fits = xOf(level) >= free && xOf(level) + NAME_ROOM <= width.value;
    if (fits) free = xOf(level) + NAME_ROOM;
    return fits;
  });
  const numbered = ticksTo(pars.length).map((number) => Math.max(1, number));

  return (
    <figure class="curve" ref={measure}>
      <svg
        height={HEIGHT}
        role="img"
        aria-label={summaryOf(overview)}
        onPointerMove={(event) => (pointed.value = placeAt(event))}
        onPointerLeave={() => (pointed.value = undefined)}
        onClick={(event) => goTo(placeAt(event))}
      >
        <path class="rule" d={DECADES.map((tick) => `M${LEFT} ${yOf(tick)}H${width.value}`).join('')} />
        {DECADES.map((tick) => (
          <text key={tick} x={LEFT - 6} y={yOf(tick) + 4} text-anchor="end">
            {triesFigure(tick)}
          </text>
        ))}
        {[...new Set(numbered)]
          .filter((number) => number <= pars.length)
          .map((number) => (
            <text
              key={`level ${number}`}
              x={Math.min(xOf(number - 1), width.value - 14)}
              y={HEIGHT - 5}
              text-anchor="middle"
            >
              {number}
            </text>
          ))}
        <path class="debut" d={debuts.map(({ level }) => `M${xOf(level)} 4V${BOTTOM}`).join('')} />
        {named.map(({ level, mechanisms }) => (
          <text key={level} x={xOf(level) + 4} y={13}>
            {debutName(mechanisms)}
          </text>
        ))}
        <path class="par" d={lineOf(pars)} />
        <path class={slot >= DOT_ROOM ? 'line' : 'line crowded'} d={line} />
        {slot >= DOT_ROOM && <path class="dots" d={line.replaceAll('L', 'M')} />}
        {marks.map((mark) => (
          <path
            key={mark}
            class={mark}
            d={points[mark].map((point) => point + MARKS[mark](slot >= DOT_ROOM ? 6 : 2)).join('')}
          />
        ))}
        <Pointer pointed={pointed} xOf={xOf} />
      </svg>
      <figcaption>
        <Legend marks={marks} />
        <Reading pointed={pointed} />
        <p class="quiet">{sentences(l10n.t('The scale is logarithmic.'), modelCaveat())}</p>
      </figcaption>
    </figure>
  );
}
