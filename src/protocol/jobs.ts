import type { Idea } from '../analysis/idea/types';
import type { Advice, Reach, Playback } from '../analysis/playback/types';
import type { TriedRoutes } from '../analysis/map/traffic';
import type { Tester, Troubles } from '../analysis/players/types';
import type { PositionMap } from '../analysis/map/types';
import type { Analysis, Budget } from '../analysis/verdict/types';
import type { Board } from '../core/board';
import type { Cell } from '../core/cells';
import type { CellRun } from '../core/edits';
import type { Point, Rect } from '../core/geometry';
import type { HeaderKey, Level } from '../core/level';
import type { Mirror } from '../core/transform';
import type { ChangesSince, LastVersion } from '../design/diff/since';
import type { Generated } from '../design/generate/generate';
import type { GenerateRequest } from '../design/generate/request';
import type { Proposals, Solutions, Stripping, WhatIf } from '../design/types';
import type { Variations } from '../design/vary/types';
import type { Nudge } from '../game/nudge';
import type { Findings, Trial } from '../game/self-test';
import type { Checked } from '../packs/check';
import type { ReportRequest } from '../packs/level-report';
import type { LevelReport } from '../packs/types';
import type { GrainRoutes, LabSearch, SearchSummary } from '../paths/lab-types';
import type { PathSettings } from '../paths/options';
import type { Ends } from '../paths/search';
import type { Aid } from './aids';

/** A board, and a stroke under way that is painted over it first. */
interface Drafted {
  board: Board;
  draft?: readonly CellRun[];
}

type Job<Input, Result, Progress = never> = { input: Input; progress: Progress; result: Result };
type OnLevel = { level: Level; budget: Budget };

/** Everything that a worker can be asked to do. An aid gives proposals, unless it is listed here. */
export interface Jobs extends Record<Exclude<Aid, 'strip' | 'fillIn' | 'wayIn'>, Job<OnLevel, Proposals, Proposals>> {
  /** `further` goes on with what the last search of this board found. */
  analyse: Job<OnLevel & { further?: boolean }, Analysis, Analysis>;
  advise: Job<OnLevel & { moves: string; knownWin?: string }, Advice, Advice>;
  playbacks: Job<OnLevel & { knownWin?: string }, Playback[], Playback[]>;
  positionMap: Job<OnLevel & { moves: string; tried?: TriedRoutes }, PositionMap>;
  troubles: Job<OnLevel & { players: readonly Tester[]; limit?: number }, Troubles>;
  idea: Job<OnLevel, Idea, Idea>;
  changes: Job<{ last: LastVersion; text: string; budget: Budget }, ChangesSince, ChangesSince>;
  reach: Job<OnLevel, Reach, Reach>;
  whatIf: Job<OnLevel & { piece: Cell | 'eraser'; area: Rect; mirrors?: readonly Mirror[] }, WhatIf, WhatIf>;
  /** With no `piece`, all the grains move. */
  vary: Job<OnLevel & { piece?: Point; solutions?: Solutions }, Variations, Variations>;
  strip: Job<OnLevel, Stripping, Stripping>;
  /** Its progress is the share of the allowed effort that is used. */
  generate: Job<GenerateRequest, Generated, number>;
  fillIn: Job<OnLevel & { chapter: number; seed: string; stated: readonly HeaderKey[] }, Proposals, Proposals>;
  /** `must` is as it was typed. */
  wayIn: Job<OnLevel & { seed: string; must?: string }, Proposals, Proposals>;
  /** With no ends given: from the first coloured grain to its nearest sink, or else between the outermost open cells. */
  searchPath: Job<Drafted & { options: PathSettings; ends?: Ends }, LabSearch | { refusal: string }>;
  comparePaths: Job<Drafted & { options: PathSettings; ends: Ends }, SearchSummary[]>;
  /** Only as far as play needs: the solution and the limit. */
  solve: Job<{ text: string; budget: Budget }, Analysis>;
  nudge: Job<{ text: string }, Nudge | undefined>;
  /** These two give the text of a level. */
  daily: Job<{ date: string }, string>;
  towerFloor: Job<{ seed: string; floor: number }, string>;
  check: Job<{ text: string; budget: Budget }, Checked>;
  levelReport: Job<ReportRequest, LevelReport | undefined, LevelReport>;
  trial: Job<Trial, Findings>;
  grainRoutes: Job<Drafted, GrainRoutes>;
  searchRoute: Job<Drafted & { grain: Point }, LabSearch | { refusal: string }>;
}

export type JobKind = keyof Jobs;
export type JobInput<Kind extends JobKind> = Jobs[Kind]['input'];
export type JobProgress<Kind extends JobKind> = Jobs[Kind]['progress'];
export type JobResult<Kind extends JobKind> = Jobs[Kind]['result'];
