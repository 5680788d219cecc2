import { isOffer } from '../../core/journal/offers.ts';
import { readValues } from '../../core/kept-values.ts';
import type { Observation } from '../../core/observation.ts';
import { HIDDEN_OFFER } from '../../core/offer.ts';
import { pricedValues } from '../../core/priced-field.ts';
import type { MethodChoice } from '../../core/schemes/method-choice.ts';
import type { Proof } from '../../core/trust/proof.ts';
import { namelessPath } from '../../core/value-paths.ts';
import type { SessionFile } from '../session-file.ts';
import type { Review } from './review.ts';
import { accountStandIns, keyedStandIns } from './stand-ins.ts';

/** What the player chose to hide. Accounts, game seeds, live seeds and the numbers that no method reads are always hidden. */
export interface Hidden {
  betIds: boolean;
  amounts: boolean;
}

/** The session as it may leave the browser. */
export function redact({ file, result, filter }: Review, hidden: Hidden, secret: string): SessionFile {
  const accountFor = accountStandIns();
  const betFor = keyedStandIns(secret, 'hidden');
  const fields = result.report.method?.results;
  // The rounds and offers of a game that this session did not play are nobody's business.
  const trusted = result.report.trust?.map(({ recordedAs }) => recordedAs) ?? [];

  const played = Object.keys(result.report.games).flatMap((name) => [
    name,
    ...(fields ?? []).flatMap(({ game, recordedAs }) => (game === name ? recordedAs : [])),
  ]);

  function redactItem(original: Observation): Observation {
    let item = hidden.amounts ? withoutAmounts(original) : original;
    if (item.account !== undefined) item = { ...item, account: accountFor(item.account) };
    if (item.kind === 'round' && item.params.gameSeed !== undefined)
      item = { ...item, params: { ...item.params, gameSeed: undefined } };
    // A leading ~ tells the audit that the casino gave no id.
    if (hidden.betIds && 'id' in item)
      item = { ...item, id: (item.id.startsWith('~') ? '~' : '') + betFor(item.id) };
    if (hidden.betIds && 'otherId' in item) item = { ...item, otherId: undefined };
    if (item.kind === 'round' && item.values) {
      const { game, values } = item;
      const priced = !hidden.amounts && fields?.find(({ recordedAs }) => recordedAs === game)?.priced;
      const read = readValues(game, values, fields);
      item = { ...item, values: priced ? { ...read, ...pricedValues(priced, values) } : read };
    }
    if (isOffer(item) && item.offer.game !== undefined && !played.includes(item.offer.game))
      item = { ...item, offer: HIDDEN_OFFER };
    if (item.kind === 'scheme') {
      const proofs = item.proofs?.filter(({ recordedAs }) => trusted.includes(recordedAs));
      const shown = hidden.amounts ? proofs?.map(withoutPayments) : proofs;
      item = { ...item, method: withNamelessPaths(item.method), proofs: shown };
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
    links: file.links,
    async *read() {
      for await (const batch of file.read()) yield { ...batch, items: filter(batch).items.map(redactItem) };
    },
  };
}

function withNamelessPaths(method: MethodChoice): MethodChoice {
  const results = method.results?.map((field) => ({
    ...field,
    path: field.path && namelessPath(field.path),
  }));
  return { ...method, results };
}

const withoutPayments = (proof: Proof): Proof => ({
  ...proof,
  rounds: proof.rounds.map((round) => ({ ...round, paid: undefined, payment: undefined })),
  pricedRounds: undefined,
});

function withoutAmounts(item: Observation): Observation {
  if (item.kind !== 'round' && item.kind !== 'unanswered') return item;
  const hidden = { amount: undefined, currency: undefined };
  if (item.kind === 'unanswered') return { ...item, ...hidden, payout: undefined };
  const sent = item.sent && { ...item.sent, ...hidden };
  const quote = item.quote && { ...item.quote, ladder: undefined };
  return { ...item, ...hidden, payout: undefined, displayAmount: undefined, sent, quote };
}
