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
import type { Generated } from '../design/generate/generate';
import type { GenerateRequest } from '../design/generate/request';
import type { Proposals, Stripping, WhatIf } from '../design/types';
import type { Variations } from '../design/vary/types';
import type { Findings, Trial } from '../game/self-test';
import type { Checked } from '../packs/check';
import type { ReportRequest } from '../packs/level-report';
import type { LevelReport } from '../packs/types';
import type { GrainRoutes, LabSearch, SearchSummary } from '../paths/lab-types';
import type { PathOptions } from '../paths/options';
import type { Ends } from '../paths/search';

/** A board, and a stroke under way that is painted over it first. */
interface Drafted {
  board: Board;
  draft?: readonly CellRun[];
}

/** Everything that a worker can be asked to do. */
export interface Jobs {
  /** `further` goes on with what the last search of this board found. */
  analyse: { input: { level: Level; budget: Budget; further?: boolean }; progress: Analysis; result: Analysis };
  advise: {
    input: { level: Level; budget: Budget; moves: string; knownWin?: string };
    progress: Advice;
    result: Advice;
  };
  playbacks: { input: { level: Level; budget: Budget; knownWin?: string }; progress: Playback[]; result: Playback[] };
  positionMap: {
    input: { level: Level; budget: Budget; moves: string; tried?: TriedRoutes };
    progress: never;
    result: PositionMap;
  };
  troubles: {
    input: { level: Level; budget: Budget; players: readonly Tester[]; limit?: number };
    progress: never;
    result: Troubles;
  };
  idea: { input: { level: Level; budget: Budget }; progress: Idea; result: Idea };
  reach: { input: { level: Level; budget: Budget }; progress: Reach; result: Reach };
  whatIf: {
    input: { level: Level; budget: Budget; piece: Cell | 'eraser'; area: Rect; mirrors?: readonly Mirror[] };
    progress: WhatIf;
    result: WhatIf;
  };
  repair: { input: { level: Level; budget: Budget }; progress: Proposals; result: Proposals };
  /** With no `piece`, all the grains move. */
  vary: { input: { level: Level; budget: Budget; piece?: Point }; progress: Variations; result: Variations };
  harder: { input: { level: Level; budget: Budget }; progress: Proposals; result: Proposals };
  strip: { input: { level: Level; budget: Budget }; progress: Stripping; result: Stripping };
  /** Its progress is the share of the allowed effort that is used. */
  generate: { input: GenerateRequest; progress: number; result: Generated };
  fillIn: {
    input: { level: Level; budget: Budget; chapter: number; seed: string; stated: readonly HeaderKey[] };
    progress: Proposals;
    result: Proposals;
  };
  /** With no ends given: from the first coloured grain to its nearest sink, or else between the outermost open cells. */
  searchPath: {
    input: Drafted & { options: PathOptions; ends?: Ends };
    progress: never;
    result: LabSearch | { refusal: string };
  };
  comparePaths: { input: Drafted & { options: PathOptions; ends: Ends }; progress: never; result: SearchSummary[] };
  /** Only as far as play needs: the solution and the limit. */
  solve: { input: { text: string; budget: Budget }; progress: never; result: Analysis };
  /** These two give the text of a level. */
  daily: { input: { date: string }; progress: never; result: string };
  towerFloor: { input: { seed: string; floor: number }; progress: never; result: string };
  check: { input: { text: string; budget: Budget }; progress: never; result: Checked };
  levelReport: { input: ReportRequest; progress: LevelReport; result: LevelReport | undefined };
  trial: { input: Trial; progress: never; result: Findings };
  grainRoutes: { input: Drafted; progress: never; result: GrainRoutes };
  searchRoute: { input: Drafted & { grain: Point }; progress: never; result: LabSearch | { refusal: string } };
}

export type JobKind = keyof Jobs;
export type JobInput<Kind extends JobKind> = Jobs[Kind]['input'];
export type JobProgress<Kind extends JobKind> = Jobs[Kind]['progress'];
export type JobResult<Kind extends JobKind> = Jobs[Kind]['result'];
