const DAY = 24 * 60 * 60 * 1000;

function sixMonthsAfter(at: number): number {
  const date = new Date(at);
  const day = date.getDate();
  date.setMonth(date.getMonth() + 6);
  // 31 August runs over into March, and a deadline must err early.
  if (date.getDate() !== day) date.setDate(0);
  return date.getTime();
}

/** By the casino's licence. Count from the first round, so that no deadline is shown later than it may be. */
export function deadlinesOf(playedAt: number): { anjouan: number; curacao: number } {
  // A restored file may name a time so late that nothing can be added to it.
  const from = Math.min(playedAt, Date.now());
  return { anjouan: from + 14 * DAY, curacao: sixMonthsAfter(from) };
}
