import * as l10n from '@vscode/l10n';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { usePart } from '../host/context';
import { mount } from '../host/mount';
import { Dialog } from '../ui/Dialog';
import { Notices } from '../ui/Notices';
import { PlaytestDialog, ProgressDialog } from './Codes';
import { CodexBook } from './CodexBook';
import { Ending } from './Ending';
import { Help } from './Help';
import { dropRepeats } from './keys';
import { Levels } from './Levels';
import { PackPlayer } from './pack-player';
import { Round } from './Round';
import { Sound } from './sound';
import { preventFlings } from './swipes';
import { Title } from './Title';
import './styles/index.css';

const MENUS = { title: Title, levels: Levels, ending: Ending };

export function Screen(): JSX.Element {
  const screen = usePart(PackPlayer).screen.value;
  if (typeof screen !== 'string') return <Round key={screen} visit={screen} />;
  const Menu = MENUS[screen];
  return <Menu />;
}

function Dialogs(): JSX.Element {
  const { dialog, recording, codex, codexPage } = usePart(PackPlayer);
  return (
    <>
      <Help />
      {dialog.value === 'playtest' && recording && <PlaytestDialog recording={recording} />}
      {dialog.value === 'progress' && <ProgressDialog />}
      {dialog.value === 'codex' && (
        <Dialog wide title={l10n.t('Codex')} onClose={() => (dialog.value = undefined)}>
          <CodexBook pages={codex} chosen={codexPage} />
        </Dialog>
      )}
    </>
  );
}

interface RoomProps {
  /** Whether to look as on a touch screen. */
  readonly byTouch?: boolean;
  readonly children: ComponentChildren;
}

/** Lays the game out by the room that it has, and not by the window, so that the editor can show it at a phone's size. */
export function Room({ byTouch = matchMedia('(hover: none)').matches, children }: RoomProps): JSX.Element {
  const game = usePart(PackPlayer);
  const room = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = room.current;
    if (!element) return undefined;
    const measure = (): void => void (game.size.value = { width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [game]);
  const { width, height } = game.size.value;
  const isSideways = width > height && height <= 620;
  const looks = { touch: byTouch, sideways: isSideways, upright: !isSideways && width <= 660, low: height <= 600 };
  const classes = Object.entries(looks).flatMap(([name, applies]) => (applies ? [name] : []));
  return (
    <div
      ref={room}
      class={`room ${classes.join(' ')}`}
      style={{ '--vw': `${width / 100}px`, '--vh': `${height / 100}px` }}
    >
      {children}
      <Notices />
      {game.isLoaded.value && <Dialogs />}
    </div>
  );
}

export function mountPlayer(game: Pick<PackPlayer, 'muted' | 'isHidden'>, app: JSX.Element): void {
  const sound = new Sound(game.muted);
  sound.startOnGestures();
  dropRepeats();
  preventFlings();
  document.addEventListener('visibilitychange', () => (game.isHidden.value = document.hidden));
  mount([game, sound], app);
}
