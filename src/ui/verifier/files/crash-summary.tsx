import type { CrashSummary } from '../../../core/chains/stated.ts';
import { joinSentences } from '../../../words/sentences.ts';
import { type MessageKey, type PluralKey, plural } from '../../../words/t.ts';
import { CheckRow, type Line } from '../../shared/check-row.tsx';
import type { Tone } from '../../shared/notice.tsx';

/** The gravest first, since the first that any round got gives the line its tone. */
type Answers<K extends keyof CrashSummary> = [answer: keyof CrashSummary[K], Tone, PluralKey][];

const ANSWERS: { [K in keyof CrashSummary]: Answers<K> } = {
  results: [
    ['differs', 'mismatch', 'crashFileDiffers'],
    ['not-checked', 'incomplete', 'crashFileUnchecked'],
    ['follows', 'match', 'crashFileFollows'],
  ],
  links: [
    ['broken', 'mismatch', 'crashFileBroken'],
    ['unknown', 'incomplete', 'crashFileUnknown'],
    ['not-walked', 'incomplete', 'crashFileNotWalked'],
    ['alone', 'incomplete', 'crashFileAlone'],
    ['linked', 'match', 'crashFileLinked'],
  ],
  ends: [
    ['missed', 'warning', 'crashFileMissed'],
    ['unknown', 'incomplete', 'crashFileUnknown'],
    ['not-walked', 'incomplete', 'crashFileNotWalked'],
    ['reached', 'match', 'crashFileReached'],
  ],
  beacons: [
    ['unsigned', 'warning', 'crashFileUnsigned'],
    ['not-verified', 'incomplete', 'crashFileUnchecked'],
    ['signed', 'match', 'crashFileSigned'],
  ],
};

const ROWS: [keyof CrashSummary, subject: string, name: MessageKey][] = [
  ['results', 'results', 'checkResults'],
  ['links', 'links', 'crashCheckLinks'],
  ['ends', 'end', 'crashCheckEnd'],
  ['beacons', 'beacon', 'crashCheckBeacon'],
];

function lineOf<K extends keyof CrashSummary>(summary: CrashSummary, question: K): Line | undefined {
  const answers: Answers<K> = ANSWERS[question];
  const given = answers.flatMap(([answer, tone, words]) => {
    const count = Number(summary[question][answer] ?? 0);
    return count > 0 ? { tone, text: plural(words, count) } : [];
  });
  return given[0] && { tone: given[0].tone, text: joinSentences(given.map(({ text }) => text)) };
}

/** The separate answers about a file's crash rounds. */
export function CrashChecks({ summary }: { summary: CrashSummary }) {
  return (
    <dl class="checks">
      {ROWS.map(([question, subject, name]) => {
        const line = lineOf(summary, question);
        return line && <CheckRow key={subject} subject={subject} name={name} line={line} />;
      })}
    </dl>
  );
}
