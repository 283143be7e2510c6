import { useSignal } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Board } from '../../src/core/board';
import { clamp } from '../../src/core/geometry';
import { moveShapes } from '../../src/scene/trails';
import { DETAIL_SCALE, type View } from '../../src/scene/view';
import { Picture } from '../board/Picture';
import { usePart } from '../host/context';
import { focusBoard, isOnBoard } from '../host/focus';
import { MoveArrow } from '../player/MoveArrow';
import { Icon, keepBoardFocused } from '../ui/controls';
import { FilmstripState, shotWords, type Reel, type MoveSummary } from './film';
import { MomentsDialog } from './MomentsDialog';

const PICTURE_HEIGHT = 84;
/** Room round a small board for the mark of which way is down. */
const PICTURE_MARGIN = 8;
const [NARROWEST, WIDEST] = [92, 116];
const GAP = 6;
/** A sink must still look like one, so tiles keep their drawings down to this many pixels. */
const SMALLEST_DRAWN_CELL = 4;

/** Each has a shape of its own, so that none depends on colour. */
const MARKS = [
  { icon: 'check', name: () => l10n.t('delivery'), isOn: (shot: MoveSummary) => shot.delivered.length > 0 },
  { icon: 'circle-filled', name: () => l10n.t('tight step'), isOn: (shot: MoveSummary) => shot.isTight },
  { icon: 'warning', name: () => l10n.t('trap'), isOn: (shot: MoveSummary) => shot.traps.length > 0 },
  { icon: 'magnet', name: () => l10n.t('lure'), isOn: (shot: MoveSummary) => shot.lures.length > 0 },
] as const;

function pictureWidth({ width, height }: Board): number {
  const margins = 2 * PICTURE_MARGIN;
  return clamp(Math.round(((PICTURE_HEIGHT - margins) * width) / height) + margins, NARROWEST, WIDEST);
}

function SmallBoard({ reel, number }: { readonly reel: Reel; readonly number: number }): JSX.Element {
  const { board } = reel;
  const drawn = (view: View): View =>
    view.scale < SMALLEST_DRAWN_CELL ? view : { ...view, scale: Math.max(view.scale, DETAIL_SCALE) };
  // The same element again is not drawn again, as the strip scrolls or its marks come in.
  return useMemo(
    () => (
      <Picture
        board={board}
        size={PICTURE_HEIGHT}
        width={pictureWidth(board)}
        margin={PICTURE_MARGIN}
        scene={(view) => moveShapes(board, reel.turn(number), drawn(view), (PICTURE_MARGIN - 2) / view.scale)}
      />
    ),
    [reel, number],
  );
}

/** It is in the corner of the move that is pointed at. The keyboard has P instead. */
function PinButton({ number, pitch }: { readonly number: number; readonly pitch: number }): JSX.Element {
  const film = usePart(FilmstripState);
  const label = l10n.t('Pin a moment of move {0}', number);
  return (
    <button
      type="button"
      class="shot-pin"
      style={{ left: `${number * pitch}px` }}
      tabIndex={-1}
      aria-label={label}
      aria-keyshortcuts="P"
      title={`${label} (P)`}
      onMouseDown={keepBoardFocused}
      onClick={() => film.pinFrom(number)}
    >
      <Icon name="pin" />
    </button>
  );
}

/** Only the moves in sight are in the page, with the one that Tab stops at. */
function Shots({ reel }: { readonly reel: Reel }): JSX.Element {
  const film = usePart(FilmstripState);
  const scroller = useRef<HTMLDivElement>(null);
  const [left, right, chosen] = [useSignal(0), useSignal(0), useSignal(1)];
  const count = reel.moves.length;
  const pitch = pictureWidth(reel.board) + GAP;
  const stop = Math.min(chosen.value, count);

  const measure = (): void => {
    const { scrollLeft = 0, clientWidth = 0 } = scroller.current ?? {};
    [left.value, right.value] = [scrollLeft, scrollLeft + clientWidth];
  };
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    if (scroller.current) observer.observe(scroller.current);
    measure();
    // A pointer left lying on the strip must not hide the grid from someone who paints by keyboard.
    const giveWay = ({ target }: KeyboardEvent): void => {
      if (isOnBoard(target)) film.pointed.value = undefined;
    };
    window.addEventListener('keydown', giveWay, { capture: true });
    return () => {
      observer.disconnect();
      window.removeEventListener('keydown', giveWay, { capture: true });
      film.pointed.value = undefined;
    };
  }, []);

  // A move that the keys scroll under a resting pointer is not pointed at.
  const keysLead = useRef(false);
  const pointAt = (number: number): void => {
    keysLead.current = false;
    film.pointed.value = number;
  };

  const movedByKey = useRef(false);
  useLayoutEffect(() => {
    const button = movedByKey.current ? scroller.current?.querySelector<HTMLElement>('[tabindex="0"]') : undefined;
    movedByKey.current = false;
    button?.focus({ preventScroll: true });
    button?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [stop]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') return focusBoard();
    if (event.code === 'KeyP' && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.stopPropagation();
      return film.pinFrom(stop);
    }
    const targets: Partial<Record<string, number>> = { ArrowLeft: stop - 1, ArrowRight: stop + 1, Home: 1, End: count };
    const target = targets[event.key];
    if (target === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    chosen.value = clamp(target, 1, count);
    movedByKey.current = chosen.value !== stop;
  };

  const [first, last] = [Math.floor(left.value / pitch) + 1, Math.min(Math.ceil(right.value / pitch), count)];
  const inSight = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  // The move in focus outlives the key that leaves it, so that the focus never falls out of the strip.
  const focused = useRef(stop);
  const numbers = [...new Set([...inSight, stop, Math.min(focused.current, count)])].sort((a, b) => a - b);
  return (
    <div
      class="shots"
      role="toolbar"
      aria-label={l10n.t('The solution, move by move')}
      aria-busy={film.isStale.value}
      ref={scroller}
      onScroll={measure}
      onWheel={({ currentTarget, deltaX, deltaY }) => {
        keysLead.current = false;
        if (!deltaX) currentTarget.scrollBy(deltaY, 0);
      }}
      onFocusIn={() => (keysLead.current = true)}
      onKeyDown={onKeyDown}
      onPointerLeave={({ currentTarget }) =>
        (film.pointed.value = currentTarget.matches(':focus-within') ? stop : undefined)
      }
    >
      <div style={{ width: `${count * pitch}px` }}>
        {numbers.map((number) => {
          const shot = film.shot(reel, number);
          const words = shotWords(shot);
          return (
            <button
              key={number}
              type="button"
              class="shot"
              style={{ left: `${(number - 1) * pitch}px`, width: `${pitch}px` }}
              tabIndex={number === stop ? 0 : -1}
              aria-label={words}
              title={`${words}\n${l10n.t('Click to watch from here.')}`}
              onMouseDown={keepBoardFocused}
              onPointerMove={() => pointAt(number)}
              onPointerEnter={() => keysLead.current || (film.pointed.value &&= number)}
              onFocus={() => (film.pointed.value = chosen.value = focused.current = number)}
              onBlur={() => (film.pointed.value = undefined)}
              onClick={() => film.watchFrom(number)}
            >
              <SmallBoard reel={reel} number={number} />
              <span class="shot-marks">
                {number}
                <MoveArrow move={shot.move} />
                {MARKS.map(({ icon, isOn }) => isOn(shot) && <Icon key={icon} name={icon} />)}
              </span>
            </button>
          );
        })}
        {film.shown.value && <PinButton number={film.shown.value.number} pitch={pitch} />}
      </div>
    </div>
  );
}

/** The words of the move that is pointed at, or else what the marks mean. */
function Caption({ reel }: { readonly reel: Reel }): JSX.Element {
  const shot = usePart(FilmstripState).shown.value;
  if (!shot && !reel.isShortest)
    return <p class="film-caption quiet">{l10n.t('The shortest win found. Par is not proved.')}</p>;
  return (
    <p class="film-caption quiet">
      {shot
        ? shotWords(shot)
        : MARKS.map(({ icon, name }) => (
            <span key={icon} class="film-key">
              <Icon name={icon} />
              {name()}
            </span>
          ))}
    </p>
  );
}

/** The solution as one small board a move. Its height depends only on whether it is open. */
export function Filmstrip(): JSX.Element | null {
  const film = usePart(FilmstripState);
  if (film.isConcealed.value) return null;
  const [isOpen, reel] = [film.isOpen.value, film.reel.value];
  return (
    <section class="filmstrip" aria-label={l10n.t('Filmstrip')}>
      <div class="film-bar">
        <button type="button" aria-expanded={isOpen} onMouseDown={keepBoardFocused} onClick={() => film.toggle()}>
          <Icon name={isOpen ? 'chevron-down' : 'chevron-right'} />
          {l10n.t('Filmstrip')}
        </button>
        {reel && <Caption reel={reel} />}
      </div>
      {isOpen &&
        (reel ? <Shots reel={reel} /> : <p class="no-shots quiet">{film.whyEmpty.value ?? l10n.t('Solving…')}</p>)}
      {reel && film.pinning.value && <MomentsDialog reel={reel} number={film.pinning.value} />}
    </section>
  );
}
