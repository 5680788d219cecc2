import { groupBy } from '../../core/group-by.ts';
import { allSessions } from '../../store/read.ts';
import { isListed, type Session } from '../../store/session.ts';
import { plural, t } from '../../words/t.ts';
import { gamesText, siteName } from '../sessions/facts.ts';
import { onSessionsChange } from '../sessions/live.ts';
import { SittingWalk } from '../sessions/sitting-walk.tsx';
import { SupplyHash, takesLaterHash } from '../sessions/supply-hash.tsx';
import { Section } from '../shared/section.tsx';
import { useLive } from '../shared/use-live.ts';

const chainName = ({ site, report }: Session): string =>
  `${siteName(site)} · ${report ? gamesText(report) : ''}`;

const isWalking = ({ report }: Session): boolean => Boolean(report?.sitting?.walks?.length);

async function waitingChains(): Promise<[string, Session[]][]> {
  const sessions = (await allSessions()).filter(
    (session) => isListed(session) && (takesLaterHash(session) || isWalking(session)),
  );
  return [...groupBy(sessions, chainName)];
}

function WaitingChain({ name, sessions }: { name: string; sessions: Session[] }) {
  const sittings = sessions.flatMap(({ report }) => report?.sitting ?? []);
  const bets = sittings.reduce((sum, { awaitsHash }) => sum + awaitsHash, 0);
  const walking = sessions.find(isWalking);
  const waiting = sessions.find(takesLaterHash);
  const isMissed = !walking && sittings.some(({ supplied }) => supplied);
  return (
    <div class="stack tight" data-awaiting-hash={bets}>
      <h3>{name}</h3>
      {bets > 0 && <p class="muted">{plural('sittingPasteHashText', bets)}</p>}
      {isMissed && <p role="status">{t('sittingSuppliedMissed')}</p>}
      {walking && <SittingWalk session={walking} />}
      {waiting && <SupplyHash session={waiting} />}
    </div>
  );
}

/** One later hash serves all of a site's waiting bets in a game, whichever sittings they are in. */
export function WaitingHashes() {
  const { value: chains = [] } = useLive(waitingChains, [], onSessionsChange);
  if (chains.length === 0) return null;
  return (
    <Section title={t('sittingWaitingBets')}>
      {chains.map(([name, sessions]) => (
        <WaitingChain key={name} name={name} sessions={sessions} />
      ))}
    </Section>
  );
}
