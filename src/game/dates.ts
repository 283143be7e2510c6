const DAY_MS = 86_400_000;

/** "2026-01-31", in UTC. */
export function dateAt(milliseconds: number): string {
  return new Date(milliseconds).toISOString().slice(0, 10);
}

function dayBefore(date: string): string {
  return dateAt(Date.parse(date) - DAY_MS);
}

/** Dailies won on days in a row. Today is not missed until it is over. */
export function streakOn(today: string, dailies: readonly string[]): number {
  const won = new Set(dailies);
  let streak = 0;
  for (let date = won.has(today) ? today : dayBefore(today); won.has(date); date = dayBefore(date)) streak++;
  return streak;
}
