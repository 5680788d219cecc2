import type { Finding, FindingCode } from '../../core/verdict.ts';
import { describeCause } from './cause-words.ts';
import { formatDecimal, formatMoney, formatNumber, formatPercent, shorten } from './format.ts';
import { gameName } from './names.ts';
import { type MessageKey, plural, t } from './t.ts';

type Data = Partial<Finding['data']>;
type Value = Data[string];
type Sentences = (string | false | undefined)[];

/** Leaves the sentence out when a figure is missing, as it is once the player hides amounts. */
function say(key: MessageKey, ...values: Value[]): string | undefined {
  if (values.includes(undefined)) return undefined;
  return t(key, ...values.map((value) => (typeof value === 'number' ? value : String(value))));
}

const using = (format: (text: string) => string) => (value: Value) =>
  value === undefined ? undefined : format(String(value));
const exact = using((text) => text);
const hash = using(shorten);
const game = using(gameName);
const times = using((text) => t('commonTimes', formatDecimal(text, 8)));
const rounded = (value: Value, digits: number) =>
  typeof value === 'number' ? formatNumber(value, digits) : value;

/** Takes a finding's data or a `PayoutCheck`. */
export function payoutDetail(data: Data): string | undefined {
  const currency = exact(data.currency);
  const figure =
    data.subject === 'multiplier' || data.subject === 'step'
      ? times
      : using((text) => formatMoney(text, currency));
  const figures = say(
    'findingPayoutDetail',
    figure(data.shown),
    figure(data.expected),
    figure(data.difference),
  );
  return joined([
    figures && say('findingPayoutStep', data.step),
    figures,
    typeof data.impliedReturn === 'number' &&
      t('findingPayoutReturn', formatPercent(data.impliedReturn / 100)),
    say('findingPayoutTable', data.table),
  ]);
}

const DETAILS: Partial<Record<FindingCode, (data: Data) => Sentences>> = {
  'seed-mismatch': (data) => [say('findingSeedMismatchDetail', hash(data.hash), hash(data.seedHash))],
  'outcome-mismatch': (data) => [say('findingOutcomeMismatchDetail', game(data.game), exact(data.nonce))],
  'payout-mismatch': (data) => [payoutDetail(data)],
  overpaid: (data) => [payoutDetail(data)],
  'next-hash-broken': (data) => [say('findingNextHashBrokenDetail', hash(data.promised), hash(data.active))],
  'client-seed-changed': (data) => [
    say('findingClientSeedChangedDetail', data.sent, data.used),
    data.lookAlike === true && t('findingClientSeedLookAlike'),
  ],
  'nonce-reused': (data) => [say('findingNonceReusedDetail', exact(data.nonce))],
  'no-prior-commitment': ({ cause }) => [
    cause === 'late' && t('findingNoPriorCommitmentLate'),
    cause === 'never' && t('findingNoPriorCommitmentNever'),
    cause === 'imported' && t('findingNoPriorCommitmentImported'),
  ],
  'screen-differs': (data) => [
    data.subject === 'board'
      ? t('findingScreenDiffersBoard')
      : say('findingScreenDiffersValue', data.screen, data.reply),
  ],
  'method-disagrees': (data) => [say('findingMethodDisagreesDetail', data.fitting, data.failing)],
  'nonce-gap': ({ missing }) => [typeof missing === 'number' && plural('findingNonceGapDetail', missing)],
  'skipped-wins': (data) => [
    say(
      'findingSkippedWinsDetail',
      data.wins,
      data.skipped,
      rounded(data.expected, 1),
      rounded(data.oneIn, 0),
    ),
  ],
  'unanswered-bet': (data) => [
    say('findingOutcomeMismatchDetail', game(data.game), exact(data.nonce)),
    say('findingUnansweredBetPaid', times(data.multiplier)),
  ],
  'method-variant': (data) => [say('findingMethodVariantDetail', game(data.game), data.variant)],
  'biased-scheme': (data) => [
    say('findingBiasedSchemeDetail', data.firstTile, data.lastTile, data.likelier, data.outOf, data.others),
  ],
  'likely-cause': (data) => [describeCause(data)],
  'counter-disagrees': (data) => [say('findingCounterDisagreesDetail', data.counter)],
};

/** The data of these tells of one round, however many there are. */
const CASE_BY_CASE: FindingCode[] = ['outcome-mismatch', 'payout-mismatch', 'overpaid', 'unanswered-bet'];

function joined(sentences: Sentences): string | undefined {
  return sentences.filter(Boolean).join(' ') || undefined;
}

export function findingDetail({
  code,
  count,
  data,
}: Pick<Finding, 'code' | 'count' | 'data'>): string | undefined {
  const detail = joined(DETAILS[code]?.(data) ?? []);
  return detail && count > 1 && CASE_BY_CASE.includes(code) ? t('findingFirstCase', detail) : detail;
}
