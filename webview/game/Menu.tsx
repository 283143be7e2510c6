import * as l10n from '@vscode/l10n';
import type { ComponentChildren, JSX } from 'preact';
import { capitalised, counted } from '../../src/core/words';
import type { GameView } from '../../src/game/view';
import { usePart } from '../host/context';
import { Button, ButtonGroup, Icon } from '../ui/controls';
import { Notices } from '../ui/Notices';
import { Tabs } from '../ui/Tabs';
import { Campaign } from './Campaign';
import { Codex } from './Codex';
import { Game } from './game';
import { Clocks } from './Stars';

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
    <Poster icon="calendar" title={`The daily for ${daily.date}`}>
      <p>
        One level a day, the same for the whole world. A new one comes at midnight UTC, and a missed day breaks your
        streak.
      </p>
      <p class="record">
        Streak: {counted(daily.streak, 'day')}
        {daily.won && '. Today is won.'}
      </p>
      <Button
        look="primary"
        icon="play"
        label={daily.won ? 'Play it again' : "Play today's level"}
        onClick={() => game.start({ type: 'startDaily' })}
      />
    </Poster>
  );
}

function Tower({ view: { bestFloor } }: Props): JSX.Element {
  const game = usePart(Game);
  return (
    <Poster icon="layers" title="The trial tower">
      <p>One life. No undo, no restart and no hints, and each floor is harder than the last.</p>
      <p class="record">Best floor: {bestFloor || 'none yet'}</p>
      <Button look="primary" icon="play" label="Start the climb" onClick={() => game.start({ type: 'startTower' })} />
    </Poster>
  );
}

function Achievements({ view: { achievements } }: Props): JSX.Element {
  return (
    <>
      {(['playing', 'designing'] as const).map((kind) => {
        const ofKind = achievements.filter((achievement) => achievement.kind === kind);
        return (
          <section key={kind} class="chapter">
            <h2>
              {capitalised(kind)}: {ofKind.filter(({ earned }) => earned).length} of {ofKind.length}
            </h2>
            <ul class="achievements">
              {ofKind.map(({ id, name, description, icon, earned }) => (
                <li key={id} class={earned ? 'earned' : ''}>
                  <Icon name={icon} />
                  <span>
                    <b>{name}</b> {earned && <Icon name="check" label="earned" />}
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
  const levels = view.chapters.flatMap((chapter) => chapter.levels);
  const tabs = {
    campaign: { label: () => l10n.t('Campaign'), panel: () => <Campaign view={view} /> },
    daily: { label: () => l10n.t('Daily'), panel: () => <Daily view={view} /> },
    tower: { label: () => l10n.t('Tower'), panel: () => <Tower view={view} /> },
    achievements: { label: () => l10n.t('Achievements'), panel: () => <Achievements view={view} /> },
    codex: { label: () => l10n.t('Codex'), panel: () => <Codex /> },
  };
  return (
    <div class="game menu">
      <header class="toolbar">
        <h1>Grainfall</h1>
        <span class="tally stars">
          <Icon name="star-full" label="Stars:" /> {levels.reduce((sum, { stars }) => sum + stars, 0)} of{' '}
          {levels.length * 3}
        </span>
        <Clocks />
        <ButtonGroup label="Progress" class="view-buttons">
          <Button icon="export" label="Export progress" onClick={() => game.post({ type: 'exportProgress' })} />
          <Button icon="folder-opened" label="Import progress" onClick={() => game.post({ type: 'importProgress' })} />
        </ButtonGroup>
      </header>
      <main class="stage">
        <Tabs label="The game" selected={game.screen} tabs={tabs} />
        <Notices />
      </main>
    </div>
  );
}
