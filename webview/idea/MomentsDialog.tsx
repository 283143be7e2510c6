import * as l10n from '@vscode/l10n';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { eventWords } from '../../src/analysis/idea/words';
import { eventText } from '../../src/core/claims';
import { tileName } from '../../src/core/tiles';
import { capitalised } from '../../src/core/words';
import { restAfter } from '../../src/engine/playthrough';
import { chamberShapes } from '../../src/scene/chamber';
import { litShapes } from '../../src/scene/parts';
import { Picture } from '../board/Picture';
import { usePart } from '../host/context';
import { Dialog } from '../ui/Dialog';
import { FilmstripState, type Reel } from './film';
import { IdeaView } from './idea-view';
import { FewRows, IdeaRow } from './IdeaRow';
import { momentsIn } from './moments';

const MOMENTS_SHOWN = 8;

/** What happens in one move of the solution, each with a pin, under the board as that move leaves it. */
export function MomentsDialog({ reel, number }: { readonly reel: Reel; readonly number: number }): JSX.Element {
  const film = usePart(FilmstripState);
  const { pointed, focused } = usePart(IdeaView);
  const after = useMemo(() => restAfter(reel.board, reel.moves.slice(0, number)).board, [reel, number]);
  const moments = useMemo(() => momentsIn(reel.board, reel.moves.slice(0, number)), [reel, number]);
  const rows = moments.map(({ event, at, tile }) => (
    <IdeaRow key={eventText(event)} words={capitalised(eventWords(event))} cells={[at]} claim={{ kind: 'has', event }}>
      {!!tile && 'place' in event && 'cell' in event.place && <span class="trick">{tileName(tile)}</span>}
    </IdeaRow>
  ));
  return (
    <Dialog title={l10n.t('Pin a moment of move {0}', number)} onClose={() => (film.pinning.value = undefined)}>
      <Picture
        board={after}
        size={160}
        width={280}
        scene={(view) => [...chamberShapes(after, view), ...litShapes(pointed.value ?? focused.value ?? [], view)]}
      />
      <p class="quiet">{l10n.t('A pinned moment must happen in every win. The verdict says whether it does.')}</p>
      <FewRows name="moreMoments" lead={MOMENTS_SHOWN} rows={rows} />
    </Dialog>
  );
}
