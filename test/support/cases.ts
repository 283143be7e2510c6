import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Case {
  readonly name?: string;
  readonly level: string;
  readonly moves: string;
  readonly expected: Record<string, unknown>;
}

/** The conformance cases for `gfl play --passes`, `gfl play` or `gfl check`. */
export function casesOf(file: 'rules' | 'play' | 'check'): Case[] {
  const lines = readFileSync(join(__dirname, '../fixtures/cases', `${file}.jsonl`), 'utf8').trim();
  return lines.split('\n').map((line) => JSON.parse(line) as Case);
}
