import type { TrustReport } from '../core/audit/report.ts';
import { formatUtc } from './format.ts';
import { gameName } from './names.ts';
import { joinSentences } from './sentences.ts';
import { t } from './t.ts';

/** What a method that no published round confirms rests on: "The Dice method fits 5 recorded rounds…" */
export function trustText(trust: readonly TrustReport[] = [], formatTime = formatUtc): string {
  return joinSentences(
    trust.map(({ game, fitting, rounds, from }) =>
      t(
        fitting === rounds ? 'trustRestsOn' : 'trustRestsOnSome',
        gameName(game),
        fitting,
        formatTime(from),
        rounds,
      ),
    ),
  );
}
