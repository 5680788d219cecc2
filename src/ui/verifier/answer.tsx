import type { ComponentChildren } from 'preact';
import { seedingOf } from '../../core/seedings/catalogue.ts';
import { describeCause } from '../../words/causes.ts';
import { costText } from '../../words/cost.ts';
import { payoutDetail } from '../../words/figures.ts';
import { formatList } from '../../words/list.ts';
import { type MessageKey, plural, t } from '../../words/t.ts';
import { describeUnchecked } from '../../words/unchecked.ts';
import { Notice, type Tone } from '../shared/notice.tsx';
import { type Assessment, type Status, whyUnchecked } from './assess.ts';
import { correctionFor } from './correction.ts';
import { type Change, type Form, rulesOf } from './form.ts';

const LOOKS: Record<Status, [Tone, title: MessageKey, text?: MessageKey]> = {
  'needs-input': ['info', 'verifierNeedsInput'],
  'needs-mending': ['info', 'verifierNeedsMending'],
  waiting: ['waiting', 'verifierWaiting', 'verifierWaitingText'],
  'hash-unknown': ['incomplete', 'verifierHashUnknown', 'verifierHashUnknownText'],
  'not-hex': ['incomplete', 'verifierNotHex', 'verifierNotHexText'],
  unchecked: ['incomplete', 'uncheckedImpossibleResult'],
  'needs-terms': ['info', 'verifierNeedsMending', 'verifierNeedsTerms'],
  dealt: ['info', 'verifierDealt', 'verifierDealtText'],
  match: ['match', 'verifierMatch'],
  'seed-mismatch': ['mismatch', 'verifierSeedMismatch'],
  'outcome-mismatch': ['mismatch', 'verifierOutcomeMismatch'],
  'payout-mismatch': ['mismatch', 'verifierPayoutMismatch'],
};

interface Props {
  form: Form;
  assessment: Assessment;
  change: Change;
}

function titleOf({ status, isRange, checks }: Assessment): string {
  const count = (state: string) => checks.filter((check) => check.state === state).length;
  if (isRange && status === 'match') return plural('verifierRangeMatch', count('match'));
  if (isRange && status === 'outcome-mismatch') {
    return plural('verifierRangeMismatch', count('mismatch'), count('mismatch') + count('match'));
  }
  const reason = status === 'unchecked' && whyUnchecked(checks);
  return reason ? describeUnchecked(reason).headline : t(LOOKS[status][1]);
}

function missingFields(form: Form): string {
  const missing = [
    !form.serverSeed && t('verifierMissingServerSeed'),
    !form.clientSeed && t('verifierMissingClientSeed'),
    !form.nonce.trim() && seedingOf(rulesOf(form).rules).hasNonce && t('verifierMissingNonce'),
  ];
  return t(
    'verifierMissing',
    formatList(
      missing.filter((field) => field !== false),
      'and',
    ),
  );
}

function sentencesOf(form: Form, { status, slips, rounds, checks, diagnosis, isRange, cost }: Assessment) {
  const [, , text] = LOOKS[status];
  const { rules, rule } = rulesOf(form);
  const hasHash = rounds[0].serverSeedHash !== undefined;
  const payout = checks[0]?.payout;
  const variant = checks.find((check) => check.variant)?.variant;
  const uncompared = checks.filter(({ state }) => state === 'outcome-not-seen').length;
  const compared = status === 'match' || status === 'outcome-mismatch' || status === 'payout-mismatch';
  const restsOnPrizes =
    rule.payout?.basis !== 'site' && rounds.some(({ outcome }) => outcome?.multiplier !== undefined);
  const doubt = restsOnPrizes ? 'verifierGuessedPrize' : 'verifierSpecialGame';
  return [
    status === 'needs-input' && missingFields(form),
    status === 'needs-mending' && Object.values(slips)[0],
    status === 'dealt' && hasHash && t('verifierSeedFits'),
    text && t(text),
    status === 'unchecked' &&
      t(whyUnchecked(checks) === 'impossible-result' ? 'verifierImpossibleText' : doubt),
    status === 'match' && t(hasHash ? 'verifierMatchText' : 'verifierMatchWithoutHash'),
    compared && uncompared > 0 && plural('verifierUncompared', uncompared),
    status === 'match' && variant && t('verifierVariant', variant),
    status === 'match' && payout?.status === 'match' && t('verifierPayoutMatches'),
    status === 'match' &&
      payout?.status === 'not-checked' &&
      !isRange &&
      form.payout.trim() !== '' &&
      t('verifierPayoutUnchecked'),
    compared && (payout?.status === 'short' || payout?.status === 'over') && payoutDetail(payout),
    status === 'outcome-mismatch' && !cost && !diagnosis && !isRange && rule.payout && t('verifierAskCost'),
    status === 'seed-mismatch' && !diagnosis && t('verifierSeedMismatchText'),
    status === 'outcome-mismatch' &&
      !diagnosis &&
      t(hasHash ? 'verifierNoCause' : 'verifierNoCauseWithoutHash'),
    status === 'outcome-mismatch' &&
      !diagnosis &&
      !isRange &&
      seedingOf(rules).hasNonce &&
      t('verifierTryRange'),
    status === 'outcome-mismatch' && restsOnPrizes && t('verifierBorrowedPrizes'),
    compared && !rule.confirmed && t('verifierUnconfirmed', rules.name),
  ];
}

function LikelyCause({ form, assessment: { diagnosis }, change }: Props): ComponentChildren {
  if (!diagnosis) return null;
  const correction = correctionFor(diagnosis, form);
  return (
    <>
      <p data-cause={diagnosis.cause}>
        <strong>{t('verifierLikelyCause')}</strong> {describeCause(diagnosis)}
      </p>
      {correction && (
        <div class="row">
          <button
            type="button"
            class="button small"
            data-action="correct"
            onClick={() => change(correction.change)}
          >
            {correction.label}
          </button>
        </div>
      )}
    </>
  );
}

export function VerifierAnswer(props: Props) {
  const { form, assessment } = props;
  const { status, verdict, cost } = assessment;
  return (
    <div class="verifier-answer" data-status={status} data-verdict={verdict}>
      <Notice tone={LOOKS[status][0]} title={titleOf(assessment)} large live>
        <LikelyCause {...props} />
        {sentencesOf(form, assessment).map((sentence) => sentence && <p key={sentence}>{sentence}</p>)}
        {cost && <p class="notice-lead">{costText(cost)}</p>}
      </Notice>
    </div>
  );
}
