import * as l10n from '@vscode/l10n';
import type { ComponentChildren, JSX } from 'preact';
import { capitalised, figure, listed } from '../../src/core/words';
import { mechanismName, MECHANISMS } from '../../src/design/generate/mechanisms';
import { trickAdvice } from '../../src/packs/pack-tricks';
import { usePart } from '../host/context';
import { Button } from '../ui/controls';
import { filled } from '../ui/filled';
import { useFold } from '../ui/Fold';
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
  const [isWhole, setWhole] = useFold(title);
  const shown = isWhole ? items : items.slice(0, MECHANISMS.length);
  const isSolving = overview.levels.value.some(({ state }) => state !== 'done');
  return (
    <section class="findings-list">
      <h2>{title}</h2>
      <div>
        {items.length === 0 && <p class="quiet">{isSolving ? l10n.t('None so far.') : none}</p>}
        <ul>
          {shown.map((item, index) => (
            <li key={index}>{row(item)}</li>
          ))}
        </ul>
        {items.length > MECHANISMS.length && (
          <Button
            look="link"
            label={isWhole ? l10n.t('Show fewer') : l10n.t('Show all {0}', figure(items.length))}
            onClick={() => setWhole(!isWhole)}
          />
        )}
      </div>
    </section>
  );
}

export function Findings(): JSX.Element {
  const overview = usePart(Overview);
  const { repeats, dips, cliffs, debuts } = overview.insights.value;
  const change = (level: number, before: number): ComponentChildren =>
    filled(
      l10n.t('{0}: simulated tries go from {1} to {2}'),
      <LevelLink place={level} />,
      overview.triesAt(before),
      overview.triesAt(level),
    );
  return (
    <div class="pack-findings">
      <List
        title={l10n.t('Duplicates and mirror images')}
        items={repeats}
        none={l10n.t('Every board is different.')}
        row={({ level, original, kind }) =>
          filled(
            kind === 'mirror' ? l10n.t('{0} mirrors {1}') : l10n.t('{0} duplicates {1}'),
            <LevelLink place={level} />,
            <LevelLink place={original} />,
          )
        }
      />
      <List
        title={l10n.t('Cliffs in difficulty')}
        items={cliffs}
        none={l10n.t('No level is far harder than those just before it.')}
        row={({ level, foot }) => change(level, foot)}
      />
      <List
        title={l10n.t('Dips in difficulty')}
        items={dips}
        none={l10n.t('None. A new folder or mechanism may start gently.')}
        row={({ level, peak }) => change(level, peak)}
      />
      <List
        title={l10n.t('Advice on tricks')}
        items={trickAdvice(overview.tricks.value)}
        none={l10n.t('Tricks come one at a time, and each comes back.')}
        row={({ sentence, levels, tricks }) =>
          filled(sentence, ...levels.map((place) => <LevelLink key={place} place={place} />), tricks)
        }
      />
      <List
        title={l10n.t('First appearances')}
        items={debuts}
        none={l10n.t('These levels have only walls, grains and sinks.')}
        row={({ level, mechanisms }) =>
          filled(
            l10n.t({ message: '{0}: {1}', comment: ['Mechanisms, and the first level that has them'] }),
            capitalised(listed(mechanisms.map(mechanismName))),
            <LevelLink place={level} />,
          )
        }
      />
    </div>
  );
}
