import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { parseLevel } from '../../src/format/parse';
import type { ChapterCard, GameView, LevelCard } from '../../src/game/view';
import { chamberShapes } from '../../src/scene/chamber';
import { Picture } from '../board/Picture';
import { usePart } from '../host/context';
import { Button, Icon, moveWithArrows } from '../ui/controls';
import { Game } from './game';
import { Stars } from './Stars';

function LevelButton({ card, locked }: { readonly card: LevelCard; readonly locked: boolean }): JSX.Element {
  const game = usePart(Game);
  const { board } = useMemo(() => parseLevel(card.text).level, [card.text]);
  return (
    <button
      type="button"
      class="card level-card"
      disabled={locked}
      data-level={card.id}
      onClick={() => game.start({ type: 'startLevel', id: card.id })}
    >
      <Picture board={board} size={112} scene={(view) => chamberShapes(board, view)} />
      <span>{card.title}</span>
      <Stars count={card.stars} />
    </button>
  );
}

function Chapter({ chapter, number }: { readonly chapter: ChapterCard; readonly number: number }): JSX.Element {
  const { name, winsNeeded, levels } = chapter;
  return (
    <section class="chapter">
      <h2>
        {number}. {name}
      </h2>
      {winsNeeded > 0 && (
        <span class="tally quiet">
          <Icon name="lock" />{' '}
          {winsNeeded === 1
            ? l10n.t('Win 1 more level of chapter {0}', number - 1)
            : l10n.t('Win {0} more levels of chapter {1}', winsNeeded, number - 1)}
        </span>
      )}
      <div class="cards">
        {levels.map((card) => (
          <LevelButton key={card.id} card={card} locked={winsNeeded > 0} />
        ))}
      </div>
    </section>
  );
}

export function Campaign({ view: { chapters } }: { readonly view: GameView }): JSX.Element {
  const game = usePart(Game);
  const open = chapters.filter(({ winsNeeded }) => winsNeeded === 0).flatMap(({ levels }) => levels);
  const next = open.find(({ stars }) => stars === 0);
  return (
    <>
      <div class="button-row lead">
        {next && (
          <Button
            look="primary"
            icon="play"
            label={
              open.some(({ stars }) => stars > 0)
                ? l10n.t('Continue: {0}', next.title)
                : l10n.t('Begin: {0}', next.title)
            }
            onClick={() => game.start({ type: 'startLevel', id: next.id })}
          />
        )}
        <span>
          {l10n.t('You cannot touch the sand. Turn the chamber until every coloured grain is in a sink of its colour.')}
        </span>
      </div>
      <div onKeyDown={moveWithArrows}>
        {chapters.map((chapter, index) => (
          <Chapter key={chapter.name} chapter={chapter} number={index + 1} />
        ))}
      </div>
    </>
  );
}
