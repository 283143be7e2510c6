import { ideaOf } from '../analysis/idea/idea';
import { advise } from '../analysis/playback/advice';
import { analyse } from '../analysis/verdict/analyse';
import { positionMap } from '../analysis/map/position-map';
import { reachOf } from '../analysis/playback/reach';
import { playbacksOf } from '../analysis/playback/playbacks';
import { troublesOf } from '../analysis/players/troubles';
import { quietly } from '../core/work';
import { changesSince } from '../design/diff/since';
import { fillIn } from '../design/generate/fill-in';
import { generate } from '../design/generate/generate';
import { waysIn } from '../design/generate/way-in';
import { harder, repair } from '../design/repair';
import { strip } from '../design/strip';
import { vary } from '../design/vary/vary';
import { whatIf } from '../design/what-if';
import { parseLevel } from '../format/parse';
import { dailyLevel } from '../game/daily';
import { nudgeFor } from '../game/nudge';
import { runTrial } from '../game/self-test';
import { solveForPlay } from '../game/solve';
import { towerFloor } from '../game/tower';
import { check } from '../packs/check';
import { levelReport } from '../packs/level-report';
import { grainRoutes, searchRoute } from '../paths/grain-routes';
import { compareAlgorithms, searchPath, withDraft } from '../paths/lab';
import type { Jobs } from '../protocol/jobs';
import { freshGraphFor, graphFor } from './graphs';
import type { Handlers } from './types';

export const HANDLERS: Handlers<Jobs> = {
  analyse: ({ level, budget, further }, affinity) =>
    analyse(level, budget, (further ? graphFor : freshGraphFor)(affinity, level.board, budget)),
  advise: ({ level, budget, moves, knownWin }, affinity) =>
    advise(level, moves, budget, graphFor(affinity, level.board, budget), knownWin),
  playbacks: ({ level, budget, knownWin }, affinity) =>
    playbacksOf(level, budget, graphFor(affinity, level.board, budget), knownWin),
  positionMap: ({ level, budget, moves, tried }, affinity) =>
    positionMap(graphFor(affinity, level.board, budget), moves, tried),
  troubles: ({ level, budget, players, limit }, affinity) =>
    troublesOf(graphFor(affinity, level.board, budget), players, limit, budget),
  idea: ({ level, budget }, affinity) => ideaOf(level, budget, graphFor(affinity, level.board, budget)),
  changes: ({ last, text, budget }) => changesSince(last, text, budget),
  reach: ({ level, budget }) => reachOf(level.board, budget),
  whatIf: ({ level, budget, piece, area, mirrors }) => whatIf(level, piece, area, budget, mirrors),
  repair: ({ level, budget }) => repair(level, budget),
  vary: ({ level, budget, piece, solutions }) => vary(level, budget, piece, solutions),
  strip: ({ level, budget }) => strip(level, budget),
  generate,
  fillIn: ({ level, budget, chapter, seed, stated }) => fillIn(level, chapter, seed, stated, budget),
  wayIn: ({ level, budget, seed, must }) => waysIn(level, seed, budget, must),
  harder: ({ level, budget }) => harder(level, budget),
  solve: ({ text, budget }) => solveForPlay(text, budget),
  nudge: ({ text }) => nudgeFor(text),
  daily: ({ date }) => dailyLevel(date),
  towerFloor: ({ seed, floor }) => towerFloor(seed, floor),
  check: ({ text, budget }) => quietly(check(parseLevel(text), budget)),
  levelReport,
  trial: runTrial,
  searchPath: ({ board, draft, options, ends }) => searchPath(withDraft(board, draft), options, ends),
  comparePaths: ({ board, draft, options, ends }) => compareAlgorithms(withDraft(board, draft), options, ends),
  grainRoutes: ({ board, draft }) => grainRoutes(withDraft(board, draft)),
  searchRoute: ({ board, draft, grain }) => searchRoute(withDraft(board, draft), grain),
};
