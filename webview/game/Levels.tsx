import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { parseLevel } from '../../src/format/parse';
import type { ChapterCard, LevelCard, PackView } from '../../src/game/view';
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
  const { name, intro, winsNeeded, levels } = chapter;
  return (
    <section class="chapter">
      {name && (
        <h2>
          {number}. {name}
        </h2>
      )}
      {winsNeeded > 0 && (
        <span class="tally quiet">
          <Icon name="lock" />{' '}
          {winsNeeded === 1
            ? l10n.t('Win 1 more level of chapter {0}', number - 1)
            : l10n.t('Win {0} more levels of chapter {1}', winsNeeded, number - 1)}
        </span>
      )}
      {intro && <p class="pack-words">{intro}</p>}
      <div class="cards">
        {levels.map((card) => (
          <LevelButton key={card.id} card={card} locked={winsNeeded > 0} />
        ))}
      </div>
    </section>
  );
}

function Refusals({ view: { refusals } }: { readonly view: PackView }): JSX.Element | null {
  const game = usePart(Game);
  if (refusals.length === 0) return null;
  return (
    <section class="chapter refusals">
      <h2>{l10n.t('Cannot be played')}</h2>
      <ul>
        {refusals.map(({ file, message }) => (
          <li key={file}>
            <Icon name="warning" />
            <span>
              <b>{file}</b> {message}
            </span>
            {file && game.packView.value && (
              <Button
                look="secondary"
                label={l10n.t('Open in editor')}
                onClick={() => game.post({ type: 'openRefused', file })}
              />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Levels({ view }: { readonly view: PackView }): JSX.Element {
  const { chapters, intro, ending } = view;
  const game = usePart(Game);
  const open = chapters.filter(({ winsNeeded }) => winsNeeded === 0).flatMap(({ levels }) => levels);
  const next = open.find(({ stars }) => stars === 0);
  return (
    <>
      {intro && <p class="pack-words">{intro}</p>}
      {ending !== undefined && (
        <section class="pack-ending">
          <h2>{l10n.t('Every level is won.')}</h2>
          {ending && <p class="pack-words">{ending}</p>}
        </section>
      )}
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
          <Chapter key={chapter.levels[0].id} chapter={chapter} number={index + 1} />
        ))}
      </div>
      <Refusals view={view} />
    </>
  );
}
