import { useSignal } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Board } from '../../src/core/board';
import { folderIn } from '../../src/format/pack-order';
import type { PackLevel } from '../../src/packs/types';
import { standingLine, STATUSES, statusOf } from '../../src/packs/words';
import { chamberShapes } from '../../src/scene/chamber';
import { Picture } from '../board/Picture';
import { usePart } from '../host/context';
import { Icon } from '../ui/controls';
import { Overview, titleOf, type Badge } from './overview';

const PICTURE_SIZE = 120;

/** It has a canvas only while it is in or near sight. */
function Thumbnail({ board }: { readonly board?: Board }): JSX.Element {
  const frame = useRef<HTMLSpanElement>(null);
  const isNear = useSignal(false);
  useEffect(() => {
    const element = frame.current;
    if (!element) return undefined;
    const observer = new IntersectionObserver((entries) => (isNear.value = entries.at(-1)?.isIntersecting ?? false), {
      root: document.getElementById('app'),
      rootMargin: '300px',
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return (
    <span class="thumbnail" ref={frame}>
      {!board && <Icon name="file" />}
      {board && isNear.value && (
        <Picture board={board} size={PICTURE_SIZE} scene={(view) => chamberShapes(board, view)} />
      )}
    </span>
  );
}

interface CardProps {
  readonly level: PackLevel;
  readonly place: number;
  readonly marks?: readonly Badge[];
}

function Card({ level, place, marks = [] }: CardProps): JSX.Element {
  const overview = usePart(Overview);
  const status = statusOf(level);
  // The same nodes again let Preact pass over a card that has not changed.
  return useMemo(
    () => (
      <button
        type="button"
        class="pack-card"
        data-place={place}
        title={level.path}
        onClick={() => overview.post({ type: 'open', path: level.path })}
      >
        <Thumbnail board={level.summary?.thumbnail} />
        <span class="card-title">
          {place + 1}. {titleOf(level)}
        </span>
        <span class={`status ${status}`}>
          <Icon name={STATUSES[status].icon} /> {standingLine(level)}
        </span>
        {marks.map(({ kind, text }) => (
          <span key={text} class={`badge ${kind}`}>
            {text}
          </span>
        ))}
      </button>
    ),
    [level, place, JSON.stringify(marks)],
  );
}

/** The card that an arrow key, Home or End leads to. */
function cardAfter(key: string, card: HTMLElement, cards: readonly HTMLElement[]): HTMLElement | undefined {
  const place = cards.indexOf(card);
  if (key === 'ArrowLeft' || key === 'ArrowRight') return cards[place + (key === 'ArrowLeft' ? -1 : 1)];
  if (key === 'Home' || key === 'End') return cards.at(key === 'Home' ? 0 : -1);
  if (key !== 'ArrowUp' && key !== 'ArrowDown') return undefined;
  const onward = key === 'ArrowUp' ? cards.slice(0, place).reverse() : cards.slice(place + 1);
  const top = onward.find(({ offsetTop }) => offsetTop !== card.offsetTop)?.offsetTop;
  return cards.findLast(({ offsetTop, offsetLeft }) => offsetTop === top && offsetLeft <= card.offsetLeft);
}

function moveAmongCards(event: KeyboardEvent): void {
  if (!(event.target instanceof HTMLElement) || event.ctrlKey || event.metaKey || event.altKey) return;
  const next = cardAfter(event.key, event.target, [...document.querySelectorAll<HTMLElement>('.pack-card')]);
  if (next) event.preventDefault();
  next?.focus();
}

export function Cards(): JSX.Element {
  const overview = usePart(Overview);
  const sections: { folder: string; cards: JSX.Element[] }[] = [];
  overview.levels.value.forEach((level, place) => {
    const folder = folderIn(level.path);
    if (sections.at(-1)?.folder !== folder) sections.push({ folder, cards: [] });
    sections
      .at(-1)
      ?.cards.push(<Card key={level.path} level={level} place={place} marks={overview.badges.value.get(place)} />);
  });
  return (
    <div onKeyDown={moveAmongCards}>
      {sections.map(({ folder, cards }) => (
        <section key={folder}>
          <h2>{folder || l10n.t('Levels')}</h2>
          <div class="pack-cards">{cards}</div>
        </section>
      ))}
    </div>
  );
}
