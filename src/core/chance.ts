const EXACT_UP_TO = 2000;

/** The chance of at least `wins` in independent trials: exact for a few thousand, an upper bound beyond. */
export function chanceOfAtLeast(wins: number, chances: readonly number[]): number {
  if (chances.length > EXACT_UP_TO) {
    return chernoffBound(wins, chances.length, chances.reduce((sum, one) => sum + one, 0) / chances.length);
  }
  const exactly = new Float64Array(chances.length + 1);
  exactly[0] = 1;
  chances.forEach((chance, trial) => {
    for (let count = trial + 1; count >= 0; count--) {
      exactly[count] = (exactly[count] ?? 0) * (1 - chance) + (exactly[count - 1] ?? 0) * chance;
    }
  });
  return exactly.subarray(wins).reduce((sum, one) => sum + one, 0);
}

function chernoffBound(wins: number, trials: number, chance: number): number {
  const share = wins / trials;
  if (share <= chance) return 1;
  const losses = share < 1 ? (1 - share) * Math.log((1 - share) / (1 - chance)) : 0;
  return Math.exp(-trials * (share * Math.log(share / chance) + losses));
}
