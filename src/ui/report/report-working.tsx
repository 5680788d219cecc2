import { asStated } from '../../core/audit/audited-round.ts';
import { crashRuleOf } from '../../core/chains/crash-rule.ts';
import { chainsOf, stepOf } from '../../core/chains/known-links.ts';
import { dealtFrom } from '../../core/check-round.ts';
import { explainHash, explainRound } from '../../core/explain-round.ts';
import { stepsPlayed } from '../../core/payouts/ladder.ts';
import { findingOf } from '../../core/verdict.ts';
import { recheckProgram } from '../../formats/recheck/program.ts';
import { t } from '../../words/t.ts';
import { rulesOf } from '../sessions/rules.ts';
import { LadderTable } from '../shared/ladder-table.tsx';
import { Section } from '../shared/section.tsx';
import { Working } from '../shared/working.tsx';
import { type Case, presentedSeed, recompute } from './case.ts';
import { exportName } from './export-name.ts';
import { hashProgram } from './hash-program.ts';
import { linkProgram } from './link-program.ts';

/** The steps from the seeds to the first drawn round, and two ways to check that do not trust this page. */
export function ReportWorking({ subject }: { subject: Case }) {
  return (
    <>
      <LinkWorking subject={subject} />
      <RoundWorking subject={subject} />
      <Section title={t('reportCommandTitle')}>
        <p>{t('reportCommandIntro')}</p>
        <pre>fair-witness verify {exportName(subject, 'evidence.json')}</pre>
      </Section>
    </>
  );
}

function LinkWorking({ subject }: { subject: Case }) {
  const broken = findingOf(subject.report.findings, 'chain-broken')?.data;
  if (!broken) return null;
  const rule = crashRuleOf(rulesOf(subject), broken.game);
  const step = rule ? stepOf(rule, chainsOf(rule, { round: broken.number, params: {} }).at(-1)) : 'text';
  return <Program title={t('sittingLinkProgram')} program={linkProgram(broken, step)} />;
}

function RoundWorking({ subject }: { subject: Case }) {
  const rules = rulesOf(subject);
  const [audited] = subject.rounds;
  if (!rules) return null;
  const stated = audited && asStated(subject.site, audited);
  const { hash, working, ladder = [] } = stated ? explainRound(rules, stated) : {};
  const seeds = stated && dealtFrom(rules, stated, recompute(subject, audited)).seeds;
  const judged = audited?.state === 'match' || audited?.state === 'mismatch' || audited?.shortPaid;
  if (!stated || !judged) return <HashWorking subject={subject} />;

  const { game, params, outcome: shown, serverSeedHash } = stated;
  const { site } = subject;
  const round = {
    site,
    rules,
    game,
    params,
    shown,
    hash: serverSeedHash,
    round: stated.round,
  };
  const program = seeds && recheckProgram('python', { ...round, seeds });
  const played = ladder.slice(0, stepsPlayed(rules.games[game], stated));
  const number = audited.index + 1;
  return (
    <>
      {(working || played.length > 0) && (
        <Section title={t('reportWorkingTitle', number)}>
          {working && <Working game={game} hash={hash} working={working} />}
          {audited.shortPaid && played.length > 0 && <LadderTable steps={played} />}
        </Section>
      )}
      {program && <Program title={t('reportProgramTitle', number)} program={program} />}
    </>
  );
}

/** Where no round was judged, as when the seed does not fit, the hash is all the working there is. */
function HashWorking({ subject }: { subject: Case }) {
  const rules = rulesOf(subject);
  const { serverSeed, hash } = presentedSeed(subject);
  if (!rules || serverSeed === undefined) return null;
  const check = explainHash(rules, serverSeed, hash);
  return (
    <>
      <Section title={t('reportHashWorkingTitle')}>
        <Working hash={check} />
      </Section>
      <Program title={t('reportHashProgramTitle')} program={hashProgram(check, serverSeed)} />
    </>
  );
}

function Program({ title, program }: { title: string; program: string }) {
  return (
    <Section title={title}>
      <p>{t('reportProgramIntro')}</p>
      <pre data-program="python">{program}</pre>
    </Section>
  );
}
