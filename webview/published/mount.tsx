import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import type { Language } from '../../src/core/language';
import type { PlayablePack } from '../../src/game/pack';
import { languageTag } from '../../src/protocol/page-language';
import { CodexBook } from '../game/CodexBook';
import { usePart } from '../host/context';
import { mount } from '../host/mount';
import { Dialog } from '../ui/Dialog';
import { DEMONSTRATIONS } from './demonstrations';
import { Ending } from './Ending';
import { keepKeysInFrame } from './frame';
import { Help } from './Help';
import { browserHost } from './host';
import { Levels } from './Levels';
import { Playtest } from './Playtest';
import { PublishedGame } from './published';
import { Round } from './Round';
import { Sound } from './sound';
import { preventFlings } from './swipes';
import { Title } from './Title';
import './styles/index.css';

const SCREENS = { title: Title, levels: Levels, ending: Ending };

function Screen(): JSX.Element {
  const screen = usePart(PublishedGame).screen.value;
  if (typeof screen !== 'string') return <Round key={screen} visit={screen} />;
  const Named = SCREENS[screen];
  return <Named />;
}

function Dialogs(): JSX.Element {
  const { codex, codexOpen, codexPage, playtestOpen } = usePart(PublishedGame);
  return (
    <>
      <Help />
      {playtestOpen.value && <Playtest />}
      {codexOpen.value && (
        <Dialog wide title={l10n.t('Codex')} onClose={() => (codexOpen.value = false)}>
          <CodexBook pages={codex} chosen={codexPage} demonstrations={DEMONSTRATIONS} />
        </Dialog>
      )}
    </>
  );
}

export function mountPublished(pack: PlayablePack, language: Language): void {
  document.documentElement.lang = languageTag(language);
  const game = new PublishedGame(browserHost(language), pack);
  keepKeysInFrame();
  preventFlings();
  document.addEventListener('visibilitychange', () => (game.isHidden.value = document.hidden));
  mount(
    [game, new Sound(game.progress.muted)],
    <>
      <Screen />
      <Dialogs />
    </>,
  );
}
