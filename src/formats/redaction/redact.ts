import type { Observation } from '../../core/observation.ts';
import type { SessionFile } from '../session-file.ts';
import type { Review } from './review.ts';
import { accountStandIns, keyedStandIns } from './stand-ins.ts';

/** What the player chose to hide. Accounts and live seeds are always hidden. */
export interface Hidden {
  betIds: boolean;
  amounts: boolean;
}

/** The session as it may leave the browser. */
export function redact({ file, result, filter }: Review, hidden: Hidden, secret: string): SessionFile {
  const accountFor = accountStandIns();
  const betFor = keyedStandIns(secret, 'hidden');
  const resultPaths = new Set(result.report.method?.results?.map(({ path }) => path));

  function redactItem(original: Observation): Observation {
    const item = hidden.amounts ? withoutAmounts(original) : { ...original };
    if (item.account !== undefined) item.account = accountFor(item.account);
    // A leading ~ tells the audit that the casino gave no id.
    if (hidden.betIds && 'id' in item) item.id = (item.id.startsWith('~') ? '~' : '') + betFor(item.id);
    // An unlisted site's reply is kept without knowing which of its numbers are ids or amounts.
    if ((hidden.betIds || hidden.amounts) && item.kind === 'round' && item.values) {
      item.values = Object.fromEntries(Object.entries(item.values).filter(([path]) => resultPaths.has(path)));
    }
    return item;
  }

  return {
    site: file.site,
    hash: file.hash,
    key: file.key,
    account: file.account === undefined ? undefined : accountFor(file.account),
    scope: file.scope,
    evidence: file.evidence,
    length: file.length,
    async *read() {
      for await (const batch of file.read()) yield { ...batch, items: filter(batch).items.map(redactItem) };
    },
  };
}

function withoutAmounts(item: Observation): Observation {
  if (item.kind !== 'round' && item.kind !== 'unanswered') return { ...item };
  const hidden = { amount: undefined, currency: undefined };
  if (item.kind === 'unanswered') return { ...item, ...hidden, payout: undefined };
  const sent = item.sent && { ...item.sent, ...hidden };
  return { ...item, ...hidden, payout: undefined, displayAmount: undefined, sent };
}
