import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type AuditedRound, decodeState, type RoundJudgement } from '../../../core/audit/report.ts';
import { costOfAudited } from '../../../core/cost.ts';
import type { SiteRules } from '../../../core/rules.ts';
import type { Session } from '../../../store/session.ts';
import { formatAmount, formatMoney, formatNumber, formatTime } from '../../../words/format.ts';
import { gameName } from '../../../words/names.ts';
import { type MessageKey, t } from '../../../words/t.ts';
import { roundLink } from '../../sessions/links.ts';
import { shownRoundVerdict } from '../../sessions/shown-verdict.ts';
import { VerdictBadge } from '../../shared/badge.tsx';
import { costInShort, resultInShort } from './row-words.ts';

const STATE_TAGS: Partial<Record<RoundJudgement['state'], MessageKey>> = {
  'end-not-seen': 'roundTagNoEnd',
  'payout-not-seen': 'roundTagNoPayout',
  'terms-differ': 'roundTagTerms',
  'bet-unaccounted': 'roundTagUnaccounted',
};

/** A new object for each request, so that the same round can be asked for twice. */
export interface Jump {
  index: number;
}

/** What is amiss with a round whose result, in the next column, may look right. */
function tagOf({ state, betChanged, shortPaid }: RoundJudgement): MessageKey | undefined {
  if (betChanged) return 'roundTagChanged';
  return shortPaid ? 'roundTagShort' : STATE_TAGS[state];
}

const HEADINGS = [
  'roundsColumnRound',
  'roundsColumnTime',
  'commonGame',
  'roundsColumnResult',
  'roundStake',
  'commonPayout',
  'logVerdict',
] as const;

export function RoundHeadings() {
  return (
    <div class="round-row round-headings" aria-hidden="true">
      {HEADINGS.map((heading) => (
        <span key={heading}>{t(heading)}</span>
      ))}
    </div>
  );
}

interface Props {
  session: Session;
  rules: SiteRules | undefined;
  index: number;
  /** Its entry in the table of states, which is at hand before the round itself is read. */
  code: number;
  audited: AuditedRound | undefined;
  jump: Jump | undefined;
}

const served = new WeakSet<Jump>();

export function RoundRow({ session, rules, index, code, audited, jump }: Props) {
  const link = useRef<HTMLAnchorElement>(null);
  useLayoutEffect(() => {
    // Only once: the row is made anew whenever it scrolls back into view.
    if (!jump || served.has(jump)) return;
    served.add(jump);
    link.current?.focus({ preventScroll: true });
  }, [jump]);
  const round = audited?.round;
  const cost = useMemo(() => audited && costOfAudited(rules, audited), [audited]);
  const judgement = decodeState(code);
  const fault = tagOf(judgement);
  const origin = audited?.comparedByPlayer
    ? t('roundComparedByYou')
    : round?.source === 'imported' && t('logImported');
  return (
    <a
      ref={link}
      class={jump ? 'round-row found' : 'round-row'}
      href={roundLink(session, index)}
      data-round={index}
      tabIndex={-1}
    >
      <span>{formatNumber(index + 1)}</span>
      <span class="muted">{round && formatTime(round.at)}</span>
      <span>
        {round && gameName(round.game)} {fault && <span class="tag">{t(fault)}</span>}{' '}
        {origin && <span class="tag">{origin}</span>}
      </span>
      <span>{round && resultInShort(round)}</span>
      <span class="round-stake">
        {round && (round.amount ? formatAmount(round.amount) : '–')}
        {round?.amount && <span class="round-currency"> {round.currency?.toUpperCase()}</span>}
      </span>
      <span class="round-payout">
        <span>{round && (round.payout ? formatMoney(round.payout, round.currency) : '–')}</span>{' '}
        {cost && <strong>{costInShort(cost)}</strong>}
      </span>
      <VerdictBadge verdict={shownRoundVerdict(session, judgement.verdict)} />
    </a>
  );
}
