import { partWith } from '../../sittings/shared-rounds.ts';
import { formulaOf } from './formula.ts';
import type { JudgedBet, JudgedSitting } from './judge.ts';
import { countLinks } from './links.ts';
import type { SittingReport } from './report.ts';

/** The answer of a sitting is the first of these that any of its bets has. */
const ENDS = ['missed', 'walking', 'unknown', 'reached', 'waiting'] as const;

function endOf({ entry: { answers } }: JudgedBet, hasEnd: boolean, isWalking: boolean): SittingReport['end'] {
  if (!hasEnd) return 'unknown';
  if (answers.end === 'reached' || answers.end === 'missed') return answers.end;
  if (isWalking) return 'walking';
  return answers.hash === undefined ? 'waiting' : 'unknown';
}

function saltOf(bets: readonly JudgedBet[]): SittingReport['salt'] {
  const dealt = bets.filter(({ entry }) => entry.answers.hash !== undefined);
  const results = dealt.map(({ entry }) => entry.answers.result);
  if (results.length === 0) return undefined;
  if (results.some(({ state }) => state === 'salt-differs')) return { standing: 'changing' };
  const value = dealt.findLast(({ state }) => state === 'match')?.seeds.shared?.salt;
  if (results.every(({ saltFrom }) => saltFrom === 'confirmed')) return { standing: 'known', value };
  const isFirm = results.every(({ saltFrom }) => saltFrom !== undefined && saltFrom !== 'tried');
  return { standing: isFirm ? 'shown' : 'unproven', value };
}

/** What a sitting's report says of its links, its chain's end and its salt. */
export function sittingReport({ games, walks }: JudgedSitting, broken: number): SittingReport {
  const chained = games.filter(({ rule }) => rule.crash.kind === 'chain');
  const bets = games.flatMap((game) => game.bets);
  const ends = chained.flatMap(({ rule, bets }) => {
    const hasEnd = rule.crash.chains.some(({ end }) => end);
    return bets.map((bet) => endOf(bet, hasEnd, walks.pending !== undefined));
  });
  const entries = chained.flatMap((game) => game.entries);
  const waiting = walks.pending ? [] : bets.filter(({ state }) => state === 'waiting');
  const [firstAwaited = 0] = waiting.map(({ seeds }) => seeds.shared?.number ?? 0).sort((a, b) => a - b);
  const last = bets.at(-1)?.bet;
  const isInPlay = waiting.some(({ bet }) => bet === last && bet.placed && !partWith(bet.round, 'result'));
  const supplied = entries.findLast(({ stated }) => stated.isSupplied)?.round?.parts[0];
  const isMissed = waiting.some(({ bet }) => (bet.sightings[0]?.position ?? 0) < (supplied?.position ?? 0));
  const found = games.filter(({ rule, isTrusted }) => isTrusted && !rule.confirmed);
  const links = chained.map((game) => countLinks(game.entries, broken));
  return {
    commits: chained.length > 0 ? 'chain' : 'per-round',
    links: {
      held: links.reduce((sum, { held }) => sum + held, 0),
      broken,
      gaps: links.reduce((sum, { gaps }) => sum + gaps, 0),
    },
    end: ENDS.find((end) => ends.includes(end)),
    salt: saltOf(chained.flatMap((game) => game.bets)),
    ...(found.length > 0 && {
      found: Object.fromEntries(found.map(({ game, rule }) => [game, formulaOf(rule)])),
    }),
    awaitsHash: waiting.length,
    ...(firstAwaited > 0 && { firstAwaited }),
    ...(isInPlay && { isInPlay }),
    ...(isMissed && { supplied: 'missed' }),
    ...(walks.pending && { walks: [walks.pending] }),
  };
}
