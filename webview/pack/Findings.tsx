import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { capitalised, figure, listed } from '../../src/core/words';
import { MECHANISMS } from '../../src/design/generate/mechanisms';
import { parOf } from '../../src/packs/words';
import { usePart } from '../host/context';
import { Button } from '../ui/controls';
import { goTo, Overview } from './overview';

function LevelLink({ place }: { readonly place: number }): JSX.Element {
  const overview = usePart(Overview);
  return (
    <button type="button" class="link" onClick={() => goTo(place)}>
      {overview.labelOf(place)}
    </button>
  );
}

interface ListProps<Item> {
  readonly title: string;
  readonly items: readonly Item[];
  readonly none: string;
  readonly row: (item: Item) => ComponentChildren;
}

function List<Item>({ title, items, none, row }: ListProps<Item>): JSX.Element {
  const overview = usePart(Overview);
  const isWhole = useSignal(false);
  const shown = isWhole.value ? items : items.slice(0, MECHANISMS.length);
  const isSolving = overview.levels.value.some(({ state }) => state !== 'done');
  return (
    <section class="findings-list">
      <h2>{title}</h2>
      <div>
        {items.length === 0 && <p class="quiet">{isSolving ? 'None so far.' : none}</p>}
        <ul>
          {shown.map((item, index) => (
            <li key={index}>{row(item)}</li>
          ))}
        </ul>
        {items.length > MECHANISMS.length && (
          <Button
            look="link"
            label={isWhole.value ? 'Show fewer' : `Show all ${figure(items.length)}`}
            onClick={() => (isWhole.value = !isWhole.value)}
          />
        )}
      </div>
    </section>
  );
}

export function Findings(): JSX.Element {
  const overview = usePart(Overview);
  const { repeats, dips, debuts } = overview.insights.value;
  return (
    <div class="pack-findings">
      <List
        title="Duplicates and mirror images"
        items={repeats}
        none="Every board is different."
        row={({ level, original, kind }) => (
          <>
            <LevelLink place={level} /> {kind === 'mirror' ? 'mirrors' : 'duplicates'} <LevelLink place={original} />
          </>
        )}
      />
      <List
        title="Dips in difficulty"
        items={dips}
        none="None. A new folder or mechanism may start gently."
        row={({ level, peak }) => (
          <>
            <LevelLink place={level} /> has par {parOf(overview.levels.value[level])}, after par{' '}
            {parOf(overview.levels.value[peak])}
          </>
        )}
      />
      <List
        title="First appearances"
        items={debuts}
        none="These levels have only walls, grains and sinks."
        row={({ level, mechanisms }) => (
          <>
            {capitalised(listed(mechanisms))}: <LevelLink place={level} />
          </>
        )}
      />
    </div>
  );
}
