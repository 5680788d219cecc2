import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { needsNonce } from '../../core/needs-nonce.ts';
import type { RoundState } from '../../core/verdict.ts';
import { isListOrPay } from '../../formats/pasted/typed-round.ts';
import { describeCause } from '../../words/causes.ts';
import { costText } from '../../words/cost.ts';
import { payoutDetail } from '../../words/figures.ts';
import { formatList } from '../../words/list.ts';
import { gameName } from '../../words/names.ts';
import { type MessageKey, plural, t } from '../../words/t.ts';
import { describeUnchecked } from '../../words/unchecked.ts';
import { Notice, type Tone } from '../shared/notice.tsx';
import { AnswerBar } from './answer-bar.tsx';
import { type Assessment, countOf, type Status, whyUnchecked } from './assess.ts';
import { correctionFor } from './correction.ts';
import { type Change, type Correction, type Form, rulesOf, siteOf, UNCHECKED_GAMES } from './form.ts';
import { MethodSearch } from './method-search.tsx';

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
  'seed-mismatch': ['warning', 'verifierSeedMismatch'],
  'outcome-mismatch': ['mismatch', 'verifierOutcomeMismatch'],
  'payout-mismatch': ['mismatch', 'verifierPayoutMismatch'],
};

interface Props {
  form: Form;
  assessment: Assessment;
  change: Change;
}

function titleOf({ status, isRange, checks, isTried, accuses }: Assessment): string {
  const count = (state: RoundState) => countOf(checks, state);
  if (isTried) return t('verifierTried');
  if (status === 'outcome-mismatch' && !accuses) return t('verifierLikelySlip');
  if (isRange && status === 'match') return plural('verifierRangeMatch', count('match'));
  if (isRange && status === 'outcome-mismatch') {
    return plural('verifierRangeMismatch', count('mismatch'), count('mismatch') + count('match'));
  }
  const reason = status === 'unchecked' && whyUnchecked(checks);
  return reason ? describeUnchecked(reason).headline : t(LOOKS[status][1]);
}

function toneOf({ status, accuses }: Assessment): Tone {
  const [tone] = LOOKS[status];
  return tone === 'mismatch' && !accuses ? 'warning' : tone;
}

function missingFields(form: Form): string {
  const missing = [
    !form.serverSeed && t('verifierMissingServerSeed'),
    !form.clientSeed && t('verifierMissingClientSeed'),
    !form.nonce.trim() && needsNonce(rulesOf(form).rules, form.game) && t('verifierMissingNonce'),
  ];
  return t(
    'verifierMissing',
    formatList(
      missing.filter((field) => field !== false),
      'and',
    ),
  );
}

function sentencesOf(form: Form, assessment: Assessment) {
  const { status, slips, rounds, checks, diagnosis, slip, isRange, isTried, accuses, cost } = assessment;
  const [, , text] = LOOKS[status];
  const { rules, rule } = rulesOf(form);
  if (isTried) return [t('verifierTriedText', rules.name)];
  const hasHash = rounds[0].serverSeedHash !== undefined;
  const payout = checks[0]?.payout;
  const variant = checks.find((check) => check.variant)?.variant;
  const uncompared = countOf(checks, 'outcome-not-seen');
  const compared = status === 'match' || status === 'outcome-mismatch' || status === 'payout-mismatch';
  const restsOnPrizes =
    rule.payout?.basis !== 'site' && rounds.some(({ outcome }) => outcome?.multiplier !== undefined);
  const prizeDoubt = rule.guessedReading?.prizesNear ? 'verifierNearBorder' : 'verifierGuessedPrize';
  const doubt = restsOnPrizes ? prizeDoubt : 'verifierSpecialGame';
  const mostMatch = countOf(checks, 'match') > countOf(checks, 'mismatch');
  const isWrong = status === 'outcome-mismatch' && accuses;
  return [
    status === 'needs-input' && missingFields(form),
    status === 'needs-mending' && Object.values(slips)[0],
    status === 'dealt' && hasHash && t('verifierSeedFits'),
    text && t(text),
    status === 'unchecked' &&
      t(whyUnchecked(checks) === 'impossible-result' ? 'verifierImpossibleText' : doubt),
    whyUnchecked(checks) === 'impossible-result' && isListOrPay(form.game) && t('verifierOrMultiplier'),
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
    isWrong && !cost && !isRange && rule.payout && t('verifierAskCost'),
    status === 'seed-mismatch' && !diagnosis && !slip && t('verifierSeedMismatchText'),
    isWrong &&
      t(mostMatch ? 'verifierOthersMatch' : hasHash ? 'verifierNoCause' : 'verifierNoCauseWithoutHash'),
    isWrong && !isRange && needsNonce(rules, form.game) && t('verifierTryRange'),
    status === 'outcome-mismatch' && restsOnPrizes && t('verifierBorrowedPrizes'),
    compared && !rule.confirmed && t('verifierUnconfirmed', rules.name),
  ];
}

function LikelyCause({ form, assessment: { diagnosis, slip }, change }: Props): ComponentChildren {
  const likely = diagnosis
    ? { cause: diagnosis.cause, text: describeCause(diagnosis), correction: correctionFor(diagnosis, form) }
    : slip;
  return likely && <CauseAndCorrection {...likely} change={change} />;
}

interface CauseProps extends Pick<Props, 'change'> {
  cause: string;
  text: string;
  correction?: Correction | undefined;
}

export function CauseAndCorrection({ cause, text, correction, change }: CauseProps) {
  return (
    <>
      <p data-cause={cause}>
        <strong>{t('verifierLikelyCause')}</strong> {text}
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
  const { status, verdict, cost, isTried } = assessment;
  const answer = useRef<HTMLDivElement>(null);
  const [tone, title] = [toneOf(assessment), titleOf(assessment)];
  return (
    <div class="verifier-answer" data-status={status} data-verdict={verdict} ref={answer}>
      <Notice tone={tone} title={title} large live>
        <LikelyCause {...props} />
        {sentencesOf(form, assessment).map((sentence) => sentence && <p key={sentence}>{sentence}</p>)}
        {isTried && <MethodSearch form={form} assessment={assessment} />}
        {cost && <p class="notice-lead">{costText(cost)}</p>}
      </Notice>
      {(verdict ?? assessment.slip ?? assessment.diagnosis) && (
        <AnswerBar answer={answer} tone={tone} title={title} />
      )}
    </div>
  );
}

/** The answer where a paste named a game that we have no rule for. */
export function UnknownGame({ form }: { form: Form }) {
  return (
    <div class="verifier-answer" data-status="unknown-game" data-verdict="unchecked">
      <Notice
        tone="incomplete"
        title={t('verifierUnknownGame', gameName(form.game), siteOf(form).name)}
        large
        live
      >
        <p>
          {UNCHECKED_GAMES[form.site] === form.game
            ? t('crashNoMethod', siteOf(form).name)
            : t('verifierUnknownGameText')}
        </p>
      </Notice>
    </div>
  );
}
