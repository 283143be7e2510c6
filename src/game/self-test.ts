import * as l10n from '@vscode/l10n';
import { explain } from '../analysis/idea/explain';
import { DEFAULT_BUDGET } from '../analysis/verdict/types';
import { amount } from '../core/amounts';
import { countGrains, sameBoard, type Board } from '../core/board';
import { mirrorMoves, MOVES } from '../core/moves';
import { Random } from '../core/random';
import { transformBoard } from '../core/transform';
import { sentences } from '../core/words';
import { quietly, type Work } from '../core/work';
import { boardOfFrame, playthrough, restAfter } from '../engine/playthrough';
import type { Frame } from '../engine/types';
import { PACK_FILE } from '../format/pack-file';
import { parseLevel } from '../format/parse';
import { shareCodeOf, textOfShareCode } from '../format/share';
import { listCampaign, type ReadCampaignFile } from './campaign';
import { dailyLevel } from './daily';
import { fingerprintOf } from './hints';
import { ideaFault, teachingFaults, type Taught } from './teaching';

/** What these dates give on every machine. They change only with the version of the generator. */
export const PINNED_DAILIES: Readonly<Record<string, string>> = {
  '2026-01-01': 'qy1bgm',
  '2027-06-15': '1cfdbwv',
  '2028-02-29': 'qw9gqd',
};

const RANDOM_GAMES = 20;

/** One piece of the self-test, for a worker. */
export type Trial = { readonly date: string } | { readonly id: string; readonly text: string };

const CHECK_NAMES = {
  files: () => l10n.t('Campaign files read'),
  solutions: () => l10n.t('Solutions win'),
  verdicts: () => l10n.t('Verdicts proved again'),
  ideas: () => l10n.t('Ideas pinned, and no scenery'),
  teaching: () => l10n.t('Tricks taught one at a time'),
  sharing: () => l10n.t('Share codes come back whole'),
  mirror: () => l10n.t('Mirror law'),
  conservation: () => l10n.t('Conservation law'),
  daily: () => l10n.t('Daily is the same everywhere'),
} as const;
type CheckName = keyof typeof CHECK_NAMES;

/** For each check that was made, its fault or null. */
export type Findings = Partial<Record<CheckName, string | null>> & { readonly taught?: Taught };

function unless(holds: boolean, fault: string): string | null {
  return holds ? null : fault;
}

function framesOf(board: Board, moves: string): Frame[] {
  return playthrough(board, moves).turns.flatMap((turn) =>
    Array.from({ length: turn.passCount + 1 }, (_, pass) => turn.frame(pass)),
  );
}

function mirrors(board: Board, moves: string): boolean {
  const mirrored = (each: Board): Board => transformBoard(each, 'mirrorLeftRight');
  const image = mirrored(board);
  const [frames, images] = [framesOf(board, moves), framesOf(image, mirrorMoves(moves))];
  return (
    frames.length === images.length &&
    frames.every((frame, index) => sameBoard(mirrored(boardOfFrame(board, frame)), boardOfFrame(image, images[index])))
  );
}

function conserves(board: Board, moves: string): boolean {
  const atStart = countGrains(board);
  return framesOf(board, moves).every(
    (frame) => frame.grains.length + frame.delivered + frame.spiked + frame.merges === atStart,
  );
}

/** The file's intended solution is a claim, which the solver's par must bear out. */
function* tryPuzzle(id: string, text: string): Work<Findings> {
  const { level, valid } = parseLevel(text);
  const solution = level.intended;
  if (!valid) throw new Error(l10n.t('The level {0} has errors.', id));
  if (!solution) throw new Error(l10n.t('The level {0} has no intended solution.', id));
  const { analysis: figures, idea } = yield* quietly(explain(level, DEFAULT_BUDGET));
  const { verdict, par } = figures;
  const limit = figures.limit ?? solution.length;
  const random = new Random(id);
  const randomGame = (): string => Array.from({ length: limit }, () => random.pick(MOVES)).join('');
  const games = [solution, ...Array.from({ length: RANDOM_GAMES }, randomGame)];
  const law = (holds: typeof mirrors): string | null => {
    const breach = games.find((moves) => !holds(level.board, moves));
    return unless(breach === undefined, l10n.t('It does not hold for {0}.', breach ?? ''));
  };
  return {
    files: null,
    solutions: unless(
      restAfter(level.board, solution.slice(0, limit)).outcome === 'won',
      l10n.t('{0} does not win.', solution),
    ),
    verdicts:
      unless(
        verdict === 'puzzle' || figures.isExcused === true,
        verdict === 'weak' ? l10n.t('It is weak, not a real puzzle.') : l10n.t('It is not a real puzzle.'),
      ) ?? unless(par === solution.length, l10n.t('Its par is {0}, not {1}.', par ?? '?', solution.length)),
    ideas: ideaFault(level, figures, idea),
    taught: { path: id, level, solution, tricks: idea.tricks ?? [] },
    sharing: unless(textOfShareCode(shareCodeOf(text)) === text, l10n.t('Its code gives another text.')),
    mirror: law(mirrors),
    conservation: law(conserves),
  };
}

export function* runTrial(trial: Trial): Work<Findings> {
  if ('text' in trial) return yield* tryPuzzle(trial.id, trial.text);
  const [first, second] = [yield* dailyLevel(trial.date), yield* dailyLevel(trial.date)];
  return {
    daily:
      unless(first === second, l10n.t('Two runs give different levels.')) ??
      unless(fingerprintOf(first) === PINNED_DAILIES[trial.date], l10n.t('It is not the level that others get.')),
  };
}

export interface SelfTestReport {
  readonly passed: boolean;
  /** One for each check, with its faults beneath it. */
  readonly lines: readonly string[];
}

/** A check that found nothing to try has not passed. */
export async function selfTest(
  read: ReadCampaignFile,
  run: (trial: Trial) => Promise<Findings>,
): Promise<SelfTestReport> {
  const attempt = async (subject: string, check: CheckName, trial: Promise<Trial>): Promise<[string, Findings]> => [
    subject,
    await trial
      .then(run)
      .catch((error: unknown) => ({ [check]: error instanceof Error ? error.message : String(error) })),
  ];
  const tryLevel = (path: string, id = path.replace(/\.gfl$/, '')): Promise<[string, Findings]> =>
    attempt(
      id,
      'files',
      read(path).then((text) => ({ id, text })),
    );
  const levels = await listCampaign(read).then(
    ({ paths }) => paths.map((path) => tryLevel(path)),
    (error: Error) => [attempt(PACK_FILE, 'files', Promise.reject(error))],
  );
  const results = await Promise.all([
    ...levels,
    ...Object.keys(PINNED_DAILIES).map((date) => attempt(date, 'daily', Promise.resolve({ date }))),
  ]);
  const slips = teachingFaults(results.flatMap(([, { taught }]) => taught ?? []));
  for (const [id, findings] of results)
    if (findings.taught)
      findings.teaching = sentences(...slips.flatMap((slip) => (slip.path === id ? slip.message : []))) || null;
  const checks = (Object.keys(CHECK_NAMES) as CheckName[]).map((check) => {
    const tried = results.filter(([, findings]) => findings[check] !== undefined);
    const faults = tried.flatMap(([subject, findings]) =>
      findings[check] ? [`      ${subject}: ${findings[check]}`] : [],
    );
    const passed = tried.length > 0 && faults.length === 0;
    const [name, good] = [CHECK_NAMES[check](), tried.length - faults.length];
    const tally =
      check === 'daily'
        ? l10n.t('{0} of {1} dates', good, tried.length)
        : l10n.t({
            message: '{0} of {1}',
            comment: ['A score out of the most there can be'],
            args: [good, amount.levels(tried.length)],
          });
    const line = passed ? l10n.t('ok    {0}: {1}', name, tally) : l10n.t('FAIL  {0}: {1}', name, tally);
    return { passed, lines: [line, ...faults] };
  });
  return { passed: checks.every(({ passed }) => passed), lines: checks.flatMap(({ lines }) => lines) };
}
