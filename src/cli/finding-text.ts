import type { PayoutCheck } from '../core/rules.ts';
import { FINDING_LEVELS, type Finding, type FindingCode } from '../core/verdict.ts';
import { indent, wrap } from './layout.ts';
import type { Paint } from './terminal.ts';
import { formatNumber, keyOf, lookUp, say } from './words.ts';

type Data = Partial<Finding['data']>;

const TINTS = { mismatch: 'red', warning: 'yellow', note: 'dim' } as const;

export function payoutText(data: PayoutCheck | Data): string {
  const { shown, expected, difference, step, impliedReturn, table } = data;
  const sentences = [
    step !== undefined && say('findingPayoutStep', step),
    shown !== undefined && expected !== undefined && say('findingPayoutDetail', shown, expected, difference),
    typeof impliedReturn === 'number' && say('findingPayoutReturn', `${formatNumber(impliedReturn)}%`),
    table !== undefined && say('findingPayoutTable', table),
  ];
  return sentences.filter(Boolean).join(' ');
}

export function causeText({ cause, shift, siteName }: Data): string | undefined {
  const signed = typeof shift === 'number' ? `${shift > 0 ? '+' : '−'} ${Math.abs(shift)}` : undefined;
  return lookUp(`cliCause${keyOf(String(cause))}`, signed ?? siteName);
}

const DETAILS: Partial<Record<FindingCode, (data: Data) => string | undefined>> = {
  'seed-mismatch': ({ hash, seedHash }) => say('findingSeedMismatchDetail', hash, seedHash || '—'),
  'outcome-mismatch': ({ confirmed }) => (confirmed === false ? say('cliUnconfirmed') : undefined),
  'payout-mismatch': payoutText,
  overpaid: payoutText,
  'next-hash-broken': ({ promised, active }) => say('findingNextHashBrokenDetail', promised, active),
  'client-seed-changed': ({ sent, used }) => say('findingClientSeedChangedDetail', sent, used),
  'nonce-reused': ({ nonce }) => say('findingNonceReusedDetail', String(nonce)),
  'nonce-gap': ({ missing }) => say('findingNonceGapDetail', missing),
  'method-disagrees': ({ fitting, failing }) => say('findingMethodDisagreesDetail', fitting, failing),
  'skipped-wins': ({ wins, skipped, expected, oneIn }) =>
    say('findingSkippedWinsDetail', wins, skipped, expected, oneIn),
  'method-variant': ({ game, variant }) => say('findingMethodVariantDetail', game, variant),
  'biased-scheme': (bias) =>
    say('cliBias', bias.firstTile, bias.lastTile, bias.likelier, bias.outOf, bias.others),
  'likely-cause': causeText,
};

/** A headline, the figures of the first case and, unless `brief`, what it means. */
export function findingLines(finding: Finding, brief: boolean, stated: boolean, paint: Paint): string[] {
  const { code, count, data } = finding;
  const level = FINDING_LEVELS[code];
  // Nobody watched a stated round being played, so the words for a recorded one do not fit.
  const isUnwatched = stated && code === 'no-prior-commitment';
  const key = isUnwatched ? 'cliTimingUnproven' : data.marked ? 'cliMarked' : `finding${keyOf(code)}`;
  const label = paint(TINTS[level], `${lookUp(`findingLevel${keyOf(level)}`)}:`);
  const headline = `${label} ${lookUp(key, count)} ${paint('dim', `(${code})`)}`;
  const text = [DETAILS[code]?.(data), !brief && lookUp(`${key}Why`)];
  return [headline, ...indent(text.flatMap((paragraph) => (paragraph ? wrap(paragraph) : [])))];
}
