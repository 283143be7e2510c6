import * as l10n from '@vscode/l10n';
import type { ComponentChildren, JSX } from 'preact';
import { amount } from '../../src/core/amounts';
import type { GameView } from '../../src/game/view';
import { usePart } from '../host/context';
import { Button, ButtonGroup, Icon } from '../ui/controls';
import { Notices } from '../ui/Notices';
import { Tabs } from '../ui/Tabs';
import { Codex } from './Codex';
import { Game } from './game';
import { Levels } from './Levels';
import { Clocks, StarTally } from './Stars';

interface Props {
  readonly view: GameView;
}

function Poster({ icon, title, children }: { icon: string; title: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="poster">
      <Icon name={icon} />
      <h2>{title}</h2>
      {children}
    </div>
  );
}

function Daily({ view: { daily } }: Props): JSX.Element {
  const game = usePart(Game);
  return (
    <Poster icon="calendar" title={l10n.t('The daily for {0}', daily.date)}>
      <p>
        {l10n.t(
          'One level a day, the same for the whole world. A new one comes at midnight UTC, and a missed day breaks your streak.',
        )}
      </p>
      <p class="record">
        {daily.won
          ? l10n.t('Streak: {0}. Today is won.', amount.days(daily.streak))
          : l10n.t('Streak: {0}', amount.days(daily.streak))}
      </p>
      <Button
        look="primary"
        icon="play"
        label={daily.won ? l10n.t('Play it again') : l10n.t("Play today's level")}
        onClick={() => game.start({ type: 'startDaily' })}
      />
    </Poster>
  );
}

function Tower({ view: { bestFloor } }: Props): JSX.Element {
  const game = usePart(Game);
  return (
    <Poster icon="layers" title={l10n.t('The trial tower')}>
      <p>{l10n.t('One life. No undo, no restart and no hints, and each floor is harder than the last.')}</p>
      <p class="record">{bestFloor ? l10n.t('Best floor: {0}', bestFloor) : l10n.t('Best floor: none yet')}</p>
      <Button
        look="primary"
        icon="play"
        label={l10n.t('Start the climb')}
        onClick={() => game.start({ type: 'startTower' })}
      />
    </Poster>
  );
}

function Achievements({ view: { achievements } }: Props): JSX.Element {
  return (
    <>
      {(['playing', 'designing'] as const).map((kind) => {
        const ofKind = achievements.filter((achievement) => achievement.kind === kind);
        const won = ofKind.filter(({ earned }) => earned).length;
        return (
          <section key={kind} class="chapter">
            <h2>
              {kind === 'playing'
                ? l10n.t('Playing: {0} of {1}', won, ofKind.length)
                : l10n.t('Designing: {0} of {1}', won, ofKind.length)}
            </h2>
            <ul class="achievements">
              {ofKind.map(({ id, name, description, icon, earned }) => (
                <li key={id} class={earned ? l10n.t('earned') : ''}>
                  <Icon name={icon} />
                  <span>
                    <b>{name}</b> {earned && <Icon name="check" label={l10n.t('earned')} />}
                    <br />
                    {description}
                  </span>
                </li>
              ))}
            </ul>
          </section>
        );
      })}
    </>
  );
}

export function Menu({ view }: Props): JSX.Element {
  const game = usePart(Game);
  const tabs = {
    campaign: { label: () => l10n.t('Campaign'), panel: () => <Levels view={view} /> },
    daily: { label: () => l10n.t('Daily'), panel: () => <Daily view={view} /> },
    tower: { label: () => l10n.t('Tower'), panel: () => <Tower view={view} /> },
    achievements: { label: () => l10n.t('Achievements'), panel: () => <Achievements view={view} /> },
    codex: { label: () => l10n.t('Codex'), panel: () => <Codex /> },
  };
  return (
    <div class="game menu">
      <header class="toolbar">
        <h1>{l10n.t('Grainfall')}</h1>
        <StarTally view={view} />
        <Clocks />
        <ButtonGroup label={l10n.t('Progress')} class="view-buttons">
          <Button
            icon="export"
            label={l10n.t('Export progress')}
            onClick={() => game.post({ type: 'exportProgress' })}
          />
          <Button
            icon="folder-opened"
            label={l10n.t('Import progress')}
            onClick={() => game.post({ type: 'importProgress' })}
          />
        </ButtonGroup>
      </header>
      <main class="stage">
        <Tabs label={l10n.t('The game')} selected={game.screen} tabs={tabs} />
        <Notices />
      </main>
    </div>
  );
}
