import type { Owed } from './audit/report.ts';
import type { Cost } from './cost.ts';
import { currencyOf, MAX_CURRENCIES, plus } from './money.ts';
import type { Finding, FindingCode } from './verdict.ts';

export const NOTHING_OWED: Owed = { amounts: [], unknown: 0 };

/** These spoil the deal itself, and lie in no one round. */
const WITHOUT_PRICE: FindingCode[] = [
  'seed-mismatch',
  'next-hash-broken',
  'chain-broken',
  'client-seed-changed',
  'nonce-reused',
];

export function addOwed(sum: Owed, more: Owed): Owed {
  const amounts = [...sum.amounts];
  let unknown = sum.unknown + more.unknown;
  for (const { currency, owed, gained } of more.amounts) {
    const at = amounts.findIndex((amount) => amount.currency === currency);
    const before = amounts[at];
    if (before)
      amounts[at] = { currency, owed: plus(before.owed, owed), gained: plus(before.gained, gained) };
    else if (amounts.length < MAX_CURRENCIES) amounts.push({ currency, owed, gained });
    else unknown++;
  }
  return { amounts, unknown };
}

/** What several sessions with a mismatch cost in all. One whose cost is not on record makes it a lower bound. */
export const totalOwed = (costs: readonly (Owed | undefined)[]): Owed =>
  costs.reduce<Owed>((sum, owed) => addOwed(sum, owed ?? { amounts: [], unknown: 1 }), NOTHING_OWED);

export function addCost(sum: Owed, { currency, owed, gained = '0', isLeast }: Cost): Owed {
  if (owed === undefined) return { ...sum, unknown: sum.unknown + 1 };
  return addOwed(sum, {
    amounts: [{ currency: currencyOf(currency), owed, gained }],
    unknown: isLeast ? 1 : 0,
  });
}

/** The sum of the rounds' costs, as a report gives it. Undefined where nothing is a mismatch. */
export function owedFor(ofRounds: Owed, findings: readonly Finding[]): Owed | undefined {
  const unknown = ofRounds.unknown || findings.filter(({ code }) => WITHOUT_PRICE.includes(code)).length;
  return unknown + ofRounds.amounts.length > 0 ? { ...ofRounds, unknown } : undefined;
}
