import { shortOddsByCode } from '../../../core/short-odds.ts';
import type { Session } from '../../../store/session.ts';
import { gapCostText, gapText } from '../../../words/returns.ts';
import { joinSentences } from '../../../words/sentences.ts';
import { t } from '../../../words/t.ts';
import { mismatchesIn } from './status-words.ts';

const CLAIMS = { 'return-below-claim': 'oddsLetterBelow', 'edge-every-step': 'oddsLetterEveryStep' } as const;

/** What a letter says and asks of short odds. Their cost is an average, so it is never part of the sum that is owed. */
export function oddsParagraphs(sessions: Session[]): string[] {
  const claims = shortOddsByCode(sessions.flatMap(({ report }) => report?.findings ?? [])).map((alike) =>
    joinSentences([t(CLAIMS[alike[0].code]), gapText(...alike), gapCostText(...alike)]),
  );
  if (claims.length === 0) return [];
  const hasSeveralSums = claims.length > 1 || mismatchesIn(sessions).length > 0;
  return [...claims, joinSentences([hasSeveralSums && t('oddsLetterOverlap'), t('oddsLetterAsk')])];
}
