import * as l10n from '@vscode/l10n';
import type { ComponentChildren, JSX } from 'preact';
import { amount } from '../../src/core/amounts';
import { ACHIEVEMENTS } from '../../src/game/achievements';
import { streakOn } from '../../src/game/dates';
import { clocksOf } from '../../src/game/progress';
import { usePart } from '../host/context';
import { Bar } from '../pack-player/Bar';
import { commonBindings } from '../pack-player/keys';
import { LevelList } from '../pack-player/Levels';
import { StarTally } from '../pack-player/Stars';
import { Button, Icon } from '../ui/controls';
import { useKeys } from '../ui/keys';
import { LineIcon } from '../ui/LineIcon';
import { Tabs } from '../ui/Tabs';
import { Game } from './game';

export function Clocks(): JSX.Element {
  const count = clocksOf(usePart(Game).session.store.current);
  return (
    <span class="tally clocks" title={l10n.t('Sand-clocks. A hint costs one, and a first three-star win earns one.')}>
      <LineIcon name="sandClock" /> <span aria-hidden="true">{count}</span>
      <span class="visually-hidden">{count === 1 ? l10n.t('1 sand-clock') : l10n.t('{0} sand-clocks', count)}</span>
    </span>
  );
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

function Daily(): JSX.Element {
  const game = usePart(Game);
  const { dailies } = game.session.store.current;
  const date = game.session.world.today();
  const daily = { date, won: dailies.includes(date), streak: streakOn(date, dailies) };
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
        onClick={() => game.startDaily()}
      />
    </Poster>
  );
}

function Tower(): JSX.Element {
  const game = usePart(Game);
  const { bestFloor } = game.session.store.current;
  return (
    <Poster icon="layers" title={l10n.t('The trial tower')}>
      <p>{l10n.t('One life. No undo, no restart and no hints, and each floor is harder than the last.')}</p>
      <p class="record">{bestFloor ? l10n.t('Best floor: {0}', bestFloor) : l10n.t('Best floor: none yet')}</p>
      <Button look="primary" icon="play" label={l10n.t('Start the climb')} onClick={() => game.climb()} />
    </Poster>
  );
}

function Achievements(): JSX.Element {
  const earnedIds = usePart(Game).session.store.current.achievements;
  const achievements = ACHIEVEMENTS.map((each) => ({ ...each, earned: earnedIds.includes(each.id) }));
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
                <li key={id} class={earned ? 'earned' : ''}>
                  <Icon name={icon} />
                  <span>
                    <b>{name()}</b> {earned && <Icon name="check" label={l10n.t('earned')} />}
                    <br />
                    {description()}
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

export function Menu(): JSX.Element {
  const game = usePart(Game);
  useKeys([{ title: l10n.t('Levels'), bindings: commonBindings(game) }]);
  const tabs = {
    campaign: { label: () => l10n.t('Campaign'), panel: () => <LevelList /> },
    daily: { label: () => l10n.t('Daily'), panel: () => <Daily /> },
    tower: { label: () => l10n.t('Tower'), panel: () => <Tower /> },
    achievements: { label: () => l10n.t('Achievements'), panel: () => <Achievements /> },
  };
  return (
    <div class="screen" data-screen="levels">
      <Bar>
        <h1>{l10n.t('Grainfall')}</h1>
        <StarTally />
        <Clocks />
        <Button icon="export" label={l10n.t('Export progress')} onClick={() => game.post({ type: 'exportProgress' })} />
        <Button
          icon="folder-opened"
          label={l10n.t('Import progress')}
          onClick={() => game.post({ type: 'importProgress' })}
        />
      </Bar>
      <main class="menu">
        <Tabs label={l10n.t('The game')} selected={game.tab} tabs={tabs} />
      </main>
    </div>
  );
}
