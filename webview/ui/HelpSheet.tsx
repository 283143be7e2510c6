import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { TILE_KINDS, TILE_TABLE, tileOf, VARIANTS } from '../../src/core/tiles';
import { capitalised } from '../../src/core/words';
import { CellPicture } from '../board/Picture';
import { usePart } from '../host/context';
import { Page } from '../host/page';
import { Dialog } from './Dialog';
import type { KeyGroup } from './keys';

const KEY_SIGNS: Readonly<Record<string, string | undefined>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
};

function keyText(key: string): string {
  const signed = key.replace(/Arrow\w+/, (arrow) => KEY_SIGNS[arrow] ?? arrow);
  return navigator.userAgent.includes('Mac') ? signed.replace('Ctrl+', 'Cmd+') : signed;
}

function Rules(): JSX.Element {
  return (
    <section>
      <h3>{l10n.t('The rules')}</h3>
      <p>
        {l10n.t(
          'You cannot touch the sand. Turn the chamber clockwise, anticlockwise or over, until every coloured grain is in a sink of its colour. Stones need not be delivered.',
        )}
      </p>
      <p>
        {l10n.t(
          'After each move the sand settles in passes, all grains at once. A grain falls if it can. If not, and exactly one side is open, it slides down that side; with both open it stays balanced. If two grains would slide into one cell, neither moves.',
        )}
      </p>
      <ul class="tile-rules">
        {TILE_KINDS.map((kind) => (
          <li key={kind}>
            <CellPicture cell={tileOf(kind, VARIANTS[TILE_TABLE[kind].variety][0])} />
            <span>
              <b>{l10n.t('{0}.', capitalised(TILE_TABLE[kind].name()))}</b> {TILE_TABLE[kind].rule()}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function HelpSheet({ keys }: { readonly keys: readonly KeyGroup[] }): JSX.Element | null {
  const page = usePart(Page);
  if (!page.helpOpen.value) return null;
  return (
    <Dialog wide title={l10n.t('Keys and rules')} onClose={() => (page.helpOpen.value = false)}>
      <div class="help-columns">
        <section>
          {keys.map(({ title, bindings }) => (
            <table key={title} class="keys">
              <caption>{title}</caption>
              <tbody>
                {bindings.map(({ keys: names, shownAs, does }) => (
                  <tr key={does}>
                    <th scope="row">
                      {(shownAs ? [shownAs] : names).map((name) => (
                        <kbd key={name}>{keyText(name)}</kbd>
                      ))}
                    </th>
                    <td>{does}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          ))}
        </section>
        <Rules />
      </div>
    </Dialog>
  );
}
