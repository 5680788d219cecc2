import { useState } from 'preact/hooks';
import { send } from '../../platform/send.ts';
import { allSessions, getSession } from '../../store/read.ts';
import { isListed, type Session } from '../../store/session.ts';
import { formatDate, formatNumber, shorten } from '../../words/format.ts';
import { plural, t } from '../../words/t.ts';
import { seedingAt, siteName } from '../sessions/facts.ts';
import { sessionLink } from '../sessions/links.ts';
import { onSessionsChange } from '../sessions/live.ts';
import { CopyButton } from '../shared/copy.tsx';
import { Table } from '../shared/table.tsx';
import { useAction } from '../shared/use-action.tsx';
import { useLive } from '../shared/use-live.ts';
import { SeedsForm } from './seeds-form.tsx';

const MAX_SHOWN = 100;
const SEEDS_A_MESSAGE = 5000;

async function waitingSessions(): Promise<Session[]> {
  const waits = (session: Session) => {
    const { site, hash, report } = session;
    const lacksSeed = seedingAt(site, report).hasSeedPerRound
      ? report?.counts.waiting
      : !report?.serverSeed && !report?.seedLive;
    return hash !== undefined && isListed(session) && Boolean(lacksSeed);
  };
  return (await allSessions())
    .filter(waits)
    .sort((a, b) => (b.report?.lastAt ?? 0) - (a.report?.lastAt ?? 0));
}

async function pasteSeeds(seeds: string[]): Promise<string> {
  let fitted = 0;
  for (let at = 0; at < seeds.length; at += SEEDS_A_MESSAGE) {
    fitted += (await send('paste-seeds', { seeds: seeds.slice(at, at + SEEDS_A_MESSAGE) })).fitted;
  }
  if (fitted > 0) return plural('importSeedsFit', fitted);
  return t((await getSession(seeds[0] ?? '')) ? 'importSeedsAreHashes' : 'importSeedsNoFit');
}

function HashTable({ sessions }: { sessions: Session[] }) {
  return (
    <Table
      label={t('importWaitingTable')}
      class="import-waiting"
      headings={['commonServerSeedHash', 'commonSite', 'importLastPlayed', { figures: 'importRoundsColumn' }]}
    >
      {sessions.map(({ key, site, hash = '', report }) => (
        <tr key={key} data-waiting={hash}>
          <td>
            <a class="mono" href={sessionLink({ key })}>
              {shorten(hash)}
            </a>
            <CopyButton text={hash} subject={shorten(hash)} />
          </td>
          <td>{siteName(site)}</td>
          <td>{report && formatDate(report.lastAt)}</td>
          <td class="number">{formatNumber(report?.rounds ?? 0)}</td>
        </tr>
      ))}
    </Table>
  );
}

export function WaitingSeeds() {
  const { value: sessions, error } = useLive(waitingSessions, [], onSessionsChange);
  const { run, failure } = useAction();
  const [answer, setAnswer] = useState<string>();
  const check = (seeds: string[]) => run(async () => setAnswer(await pasteSeeds(seeds)));
  const waiting = sessions ?? [];
  return (
    <section class="card stack">
      <div class="row spread">
        <h2>{t('importWaiting')}</h2>
        {waiting.length > 1 && (
          <CopyButton text={waiting.map(({ hash }) => hash).join('\n')} label={t('importCopyHashes')} />
        )}
      </div>
      {error && <p role="alert">{error}</p>}
      {sessions && (
        <p class="muted">
          {waiting.length > 0 ? plural('importWaitingText', waiting.length) : t('importNoneWaiting')}
        </p>
      )}
      {waiting.length > 0 && <HashTable sessions={waiting.slice(0, MAX_SHOWN)} />}
      {waiting.length > MAX_SHOWN && <p class="muted">{plural('importMore', waiting.length - MAX_SHOWN)}</p>}
      {waiting.length > 0 && <SeedsForm onSeeds={check} onEdit={() => setAnswer(undefined)} />}
      <p class="import-status" role="status">
        {answer}
      </p>
      {failure}
    </section>
  );
}
