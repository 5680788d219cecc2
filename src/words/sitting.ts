import type { AuditedRound, SessionReport } from '../core/audit/report.ts';
import type { SittingReport } from '../core/audit/sitting/report.ts';
import { findingOf } from '../core/verdict.ts';
import { joinSentences } from './sentences.ts';
import { type MessageKey, plural, t } from './t.ts';

/** The second answer of a sitting on a chain: whether its rounds are linked. */
export function linksText({ links: { held, broken, gaps }, awaitsHash, walks }: SittingReport): string {
  if (held + broken === 0 && walks?.length) return t('crashNotWalked');
  if (held + broken === 0) return t(awaitsHash > 0 ? 'sittingNoHash' : 'sittingNoLinks');
  return joinSentences([
    broken > 0 && plural('sittingLinksBroken', broken),
    held > 0 && plural(broken > 0 ? 'sittingLinksOthers' : 'sittingLinksHeld', held),
    gaps > 0 && plural('sittingLinksGaps', gaps),
  ]);
}

/** A round keeps its own verdict where the chain breaks, so that has to be said beside it. */
export const isAtBreak = (report: SessionReport | undefined, { index }: AuditedRound): boolean =>
  findingOf(report?.findings ?? [], 'chain-broken')?.refs.some(({ round }) => round === index) ?? false;

const ENDS: Record<NonNullable<SittingReport['end']>, MessageKey> = {
  reached: 'sittingEndReached',
  missed: 'sittingEndMissed',
  unknown: 'sittingEndUnknown',
  waiting: 'sittingNoHash',
  walking: 'crashNotWalked',
};

/** The third answer: whether the chain leads to the end that the casino published. */
export const endText = ({ end = 'unknown', links }: SittingReport): string =>
  t(end === 'missed' && links.broken > 0 ? 'sittingEndPartlyMissed' : ENDS[end]);

/** What a bet's round was dealt from, as the casino's own verifier asks for it. */
export function sharedFacts({
  shared = {},
  serverSeed,
  hash,
}: AuditedRound): [label: string, value: string][] {
  const { number, salt, beacon, drandRound } = shared;
  const hasOwnSeed = hash !== undefined || beacon !== undefined;
  const facts: [MessageKey, string | number | undefined][] = [
    ['crashNumber', number],
    ['commonServerSeedHash', hash],
    [hasOwnSeed ? 'commonServerSeed' : 'sittingRoundHash', serverSeed],
    ['verifierSettingSalt', salt || undefined],
    ['verifierSettingDrandRound', drandRound],
    ['verifierSettingBeacon', beacon],
  ];
  return facts.flatMap(([label, value]) => (value === undefined ? [] : [[t(label), String(value)]]));
}
