import { batch } from '@preact/signals';
import * as l10n from '@vscode/l10n';
import type { Aid } from '../../src/protocol/aids';
import { Aids } from '../aids/aids';
import { Gallery } from '../aids/gallery';
import { HeatMap } from '../aids/heat-map';
import { Review } from '../changes/review';
import { ClaimDraft } from '../idea/claim-draft';
import { FilmstripState } from '../idea/film';
import { IdeaView } from '../idea/idea-view';
import { LevelDocument } from '../level/document';
import { GridPage, type GridPageHost } from '../level/grid-page';
import { Ideas } from '../level/ideas';
import { Layout, type Destination, type Mode } from '../level/layout';
import { OldSolution } from '../level/old-solution';
import { Outbox } from '../level/outbox';
import { Pins } from '../level/pins';
import { Verdicts } from '../level/verdicts';
import { CellClipboard } from '../paint/clipboard';
import { Cursor } from '../paint/cursor';
import { Gestures } from '../paint/gesture';
import { InHand } from '../paint/hand';
import { cursorBinding, paintKeys } from '../paint/keys';
import { Locks } from '../paint/locks';
import { Overlays } from '../paint/overlays';
import { PaintPointer } from '../paint/pointer';
import { Reshaping } from '../paint/reshape';
import { Selection } from '../paint/selection';
import { Toolbox } from '../paint/tools';
import { LabInput } from '../paths/input';
import { PathLab } from '../paths/lab';
import { Adviser } from '../play/advice';
import { Explainer } from '../play/explainer';
import { playKeys } from '../play/keys';
import { Playbacks } from '../play/playbacks';
import { Players } from '../play/players';
import { PlaySession } from '../play/session';
import type { KeyGroup } from '../ui/keys';

/** All the state of one level's page. It touches no DOM, so a test can drive it as it stands. */
export class Editor {
  readonly page = new GridPage(this.host);
  readonly outbox = new Outbox(this.page);
  readonly level = new LevelDocument(this.page, this.outbox);
  readonly verdicts = new Verdicts(this.page, this.level);
  readonly oldSolution = new OldSolution(this.level, this.verdicts);
  readonly ideas = new Ideas(this.page, this.level, this.verdicts);
  readonly layout = new Layout(this.page, (destination) => this.goTo(destination));

  readonly session = new PlaySession(this.page, this.level, this.verdicts);

  readonly pins = new Pins(this.page, this.level);
  readonly ideaView = new IdeaView(
    this.page,
    this.level,
    this.verdicts,
    this.ideas,
    this.layout,
    this.pins,
    this.session.noSpoilers,
  );
  readonly claimDraft = new ClaimDraft(this.page, this.level);

  readonly hand = new InHand(this.page);
  readonly locks = new Locks(this.page, this.level);
  readonly heatMap = new HeatMap(this.page, this.level, this.hand);
  readonly aids = new Aids(this.page, this.level);
  readonly gallery = new Gallery(this.page, this.level, this.aids);
  readonly cursor = new Cursor(
    this.page,
    this.level,
    this.verdicts,
    this.locks,
    (at) => this.heatMap.wordsAt(at) ?? this.ideaView.wordsAt(at),
  );
  readonly gestures = new Gestures(this.level);
  readonly review = new Review(this.page, this.level, this.gestures);
  readonly selection = new Selection(this.page, this.level, this.hand);
  readonly overlays = new Overlays(this.page, this.level);
  readonly reshaping = new Reshaping(this.page, this.level, this.cursor, this.selection);
  readonly toolbox = new Toolbox(this.level, this.locks, this.hand, this.selection);
  readonly clipboard = new CellClipboard(this.page, this.level, this.hand, this.selection);
  readonly pointer: PaintPointer = new PaintPointer(this);

  readonly film = new FilmstripState(
    this.page,
    this.level,
    this.verdicts,
    this.ideas,
    this.gestures,
    this.layout,
    this.session.noSpoilers,
  );
  readonly adviser = new Adviser(this.page, this.level, this.session);
  readonly playbacks = new Playbacks(this.page, this.level, this.verdicts, this.session);
  readonly players = new Players(this.page, this.level, this.verdicts, this.session);
  readonly explainer = new Explainer(this.page, this.session.player);

  readonly lab = new PathLab(this.page, this.level, this.gestures);
  readonly labInput: LabInput = new LabInput(this, this.lab, cursorBinding(this));

  readonly keys: Readonly<Record<Mode, readonly KeyGroup[]>> = {
    paint: paintKeys(this, this.pointer, [
      { keys: ['H'], does: l10n.t('What if: a heat map for the piece in hand'), run: () => this.heatMap.toggle() },
    ]),
    play: playKeys(this.session, this.adviser, this.explainer),
    paths: this.labInput.keys,
  };

  constructor(private readonly host: GridPageHost) {
    this.page.onMessage('action', ({ action }) => this.goTo(action));
  }

  /** Starts what a mode does for as long as it is on screen. Returns a function that stops it. */
  follow(mode: Mode): () => void {
    const stops = {
      paint: () => [
        this.ideas.follow(),
        this.film.follow(),
        this.review.follow(),
        this.overlays.followReach(),
        this.heatMap.follow(this.cursor.camera),
        () => this.gestures.activeDrag()?.cancel(),
      ],
      play: () => [
        ...this.session.followDocument(),
        ...this.adviser.follow(),
        ...this.playbacks.follow(),
        this.players.follow(),
        () => this.explainer.forget(),
      ],
      paths: () => this.lab.follow(),
    }[mode]();
    return () => stops.forEach((stop) => stop());
  }

  private runAid(aid: Aid | 'variations'): void {
    batch(() => {
      this.layout.mode.value = 'paint';
      this.layout.paintTab.value = 'aids';
      this.layout.inspectorOpen.value = true;
    });
    if (aid === 'variations') this.gallery.start();
    else this.aids.start(aid);
  }

  /** Shows what a command or a link asked for. */
  private goTo(destination: Destination): void {
    const { mode } = this.layout;
    switch (destination.kind) {
      case 'watch':
        mode.value = destination.playback === 'route' ? 'paths' : 'play';
        return destination.playback === 'route' ? this.lab.showRoute() : this.playbacks.watch(destination.playback);
      case 'watchMoves':
        mode.value = 'play';
        return this.playbacks.watchMoves(destination);
      case 'play':
        mode.value = 'play';
        return;
      case 'playtests':
        mode.value = 'play';
        this.layout.inspectorOpen.value = true;
        return this.session.showPlayers();
      case 'variations':
        return this.runAid('variations');
      case 'aid':
        return this.runAid(destination.aid);
      case 'toggleWhatIf':
        mode.value = 'paint';
        return this.heatMap.toggle();
      case 'showChanges':
        return batch(() => {
          mode.value = 'paint';
          this.review.isOn.value = true;
          this.layout.paintTab.value = 'verdict';
          // In a narrow window the inspector would crowd out the marks.
          if (!this.page.display.isNarrow.value) this.layout.inspectorOpen.value = true;
        });
      case 'refreshChanges':
        return this.review.refresh();
      case 'previewPath':
        this.lab.setOptions({ algorithm: 'astar' });
        return this.goTo({ kind: 'pathLab' });
      case 'pathLab':
        mode.value = 'paths';
        return this.lab.playLab();
      case 'revealCell':
        mode.value = 'paint';
        return this.cursor.pointAt(destination.cell);
    }
  }
}
