import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { figure } from '../../src/core/words';
import { ALGORITHM_NAMES } from '../../src/paths/options';
import { costText } from '../../src/paths/search-cursor';
import { usePart } from '../host/context';
import { Button } from '../ui/controls';
import { PathLab } from './lab';
import { Outcome } from './SearchTab';

export function CompareTab(): JSX.Element {
  const lab = usePart(PathLab);
  return (
    <>
      <h2 class="visually-hidden">{l10n.t('Compare')}</h2>
      <table class="figures comparison">
        <caption>{l10n.t('All five on these two cells')}</caption>
        <thead>
          <tr>
            {[
              l10n.t({ message: 'Search', comment: ['A search for a path'] }),
              l10n.t('Cost'),
              l10n.t('Cells expanded'),
              l10n.t('Largest open set'),
            ].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lab.comparison.value.map(({ algorithm, cost, missedBy, expanded, largestOpenSet }) => (
            <tr key={algorithm} aria-current={algorithm === lab.options.value.algorithm}>
              <th scope="row">
                <Button
                  look="link"
                  label={ALGORITHM_NAMES[algorithm]()}
                  help={l10n.t('Watch it')}
                  onClick={() => lab.playWith({ algorithm })}
                />
              </th>
              <td>
                {cost === null ? l10n.t({ message: 'none', comment: ['No path was found'] }) : costText(cost)}
                {missedBy > 0 && <div>+{costText(missedBy)}</div>}
              </td>
              <td>{figure(expanded)}</td>
              <td>{figure(largestOpenSet)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Outcome />
    </>
  );
}
