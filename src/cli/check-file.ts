import { invalidAnalysis } from '../analysis/verdict/analyse';
import { refusedLevel } from '../format/parse';
import { rangeOn } from '../format/text';
import { checked, type Checked } from '../packs/check';
import { readInput, systemWords, Unreadable } from './files';
import { Failure, WRONG_CALL } from './output';
import type { Terminal } from './terminal';

export interface Report extends Checked {
  readonly file: string;
  /** Why the file could not be read or searched. */
  readonly failure?: Failure;
}

/** Never throws, so that one file cannot stop the rest. */
export async function reportOn(
  terminal: Terminal,
  file: string,
  check: (text: string) => Checked | Promise<Checked>,
): Promise<Report> {
  try {
    const text = await readInput(terminal, file);
    return { file, ...(typeof text === 'string' ? await check(text) : checked(refusedLevel(text))) };
  } catch (error) {
    if (error instanceof Unreadable) return { file, ...checked(refusedLevel(error.problem)), failure: error };
    const message = `The search failed: ${systemWords(error)}`;
    return {
      file,
      analysis: { ...invalidAnalysis(), verdict: 'unknown' },
      diagnostics: [{ code: 'search-failed', severity: 'error', message, range: rangeOn(0, 0) }],
      failure: new Failure([`${file}: error: ${message}`], WRONG_CALL),
    };
  }
}
