import { firstError, parseLevel, type ParsedLevel } from '../format/parse';
import { Unconvertible } from './types';

/** Reads a level, and refuses one with errors as `Unconvertible`. */
export function sound(text: string): ParsedLevel {
  const parsed = parseLevel(text);
  if (parsed.valid) return parsed;
  throw new Unconvertible(firstError(parsed.problems));
}
