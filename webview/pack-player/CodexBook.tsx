import type { Signal } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { demonstrationOf, type CodexPage } from '../../src/game/codex';
import { CellPicture } from '../board/Picture';
import { Demonstration } from '../player/Demonstration';
import { Button, ButtonGroup, Icon } from '../ui/controls';
import { DEMONSTRATIONS } from './demonstrations';

interface CodexBookProps {
  readonly pages: readonly CodexPage[];
  /** The id of the open page. */
  readonly chosen: Signal<string>;
}

export function CodexBook({ pages, chosen }: CodexBookProps): JSX.Element {
  const page = pages.find(({ id }) => id === chosen.value) ?? pages[0];
  const game = useMemo(() => demonstrationOf(page.text ?? DEMONSTRATIONS[page.id]), [page]);
  return (
    <div class="codex">
      <ButtonGroup label={l10n.t('Pages')} class="codex-pages">
        {pages.map(({ id, title, tile, text }) => (
          <Button key={id} label={title()} pressed={id === page.id} onClick={() => (chosen.value = id)}>
            {tile === undefined ? <Icon name={text ? 'sparkle' : 'book'} /> : <CellPicture cell={tile} size={20} />}{' '}
            {title()}
          </Button>
        ))}
      </ButtonGroup>
      <article>
        <h2>{page.title()}</h2>
        <p>{page.rule()}</p>
        <Demonstration game={game} />
        <p class="quiet">{page.watch()}</p>
      </article>
    </div>
  );
}
