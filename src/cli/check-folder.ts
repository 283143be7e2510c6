import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Severity } from '../core/diagnostic';
import type { PackRemark } from '../game/pack-source';
import { folderProblems, leftOutOf, partOut } from '../game/pack-parts';
import { annotation } from './annotations';
import type { FoundLevel } from './level-files';
import { FALLS_SHORT } from './output';
import { readPackAsItIs, remarkLine } from './read-pack';
import type { Terminal } from './terminal';

/**
 * Tells what is wrong with a folder as a pack and what stays out of its game, and gives its levels. Any other path
 * comes back as it is, so that reading it reports the cause.
 */
export async function checkFolder(terminal: Terminal, path: string, annotates: boolean): Promise<FoundLevel[]> {
  if (!(await readdir(path).catch(() => undefined))) return [{ file: path }];
  const tell = (severity: Severity, remark: PackRemark): void => {
    const { file, message, at } = remark;
    const place = at && { line: at.line + 1, col: at.character + 1 };
    if (annotates) terminal.print([annotation(severity, join(path, file), message, place)]);
    else terminal.complain([remarkLine(path, severity, remark)]);
  };
  const { source } = await readPackAsItIs(path);
  const { kept, leftOut } = partOut(source);
  for (const problem of folderProblems(source, kept)) {
    tell(problem.severity, problem);
    if (problem.fallsShort) terminal.raiseStatus(FALLS_SHORT);
  }
  for (const remark of leftOut) tell('info', remark);
  return source.levels.map((level) => ({ file: join(path, level.path), leftOut: leftOutOf(source, level) }));
}
