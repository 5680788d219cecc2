import type { SessionReport } from '../core/audit/report.ts';
import type { SittingReport } from '../core/audit/sitting/report.ts';
import { beaconTime } from '../core/chains/beacon.ts';
import type { CrashAnswers } from '../core/chains/judge.ts';
import type { CrashSource } from '../core/chains/source.ts';
import { addToSummary, type CrashSummary, type ResultAnswer } from '../core/chains/stated.ts';
import type { Params } from '../core/play.ts';
import { findingOf } from '../core/verdict.ts';
import { pascalCase } from '../words/keys.ts';
import { wrap } from './layout.ts';
import { lookUp, say } from './words.ts';

const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

const QUESTIONS = ['results', 'links', 'ends', 'beacons'] as const;

/** A line for each answer that any round got. Where all got the same, it needs no count. */
export function crashLines(summary: CrashSummary | undefined): string[] {
  return QUESTIONS.flatMap((question) => {
    const counts = Object.entries(summary?.[question] ?? {}).filter(([answer]) => answer !== 'no-chain');
    const all = Object.values(summary?.results ?? {}).reduce((sum, count) => sum + count, 0);
    if (counts.length === 0) return [];
    const answers = counts.map(([answer, count]) => {
      const text = lookUp(`cliCrash${pascalCase(question)}${pascalCase(answer)}`);
      return count === all ? text : say('cliCrashFor', count, text);
    });
    return wrap(`${lookUp(`cliCrash${pascalCase(question)}`)} ${capitalised(answers.join('; '))}.`);
  });
}

/** The three answers about a recorded sitting. */
export interface SittingAnswers
  extends Pick<SittingReport, 'commits' | 'links' | 'end' | 'salt' | 'awaitsHash'> {
  result: ResultAnswer;
}

export function sittingAnswers({ sitting, findings, counts }: SessionReport): SittingAnswers[] {
  if (!sitting) return [];
  const { commits, links, end, salt, awaitsHash } = sitting;
  const isWhole = counts.waiting + counts.unchecked === 0;
  const result = findingOf(findings, 'outcome-mismatch') ? 'differs' : isWhole ? 'follows' : 'not-checked';
  return [{ commits, result, links, end, salt, awaitsHash }];
}

export function sittingLines({ result, links, end }: SittingAnswers): string[] {
  const link = links.broken > 0 ? 'broken' : links.held > 0 ? 'linked' : links.gaps > 0 ? 'unknown' : 'alone';
  const ending = end === 'waiting' || end === 'walking' ? 'not-walked' : end;
  return crashLines({
    results: { [result]: 1 },
    links: ending ? { [link]: 1 } : {},
    ends: ending ? { [ending]: 1 } : {},
    beacons: {},
  });
}

/** The answers about one round, and what they rest on. */
export function answerLines(answers: CrashAnswers, { drandRound }: Params): string[] {
  const { result, publishedEnd, round, beacon } = answers;
  const facts = [
    !beacon &&
      result.saltFrom &&
      result.salt &&
      lookUp(`cliCrashSalt${pascalCase(result.saltFrom)}`, result.salt),
    publishedEnd && say('cliCrashEndIs', publishedEnd.hash),
    round !== undefined && say('cliCrashNumber', round),
    beacon &&
      drandRound &&
      drandRound < 1e9 &&
      say('cliCrashBeaconTime', drandRound, new Date(beaconTime(drandRound)).toISOString()),
  ];
  return [
    ...crashLines(addToSummary(undefined, answers)),
    ...facts.flatMap((fact) => (fact ? wrap(fact) : [])),
  ];
}

/** What `{server}` and `{client}` stand for in a crash method. */
export function sourceLines({ kind, chains }: CrashSource): string[] {
  const steps = new Set(chains.length > 0 ? chains.map(({ step }) => step) : ['text']);
  return wrap(lookUp(`cliCrashFrom${pascalCase(kind)}`, [...steps].join(say('cliOr'))) ?? '');
}
