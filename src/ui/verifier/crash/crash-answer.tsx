import { useRef } from 'preact/hooks';
import type { CrashRule } from '../../../core/chains/crash-rule.ts';
import { UNCHECKED_REASONS } from '../../../core/verdict.ts';
import { costText } from '../../../words/cost.ts';
import { payoutDetail } from '../../../words/figures.ts';
import { t } from '../../../words/t.ts';
import { describeUnchecked } from '../../../words/unchecked.ts';
import { withSittingVoice } from '../../../words/voice.ts';
import { Notice, type Tone } from '../../shared/notice.tsx';
import { CauseAndCorrection } from '../answer.tsx';
import { AnswerBar } from '../answer-bar.tsx';
import { type Change, type Form, siteOf } from '../form.ts';
import type { CrashAssessment } from './assess-crash.ts';

interface Props {
  form: Form;
  rule: CrashRule;
  assessment: CrashAssessment;
  change: Change;
}

type Words = [Tone, title: string, ...sentences: (string | false | undefined)[]];

const NEEDS = { chain: 'crashNeedsHash', beacon: 'crashNeedsBeacon', players: 'crashNeedsPlayers' } as const;

function matchWords({ form, rule, assessment: { answers, round } }: Props): Words {
  const { kind } = rule.crash;
  if (!rule.confirmed) return ['incomplete', t('crashFitsUnconfirmed')];
  if (answers.beacon === 'unsigned')
    return ['warning', t('findingBeaconUnsigned'), t('findingBeaconUnsignedWhy')];
  if (kind !== 'chain')
    return [
      'match',
      t('verifierMatch'),
      t(round.serverSeedHash ? 'verifierMatchText' : 'verifierMatchWithoutHash'),
    ];
  if (answers.end === 'missed')
    return ['warning', t('crashOffChain'), t('crashOffChainText', siteOf(form).name)];
  return answers.end === 'reached'
    ? ['match', t('verifierMatch'), t('crashMatchAnchored')]
    : ['match', t('crashResultMatches'), t('crashMatchAlone')];
}

function uncheckedWords({ rule, assessment: { check, round } }: Props): Words {
  const reason = UNCHECKED_REASONS.find((each) => each === check.state);
  if (!rule.confirmed) return ['incomplete', t('crashFailsUnconfirmed')];
  if (check.state === 'salt-unknown' && !check.dealt)
    return ['incomplete', t('crashNoSalt'), t('crashNoSaltText')];
  if (check.state === 'salt-unknown')
    return [
      'incomplete',
      t('crashSaltInDoubt'),
      t(round.params.salt ? 'crashOwnSaltText' : 'crashStaleSaltText'),
    ];
  const { headline, next } = describeUnchecked(reason ?? 'method-unconfirmed');
  return ['incomplete', headline, next];
}

function mismatchWords({ rule, assessment: { accuses, answers, likely, cost, isSaltFirm } }: Props): Words {
  if (!accuses) {
    const ofHash = answers.end === 'not-walked' ? 'crashAwaitsWalk' : 'crashMiscopied';
    return ['warning', t('verifierLikelySlip'), !likely && t(isSaltFirm ? ofHash : 'crashOwnSaltText')];
  }
  const text = t(answers.end === 'reached' ? 'crashMismatchAnchored' : 'crashMismatchText');
  return ['mismatch', t('verifierOutcomeMismatch'), text, !cost && rule.payout && t('verifierAskCost')];
}

function wordsOf(props: Props): Words {
  const { status, slips, accuses } = props.assessment;
  switch (status) {
    case 'needs-input':
      return ['info', t('verifierNeedsInput'), t(NEEDS[props.rule.crash.kind])];
    case 'needs-mending':
      return ['info', t('verifierNeedsMending'), Object.values(slips)[0]];
    case 'waiting':
      return ['waiting', t('verifierWaiting'), t('crashSeedWaiting')];
    case 'dealt':
      return ['info', t('verifierDealt'), t('verifierDealtText')];
    case 'seed-mismatch':
      return ['warning', t('verifierSeedMismatch'), t('crashSeedMismatchText')];
    case 'chain-broken':
      return ['warning', t('crashNotLinked'), t('crashNotLinkedText')];
    case 'payout-mismatch':
      return accuses ? ['mismatch', t('verifierPayoutMismatch')] : mismatchWords(props);
    case 'outcome-mismatch':
      return mismatchWords(props);
    case 'unchecked':
      return uncheckedWords(props);
    case 'match':
      return matchWords(props);
  }
}

function payoutText({ form, assessment: { status, check, accuses } }: Props): string | false | undefined {
  const { payout } = check;
  if (accuses) return payout.status === 'short' && status === 'payout-mismatch' && payoutDetail(payout);
  if (status !== 'match') return false;
  if (payout.status === 'not-checked') return form.payout.trim() !== '' && t('verifierPayoutUnchecked');
  return payout.status === 'match' ? t('verifierPayoutMatches') : payoutDetail(payout);
}

export function CrashAnswer(props: Props) {
  const { form, rule, assessment, change } = props;
  const { status, verdict, likely, cost } = assessment;
  const answer = useRef<HTMLDivElement>(null);
  const [tone, title, ...sentences] = wordsOf(props);
  const sitting = rule.crash.kind === 'chain' ? ({ commits: 'chain' } as const) : undefined;
  const unconfirmed = !rule.confirmed && t('crashUnconfirmed', siteOf(form).name);
  return (
    <div class="verifier-answer" data-status={status} data-verdict={verdict} ref={answer}>
      <Notice tone={tone} title={title} large live>
        {likely && <CauseAndCorrection {...likely} change={change} />}
        {[...sentences, !cost && payoutText(props), unconfirmed].map(
          (text) => text && <p key={text}>{text}</p>,
        )}
        {cost && <p class="notice-lead">{withSittingVoice(sitting, () => costText(cost))}</p>}
      </Notice>
      {verdict && <AnswerBar answer={answer} tone={tone} title={title} />}
    </div>
  );
}
