import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import type { PackView } from '../../src/game/view';
import { usePart } from '../host/context';
import { Notices } from '../ui/Notices';
import { Tabs } from '../ui/Tabs';
import { Codex } from './Codex';
import { Game } from './game';
import { Levels } from './Levels';
import { StarTally } from './Stars';

export function PackMenu({ view }: { readonly view: PackView }): JSX.Element {
  const tabs = {
    levels: { label: () => l10n.t('Levels'), panel: () => <Levels view={view} /> },
    codex: { label: () => l10n.t('Codex'), panel: () => <Codex /> },
  };
  return (
    <div class="game menu">
      <header class="toolbar">
        <h1>{view.title}</h1>
        {view.author && <span class="quiet">{l10n.t('by {0}', view.author)}</span>}
        <StarTally view={view} />
      </header>
      <main class="stage">
        <Tabs label={l10n.t('The game')} selected={usePart(Game).screen} tabs={tabs} />
        <Notices />
      </main>
    </div>
  );
}
