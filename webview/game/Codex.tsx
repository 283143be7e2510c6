import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { CODEX } from '../../src/game/codex';
import { usePart } from '../host/context';
import { CodexBook } from './CodexBook';
import { Game } from './game';

export function Codex(): JSX.Element {
  const game = usePart(Game);
  const page = CODEX.find(({ id }) => id === game.codexPage.value) ?? CODEX[0];
  useLayoutEffect(() => game.post({ type: 'readCodex', page: page.id }), [page]);
  return <CodexBook pages={CODEX} chosen={game.codexPage} demonstrations={game.demonstrations.value} />;
}
