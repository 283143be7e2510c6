import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { ALL_TRICKS, isRare, TRICK_TABLE, trickName, type Trick } from '../../src/core/tricks';
import { folderIn } from '../../src/format/pack-order';
import { usePart } from '../host/context';
import { Button } from '../ui/controls';
import { Fold } from '../ui/Fold';
import { goTo, Overview } from './overview';

/** A longer pack starts folded, since each of its levels is a column. */
const MOST_LEVELS_UNFOLDED = 60;

function Mark({ trick, place }: { readonly trick: Trick; readonly place: number }): JSX.Element | null {
  const overview = usePart(Overview);
  const tricks = overview.levels.value[place].summary?.tricks;
  if (tricks === null) return <span title={l10n.t('not proved')}>?</span>;
  if (!tricks?.includes(trick)) return null;
  const isNew = overview.tricks.value.fresh[place].includes(trick);
  const names = [overview.labelOf(place), trickName(trick)];
  const words = isNew ? l10n.t('{0} is the first to need {1}.', ...names) : l10n.t('{0} needs {1}.', ...names);
  return (
    <span class={isNew ? 'new' : ''} role="img" aria-label={words} title={words}>
      {isNew ? '★' : '●'}
    </span>
  );
}

function Table(): JSX.Element {
  const overview = usePart(Overview);
  const levels = overview.levels.value;
  const used = overview.tricks.value.fresh.flat();
  const edge = (place: number): string | undefined =>
    place > 0 && folderIn(levels[place].path) !== folderIn(levels[place - 1].path) ? 'starts-chapter' : undefined;
  if (used.length === 0) return <p class="quiet">{l10n.t('No level is known to need a trick.')}</p>;
  return (
    <>
      <div class="trick-table" role="region" aria-label={l10n.t('Levels and their tricks')} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="row">{l10n.t('Level')}</th>
              {levels.map(({ path }, place) => (
                <th key={path} scope="col" class={edge(place)} title={overview.labelOf(place)}>
                  <Button look="link" label={String(place + 1)} onClick={() => goTo(place)} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {used.map((trick) => (
              <tr key={trick} class={isRare(trick) ? 'rare' : ''}>
                <th scope="row" title={TRICK_TABLE[trick].sentence()}>
                  {trickName(trick)}
                </th>
                {levels.map(({ path }, place) => (
                  <td key={path} class={edge(place)}>
                    <Mark trick={trick} place={place} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="quiet">
        {l10n.t(
          'A star marks where a trick is new. The pack uses {0} of the {1} tricks.',
          used.length,
          ALL_TRICKS.length,
        )}
      </p>
    </>
  );
}

/** Levels against tricks, in the order of play. */
export function TrickGrid(): JSX.Element {
  const count = usePart(Overview).levels.value.length;
  return (
    <section class="pack-tricks">
      {count > MOST_LEVELS_UNFOLDED ? (
        <Fold name="tricks" title={l10n.t('Tricks')}>
          <Table />
        </Fold>
      ) : (
        <>
          <h2>{l10n.t('Tricks')}</h2>
          <Table />
        </>
      )}
    </section>
  );
}
