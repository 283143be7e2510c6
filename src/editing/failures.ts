export interface FailureLog {
  error(message: string, ...details: unknown[]): void;
}

/** Writes one of the extension's own failures to its log, and returns words for the user. */
export function reportFailure(log: FailureLog, what: string, error: unknown): string {
  log.error(`${what} failed.`, error);
  return `${what} failed: ${error instanceof Error ? error.message : String(error)}`;
}
