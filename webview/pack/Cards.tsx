import { useSignal } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Board } from '../../src/core/board';
import { whyLeftOut } from '../../src/format/left-out';
import type { PackLevel } from '../../src/packs/types';
import {
  CLAIM_ICONS,
  claimsStatus,
  LEFT_OUT,
  leftOutReason,
  statusLine,
  STATUSES,
  statusOf,
  triesLine,
  triesOf,
} from '../../src/packs/words';
import { chamberShapes } from '../../src/scene/chamber';
import { Picture } from '../board/Picture';
import { usePart } from '../host/context';
import { Icon } from '../ui/controls';
import type { OverviewChapter } from './chapters';
import { Overview, titleOf, type Badge } from './overview';
import { cardAfter, reorderByDrag, reorderByKey } from './reordering';
import { outcomeLine, type LevelOutcome } from './results';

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
  /** What stays out of the game has none. */
  readonly place?: number;
  readonly marks?: readonly Badge[];
  readonly outcome?: LevelOutcome;
}

function Figures({ level }: { readonly level: PackLevel }): JSX.Element {
  const [tries, claims] = [triesOf(level), claimsStatus(level)];
  return (
    <>
      {claims && (
        <span class={`status ${claims.state}`} title={claims.lines.join('\n')}>
          <Icon name={CLAIM_ICONS[claims.state]} /> {claims.brief}
        </span>
      )}
      {tries !== undefined && <span class="tries quiet">{triesLine(tries)}</span>}
    </>
  );
}

function Card({ level, place, marks = [], outcome }: CardProps): JSX.Element {
  const overview = usePart(Overview);
  const [status, reason] = [statusOf(level), leftOutReason(level)];
  // The same nodes again let Preact pass over a card that has not changed.
  return useMemo(
    () => (
      <button
        type="button"
        class={reason ? 'pack-card left-out' : 'pack-card'}
        data-place={place}
        data-entry={level.path}
        data-grip={level.path}
        title={level.path}
        onClick={() => overview.post({ type: 'open', path: level.path })}
      >
        <Thumbnail board={level.summary?.thumbnail} />
        <span class="card-title">{place === undefined ? titleOf(level) : `${place + 1}. ${titleOf(level)}`}</span>
        {reason && (
          <span class="badge left-out" title={whyLeftOut(reason)}>
            {LEFT_OUT[reason].brief()}
          </span>
        )}
        <span class={`status ${status}`}>
          <Icon name={STATUSES[status].icon} /> {statusLine(level)}
        </span>
        <Figures level={level} />
        {outcome && <span class="outcome quiet">{outcomeLine(outcome)}</span>}
        {outcome && outcome.gaveUp > 0 && <span class="badge">{l10n.t('{0} gave up', outcome.gaveUp)}</span>}
        {marks.map(({ kind, text }) => (
          <span key={text} class={`badge ${kind}`}>
            {text}
          </span>
        ))}
      </button>
    ),
    [level, place, outcome, JSON.stringify(marks)],
  );
}

function ChapterHeading({ path }: { readonly path: string }): JSX.Element {
  const title = usePart(Overview).chapterTitle(path);
  return (
    <h2>
      <button type="button" class="grip" data-grip={path} aria-describedby="reorder-help">
        <Icon name="gripper" />
        {title}
      </button>
    </h2>
  );
}

/** A folder's chapters, and between them its own levels in runs. */
function Entries({ chapter }: { readonly chapter: OverviewChapter }): JSX.Element {
  const overview = usePart(Overview);
  const parts: (OverviewChapter | JSX.Element[])[] = [];
  for (const entry of chapter.entries) {
    if (typeof entry !== 'number') {
      parts.push(entry);
      continue;
    }
    const level = overview.listed.value[entry];
    const place = overview.places.value.get(level.path);
    const card = (
      <Card
        key={level.path}
        level={level}
        place={place}
        marks={place === undefined ? undefined : overview.badges.value.get(place)}
        outcome={overview.outcomes.value.get(level.path)}
      />
    );
    const run = parts.at(-1);
    if (Array.isArray(run)) run.push(card);
    else parts.push([card]);
  }
  let runs = 0;
  return (
    <>
      {parts.map((part) =>
        Array.isArray(part) ? (
          <div key={runs++} class="pack-cards">
            {part}
          </div>
        ) : (
          <section key={`/${part.path}`} class="chapter" data-entry={part.path}>
            <ChapterHeading path={part.path} />
            <Entries chapter={part} />
          </section>
        ),
      )}
    </>
  );
}

export function Cards(): JSX.Element {
  const overview = usePart(Overview);
  const pack = overview.chapters.value.get('');
  const press = (event: KeyboardEvent): void => {
    if (!(event.target instanceof HTMLElement) || event.ctrlKey || event.metaKey) return;
    if (event.altKey) return reorderByKey(overview, event);
    const next = cardAfter(event.key, event.target);
    if (next) event.preventDefault();
    next?.focus();
  };
  return (
    <div onKeyDown={press} onPointerDown={(event) => reorderByDrag(overview, event)}>
      <div class="cards-heading">
        <h2>{l10n.t('Levels')}</h2>
        <span class="quiet" id="reorder-help">
          {l10n.t('Drag to reorder, or hold Alt and press an arrow key.')}
        </span>
      </div>
      {pack && <Entries chapter={pack} />}
    </div>
  );
}
