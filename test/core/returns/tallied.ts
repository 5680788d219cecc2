import { ReturnTally } from '../../../src/core/returns/tally.ts';

export const firstOf = (count: number, from = 0) => Array.from({ length: count }, (_, at) => from + at);

/** A bet's `context` is what else is known of it. */
export function returnsOf(bets, percent?: string, { rules = undefined, isGuessed = false } = {}) {
  const tally = new ReturnTally(rules, { isGuessed });
  const claim = percent === undefined ? undefined : { percent, source: 'flag' };
  bets.forEach(({ context, ...bet }, at) => {
    tally.add(bet, at, at, { claim, ...context });
  });
  return tally.report();
}

export const codesOf = ({ findings }) => findings.map(({ code }) => code);

export const kenoBet = (picks: number, hits: number) => ({
  game: 'keno',
  params: { picks: firstOf(picks, 1), risk: 'classic' },
  outcome: { drawn: [...firstOf(hits, 1), ...firstOf(10 - hits, 21)] },
});
