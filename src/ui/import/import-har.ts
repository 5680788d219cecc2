import { noPlayIn, playedIn, replayHar } from '../../formats/har/sessions.ts';
import type { OnProgress } from '../../formats/session-file.ts';
import { type OwnPlay, type StagedHar, stageHar } from '../../formats/staging/stage-har.ts';
import type { Bytes } from '../../formats/text.ts';
import type { Staged } from '../../platform/messages.ts';
import { readSiteAccess } from '../../platform/site-access.ts';
import { findBets } from '../../store/bets.ts';
import { getSession } from '../../store/read.ts';
import type { Session } from '../../store/session.ts';

/** Rounds from a CSV or an archive show less than a HAR does, so they do not stand for it. */
const recordedRounds = ({ evidence, report }: Session): number =>
  evidence || !report ? 0 : report.rounds - report.imported;

const OWN_PLAY: OwnPlay = {
  async sessionsOfBets(site, ids) {
    const own = (await findBets(ids)).filter(
      ({ session }) => session.site === site && recordedRounds(session) > 0,
    );
    return new Map(own.map(({ id, session }) => [id, session.key]));
  },
  async roundsIn(key) {
    const session = await getSession(key);
    return session ? recordedRounds(session) : 0;
  },
};

export async function importHar(
  bytes: Bytes,
  stage: (parts: Staged[]) => Promise<void>,
  onProgress: OnProgress,
): Promise<{ rounds: number; sessions: StagedHar[] }> {
  const mirrors = (await readSiteAccess()).filter((added) => added.kind === 'mirror');
  const mirrorOf = (origin: string) => mirrors.find((mirror) => mirror.origin === origin)?.site;
  const har = await replayHar(bytes, { mirrorOf, onProgress });
  const rounds = playedIn(har).reduce((sum, { result }) => sum + result.report.rounds, 0);
  if (rounds === 0) throw noPlayIn(har);
  return { rounds, sessions: await stageHar(har, OWN_PLAY, stage) };
}
