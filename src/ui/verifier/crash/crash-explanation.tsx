import type { CrashRule } from '../../../core/chains/crash-rule.ts';
import { explainRound } from '../../../core/explain-round.ts';
import type { SiteRules } from '../../../core/rules.ts';
import { t } from '../../../words/t.ts';
import { Section } from '../../shared/section.tsx';
import { Working } from '../../shared/working.tsx';
import { ProgramCard } from '../program-card.tsx';
import type { CrashAssessment } from './assess-crash.ts';

interface Props {
  rules: SiteRules;
  rule: CrashRule;
  assessment: CrashAssessment;
  isWhole: boolean;
}

function CrashWorking({ rules, assessment: { round, answers } }: Props) {
  const { hash, working } = explainRound(rules, round, answers);
  if (!working) return null;
  const { site, game, serverSeed = '', serverSeedHash, outcome } = round;
  // The salt that the answer came from, which may have taken a walk to find.
  const params = { ...round.params, ...(answers.link !== 'no-chain' && { salt: answers.result.salt }) };
  const seeds = { serverSeed, clientSeed: '', nonce: 0 };
  return (
    <>
      <Section title={t('workingTitle')}>
        <Working game={game} hash={hash} working={working} />
      </Section>
      <ProgramCard
        round={{ site, game, seeds, params, round: answers.round, shown: outcome, hash: serverSeedHash }}
      />
    </>
  );
}

export function CrashExplanation(props: Props) {
  return (
    <>
      {props.isWhole && <CrashWorking {...props} />}
      <Meaning {...props} />
    </>
  );
}

function Meaning({ rule }: Props) {
  const limits = [
    rule.crash.kind === 'chain'
      ? (['crashLimitForwards', 'crashLimitForwardsText'] as const)
      : (['verifierLimitHash', 'verifierLimitHashText'] as const),
    ['crashLimitPast', 'crashLimitPastText'] as const,
  ];
  return (
    <Section title={t('verifierMeaning')}>
      <p>{t(rule.crash.kind === 'chain' ? 'crashMeaningText' : 'verifierMeaningText')}</p>
      <ul class="stack tight">
        {limits.map(([lead, text]) => (
          <li key={lead}>
            <strong>{t(lead)}</strong> {t(text)}
          </li>
        ))}
      </ul>
    </Section>
  );
}
