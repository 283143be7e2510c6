import { nameIn } from '../format/pack-order';
import { loadCampaign } from './campaign';
import type { FromGame } from './messages';
import type { AnalyseText } from './pack';
import { PackController, type PackHost } from './pack-controller';
import type { ProgressStore } from './progress-store';
import type { GamePack } from './puzzles';
import { GameSession } from './session';
import { PageWorld, type WorldParts } from './world';

export interface GameLevels {
  campaign(solve: AnalyseText): Promise<GamePack>;
  /** The text of the level that a page of the codex plays. */
  demonstration(page: string): Promise<string>;
}

/** The campaign and the codex that come with Grainfall. `read` takes a path under the `levels` folder. */
export function shippedLevels(read: (path: string) => Promise<string>): GameLevels {
  return {
    campaign: (solve) => loadCampaign((path) => read(`campaign/${path}`), solve),
    demonstration: (page) => read(`codex/${page}.gfl`),
  };
}

/** All that the game needs of what it runs in. It is given a file's name and text to open as a copy. */
export interface GameHost extends PackHost, WorldParts {
  exportProgress(): Promise<unknown>;
  importProgress(): Promise<unknown>;
}

/** The campaign's controller, which also answers for the daily, the tower and achievements. */
export class GameController extends PackController<GameSession> {
  private readonly world: PageWorld;

  constructor(
    levels: GameLevels,
    store: ProgressStore,
    private readonly gameHost: GameHost,
  ) {
    const world = new PageWorld(gameHost);
    super(
      {
        session: async () => new GameSession(await levels.campaign((text) => world.solve(text)), store, world),
        demonstration: (page) => levels.demonstration(page),
      },
      { ...gameHost, openInEditor: (id, text) => gameHost.openInEditor(`${nameIn(id)}.gfl`, text) },
    );
    this.world = world;
  }

  override dispose(): void {
    super.dispose();
    this.world.dispose();
  }

  protected override async handle(message: FromGame, session: GameSession): Promise<void> {
    if (message.type === 'startDaily') return this.start(await session.startDaily());
    if (message.type === 'startTower') return this.start(await session.startTower());
    if (message.type === 'exportProgress' || message.type === 'importProgress')
      return void (await this.gameHost[message.type]());
    if (message.type === 'readCodex')
      return session.read(message.page).forEach((text) => this.post({ type: 'notice', text }));
    if (message.type === 'ended') {
      const result = session.end(message.moves, message.undos, message.restarts);
      return result && this.post({ type: 'result', result, moves: message.moves });
    }
    if (message.type === 'leave') this.world.dropFloor();
    await super.handle(message, session);
    // Made now, so that it is there when it is asked for. A failure is met again then.
    if (message.type === 'ready') void this.world.daily(this.world.today());
  }
}
