import { signal, useSignal, type Signal } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { amount } from '../../src/core/amounts';
import { clamp } from '../../src/core/geometry';
import { mechanismName } from '../../src/design/generate/mechanisms';
import { folderIn } from '../../src/format/pack-order';
import { parOf, standingLine } from '../../src/packs/words';
import { usePart } from '../host/context';
import { goTo, Overview } from './overview';

const [HEIGHT, LEFT, TOP, BOTTOM] = [150, 30, 24, 130];
/** The pixels that a level needs to have a dot, and that a mechanism needs to be named. */
const [DOT_ROOM, NAME_ROOM] = [6, 56];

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

function Caption({ pointed: { value: place } }: PointedProps): JSX.Element {
  const overview = usePart(Overview);
  const level = place === undefined ? undefined : overview.levels.value.at(place);
  if (place === undefined || !level) return <figcaption class="quiet">{l10n.t('Par, level by level')}</figcaption>;
  const marks = overview.badges.value.get(place)?.map(({ text }) => text) ?? [];
  return <figcaption>{[overview.labelOf(place), standingLine(level), ...marks].join(' · ')}</figcaption>;
}

function Pointer({ pointed, xOf }: PointedProps & { readonly xOf: (place: number) => number }): JSX.Element | null {
  return pointed.value === undefined ? null : <path class="pointer" d={`M${xOf(pointed.value)} ${TOP}V${BOTTOM}`} />;
}

/** Par along the pack. The line breaks at a new folder, and at a level that has no par. */
export function Curve(): JSX.Element {
  const overview = usePart(Overview);
  const [width, measure] = useWidth();
  const pointed = useSignal<number>();
  const { dips, debuts } = overview.insights.value;
  const pars = overview.levels.value.map(parOf);
  const known = pars.filter((par) => par !== undefined);
  const ticks = ticksTo(known.reduce((most, par) => Math.max(most, par), 1));
  const slot = Math.max(1, width.value - LEFT) / pars.length;
  const xOf = (place: number): number => LEFT + (place + 0.5) * slot;
  const yOf = (par = 0): number => BOTTOM - (par / ticks[ticks.length - 1]) * (BOTTOM - TOP);
  const placeAt = ({ clientX, currentTarget }: MouseEvent): number =>
    clamp(
      Math.floor((clientX - (currentTarget as Element).getBoundingClientRect().left - LEFT) / slot),
      0,
      pars.length - 1,
    );

  const joins = (place: number): boolean =>
    pars[place - 1] !== undefined &&
    folderIn(overview.levels.value[place - 1].path) === folderIn(overview.levels.value[place].path);
  const line = pars.map((par, place) =>
    par === undefined ? '' : `${joins(place) ? 'L' : 'M'}${xOf(place)} ${yOf(par)}h0`,
  );
  let free = 0;
  const named = debuts.filter(({ level }) => {
    const fits = xOf(level) >= free && xOf(level) + NAME_ROOM <= width.value;
    if (fits) free = xOf(level) + NAME_ROOM;
    return fits;
  });
  const numbered = ticksTo(pars.length).map((number) => Math.max(1, number));
  const course = [known[0], known[known.length - 1], amount.levels(known.length)];
  const summary = known.length
    ? dips.length === 1
      ? l10n.t('Par goes from {0} to {1} over {2}, with 1 dip.', ...course)
      : l10n.t('Par goes from {0} to {1} over {2}, with {3} dips.', ...course, dips.length)
    : l10n.t('No level has a par yet.');

  return (
    <figure class="curve" ref={measure}>
      <svg
        height={HEIGHT}
        role="img"
        aria-label={summary}
        onPointerMove={(event) => (pointed.value = placeAt(event))}
        onPointerLeave={() => (pointed.value = undefined)}
        onClick={(event) => goTo(placeAt(event))}
      >
        <path class="rule" d={ticks.map((tick) => `M${LEFT} ${yOf(tick)}H${width.value}`).join('')} />
        {ticks.map((tick) => (
          <text key={tick} x={LEFT - 6} y={yOf(tick) + 4} text-anchor="end">
            {tick}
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
        {named.map(({ level, mechanisms: [first, ...more] }) => (
          <text key={first} x={xOf(level) + 4} y={13}>
            {more.length > 0 ? `${mechanismName(first)} +${more.length}` : mechanismName(first)}
          </text>
        ))}
        <path class="line" d={line.join('')} />
        {slot >= DOT_ROOM && <path class="dots" d={line.join('').replaceAll('L', 'M')} />}
        <path
          class="dip"
          d={dips
            .map(
              ({ level }) =>
                `M${xOf(level)} ${yOf(pars[level])}${slot >= DOT_ROOM ? 'm-6 -4h12l-6 11z' : 'm-2 0h4l-2 4z'}`,
            )
            .join('')}
        />
        <Pointer pointed={pointed} xOf={xOf} />
      </svg>
      <Caption pointed={pointed} />
    </figure>
  );
}
