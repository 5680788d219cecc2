import { biasOf } from '../../core/bias/bias-of.ts';
import { type StatedRound, seedsOf } from '../../core/check-round.ts';
import { explainRound } from '../../core/explain-round.ts';
import type { SiteRules } from '../../core/rules.ts';
import { type MessageKey, t } from '../../words/t.ts';
import { FindingCard } from '../shared/finding-card.tsx';
import { LadderTable } from '../shared/ladder-table.tsx';
import { Working } from '../shared/working.tsx';
import { ProgramCard } from './program-card.tsx';

const LIMITS: [lead: MessageKey, text: MessageKey][] = [
  ['verifierLimitTile', 'verifierLimitTileText'],
  ['verifierLimitDue', 'verifierLimitDueText'],
  ['verifierLimitCashOut', 'verifierLimitCashOutText'],
  ['verifierLimitHash', 'verifierLimitHashText'],
];

function Meaning({ bias }: { bias?: Record<string, string | number> | undefined }) {
  return (
    <section class="card stack">
      <h2>{t('verifierMeaning')}</h2>
      <p>{t('verifierMeaningText')}</p>
      <ul class="stack tight">
        {LIMITS.map(([lead, text]) => (
          <li key={lead}>
            <strong>{t(lead)}</strong> {t(text)}
          </li>
        ))}
      </ul>
      {bias && <FindingCard finding={{ code: 'biased-scheme', count: 1, data: bias, refs: [] }} />}
    </section>
  );
}

/** All that lies behind one round's verdict. */
export function Explanation({
  rules,
  round,
  isRange,
}: {
  rules: SiteRules;
  round: StatedRound;
  isRange: boolean;
}) {
  const { hash, working, ladder } = explainRound(rules, round);
  const seeds = seedsOf(rules, round);
  const { site, game, params, outcome: shown, serverSeedHash } = round;
  const rule = rules.games[game];
  return (
    <>
      {hash && (
        <section class="card stack">
          <h2>{t('workingTitle')}</h2>
          {isRange && working && <p class="muted">{t('verifierWorkingOfNonce', String(round.nonce))}</p>}
          <Working game={game} hash={hash} working={working} />
        </section>
      )}
      {seeds && working && <ProgramCard round={{ site, game, seeds, params, shown, hash: serverSeedHash }} />}
      <div class="columns wide verifier-notes">
        <Meaning bias={rule && biasOf(rule, game, params)} />
        {working && ladder.length > 0 && (
          <section class="card stack">
            <h2>{t('stepsTitle')}</h2>
            <div class="verifier-rounds">
              <LadderTable steps={ladder} />
            </div>
          </section>
        )}
      </div>
    </>
  );
}
