import type { FindingCode, FindingData } from '../core/verdict.ts';
import { shorten } from './format.ts';
import type { Sentences } from './sentences.ts';
import type { MessageKey, PluralKey } from './t.ts';

/** Where a finding is told. */
export interface FindingContext {
  /** A terminal has room for a hash, and its reader may want to copy it. */
  wholeHashes?: boolean;
  /** The rounds come from a rounds file, a CSV or an archive, so nobody watched them being played. */
  stated?: boolean;
  /** How many rounds the session has, so that a finding about a few of them can say "1 of 100". */
  rounds?: number;
  /** Where it was played, so that an innocent cause that cannot apply is left out. Without it, all are told. */
  setting?: { isListed: boolean; isSeedPerBet: boolean; games: Record<string, number> };
}

/** A counted headline goes with the figures of one round, however many there are. */
export type Words = [
  headline: MessageKey | { counted: PluralKey } | { text: string },
  explanation: MessageKey | (MessageKey | false)[],
  next: MessageKey,
  ...detail: Sentences,
];

export const hash = (text: string | undefined, { wholeHashes }: FindingContext) =>
  text && (wholeHashes ? text : shorten(text));

/** How each of these findings is told. */
export type Tellers<Codes extends FindingCode> = {
  [C in Codes]: (data: FindingData[C], context: FindingContext, count: number) => Words;
};
