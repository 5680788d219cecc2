import type { Observation } from '../../core/observation.ts';
import type { SessionFile } from '../session-file.ts';
import type { SeedFilter } from './live-seeds.ts';
import { accountStandIns, keyedStandIns } from './stand-ins.ts';

/** What the player chose to hide. Accounts and live seeds are always hidden. */
export interface Hidden {
  betIds: boolean;
  amounts: boolean;
}

/** The session as it may leave the browser. */
export function redact(file: SessionFile, hidden: Hidden, secret: string, filter: SeedFilter): SessionFile {
  const accountFor = accountStandIns();
  const betFor = keyedStandIns(secret, 'hidden');

  function redactItem(original: Observation): Observation {
    const item = hidden.amounts ? withoutAmounts(original) : { ...original };
    if (item.account !== undefined) item.account = accountFor(item.account);
    // A leading ~ tells the audit that the casino gave no id.
    if (hidden.betIds && 'id' in item) item.id = (item.id.startsWith('~') ? '~' : '') + betFor(item.id);
    return item;
  }

  return {
    site: file.site,
    hash: file.hash,
    key: keyedStandIns(secret, 'session')(file.key),
    account: file.account === undefined ? undefined : accountFor(file.account),
    scope: file.scope,
    length: file.length,
    async *read() {
      for await (const batch of file.read()) yield { ...batch, items: filter(batch).items.map(redactItem) };
    },
  };
}

function withoutAmounts(item: Observation): Observation {
  if (item.kind !== 'round' && item.kind !== 'unanswered') return { ...item };
  const { amount: _amount, payout: _payout, currency: _currency, ...rest } = item;
  return rest;
}
