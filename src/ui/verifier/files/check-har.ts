import { disputedIndexes } from '../../../formats/disputed.ts';
import { originsIn } from '../../../formats/evidence/origins.ts';
import { noPlayIn, playedIn, replayHar } from '../../../formats/har/sessions.ts';
import { pickRounds } from '../../../formats/pick-rounds.ts';
import type { OnProgress } from '../../../formats/session-file.ts';
import type { Supplied } from '../../../formats/supplied.ts';
import type { Bytes } from '../../../formats/text.ts';
import { shorten } from '../../../words/format.ts';
import { t } from '../../../words/t.ts';
import { type Case, siteNameOf } from '../../report/case.ts';
import type { ShownRecord } from '../../report/evidence-summary.tsx';
import { gamesText } from '../../sessions/facts.ts';

const redacted = { betIds: false, amounts: false, liveSeeds: false, lostFindings: [] };

/** Each session of a HAR, to be shown as an evidence file is. Mismatches come first. */
export async function checkHar(bytes: Bytes, { serverSeeds }: Supplied, onProgress: OnProgress) {
  const har = await replayHar(bytes, { serverSeeds, onProgress });
  const checked: { heading: string; audited: ShownRecord; subject: Case }[] = [];
  for (const { site, hash, result, read } of playedIn(har)) {
    const rounds = await pickRounds(result, disputedIndexes(result), read());
    checked.push({
      heading: `${siteNameOf({ site })} · ${hash ? shorten(hash) : result.report.sitting ? gamesText(result.report) : t('harNoHash')}`,
      audited: { head: { redacted }, result, origins: await originsIn(read()) },
      subject: { site, hash, report: result.report, redacted, rounds, disputed: true },
    });
  }
  if (checked.length === 0) throw noPlayIn(har);
  const isMismatch = ({ subject }: (typeof checked)[number]) => Number(subject.report.verdict === 'mismatch');
  return checked.sort((a, b) => isMismatch(b) - isMismatch(a));
}
