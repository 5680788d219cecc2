import { precedes } from '../../moment.ts';
import type { Ref } from '../../verdict.ts';
import type { Dealer } from '../dealer.ts';
import { type Hearing, type Outcomes, roundRef } from '../hearing.ts';
import { COUNTED } from '../ledger.ts';
import { closedAsPromised, type Story } from './story.ts';

/** Bets after the reveal may be the next pair's. They show this one in use only if luck is this unlikely. */
const LUCK_LIMIT = 1e-3;

/** Reports a pair that stayed in use after its seed appeared. */
export function reportExposure(
  hearing: Hearing,
  story: Story,
  { rounds, outcomes, dealer }: { rounds: Uint32Array; outcomes: Outcomes; dealer: Dealer },
): boolean {
  const { hash, ledger, claims } = hearing;
  const { reveal, fresh } = story;
  const closing = closedAsPromised(story) && story.closing;
  if (!reveal || reveal.isImported) return false;
  // The first reading of a screen may be the very dialog that shows the seed.
  const isSign = (index: number): boolean => index > 0 || fresh[0]?.item.source !== 'markup';
  const signs: Ref[] = fresh.filter((reading, index) => isSign(index) && precedes(reveal.moment, reading));
  const bets: Ref[] = [];
  let luck = 1;
  for (let index = rounds.length - 1; index >= 0 && luck >= LUCK_LIMIT; index--) {
    const round = rounds[index] ?? 0;
    if (ledger.time.get(round) < reveal.moment.time) break;
    if (!ledger.has(round, COUNTED) || !precedes(reveal.moment, ledger.moment(round))) continue;
    const isOwn = claims.terms(round).hash === hash || (closing && precedes(ledger.moment(round), closing));
    const chance = isOwn ? 0 : outcomes.state(round) === 'match' && dealer.luck(round);
    if (typeof chance !== 'number') continue;
    luck *= chance;
    bets.unshift(roundRef(hearing, round));
  }
  if (luck < LUCK_LIMIT) signs.push(...bets);
  if (signs.length > 0) hearing.findings.add('seed-exposed-early', {}, signs);
  return signs.length > 0;
}
