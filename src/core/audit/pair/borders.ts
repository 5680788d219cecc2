import { byTime, precedes } from '../../moment.ts';
import { spotsBetween } from '../blind-spots.ts';
import type { Hearing } from '../hearing.ts';
import { COUNTED, IMPORTED } from '../ledger.ts';
import type { Handover } from '../report.ts';
import { keepRounds } from '../timeline.ts';
import { guestsOf } from './other-tabs.ts';
import { closedAsPromised, type Story } from './story.ts';

/** Which rounds of a file were, or may have been, played under another pair. */
export interface Borders {
  /** The rounds that stay for now, in order. */
  kept: Uint32Array;
  /** By hash: rounds that the site itself puts under another pair, and those that follow them. */
  gone: Map<string, number[]>;
  /** The last of `kept`, which belong to `hash` unless they fit this pair's seed. */
  doubtful?: { hash: string; rounds: number[] };
}

export function drawBorders(hearing: Hearing, story: Story): Borders {
  const { hash, ledger, claims, rounds } = hearing;
  const named = (round: number): string | undefined => {
    const { hash: stated, serverSeed } = claims.terms(round);
    if (stated !== undefined || serverSeed === undefined) return stated;
    const hashes = hearing.commit(serverSeed);
    return hashes.find((one) => one === hash || one === story.promise?.item.nextHash) ?? hashes[0];
  };
  const lastOwn = hash === undefined ? -1 : rounds.findLastIndex((round) => named(round) === hash);

  const gone = new Map<string, number[]>();
  let other: number[] | undefined;
  let firstGone: { hash: string; round: number } | undefined;
  const kept = keepRounds(rounds, (round, index) => {
    if (ledger.has(round, IMPORTED)) return true;
    const claimed = named(round);
    if (claimed === hash && hash !== undefined) other = undefined;
    else if (claimed !== undefined) {
      if (isSwapped(hearing, story, { round, claimed, isFollowed: index < lastOwn })) return true;
      other = gone.get(claimed) ?? [];
      gone.set(claimed, other);
      firstGone ??= { hash: claimed, round };
    }
    other?.push(round);
    return !other;
  });
  const settled = lastOwn < 0 ? 0 : kept.indexOf(rounds[lastOwn] ?? 0) + 1;
  return { kept, gone, doubtful: doubtfulTail(hearing, story, kept.subarray(settled), firstGone) };
}

/** A bet under another hash is a swap if ours was in use before and after it. */
function isSwapped(
  { hash, ledger, claims, findings }: Hearing,
  story: Story,
  { round, claimed, isFollowed }: { round: number; claimed: string; isFollowed: boolean },
): boolean {
  const moment = ledger.moment(round);
  const before = story.readings.findLast((reading) => byTime(reading, moment) < 0);
  // A screen can go on showing our hash after a rotation elsewhere. It is stale if its count has not risen,
  // and without a count it may be if the other hash was to come next, or did.
  const isNext = claimed === before?.item.nextHash || claimed === story.successor?.item.hash;
  const uncounted = isNext ? [] : story.readings.filter(({ item }) => item.counter === undefined);
  const after = [...story.fresh, ...uncounted].find((reading) => precedes(moment, reading));
  const closing = closedAsPromised(story) && story.closing && precedes(moment, story.closing);
  if (!before || !(after || isFollowed || closing)) return false;
  if (mayBeAnotherAccount(story, ledger.terms.get(round)?.clientSeed)) return false;
  findings.add('seed-mismatch', { hash, serverSeed: claims.terms(round).serverSeed, seedHash: claimed }, [
    { position: claims.position(round), round },
    before,
    after ?? story.closing,
  ]);
  return true;
}

/** Where replies name no account, a bet with its own hash and its own client seed may be a second account's. */
function mayBeAnotherAccount({ readings }: Story, clientSeed: string | undefined): boolean {
  const shown = readings.flatMap(({ item }) => item.clientSeed ?? []);
  const isAnonymous = readings.every(({ item }) => item.account === undefined);
  return isAnonymous && clientSeed !== undefined && shown.length > 0 && !shown.includes(clientSeed);
}

function doubtfulTail(
  { hash, ledger, claims, rules }: Hearing,
  story: Story,
  tail: Uint32Array,
  firstGone?: { hash: string; round: number },
): Borders['doubtful'] {
  const { closing, successor, promise, reveal } = story;
  const lastReading = story.fresh.at(-1);
  const lastWhile = (isDoubtful: (round: number) => boolean, limit = tail.length): number[] => {
    const rounds: number[] = [];
    for (let index = tail.length - 1, counted = 0; index >= 0 && counted < limit; index--) {
      const round = tail[index] ?? 0;
      if (ledger.has(round, IMPORTED)) continue;
      if (!isDoubtful(round)) break;
      rounds.push(round);
      if (ledger.has(round, COUNTED)) counted++;
    }
    return rounds.reverse();
  };
  const isUnwitnessed = (round: number): boolean =>
    !lastReading || !precedes(ledger.moment(round), lastReading);

  if (firstGone) {
    const earlierBets = claims.nonce(firstGone.round) - Math.min(...(rules?.firstNonces ?? [0]));
    return {
      hash: firstGone.hash,
      rounds: lastWhile(isUnwitnessed, Number.isNaN(earlierBets) ? undefined : earlierBets),
    };
  }
  const next = closing?.item.hash ?? successor?.item.hash ?? promise?.item.nextHash;
  if (next === undefined) return undefined;
  if (closing) return { hash: next, rounds: lastWhile((round) => !precedes(ledger.moment(round), closing)) };
  if (successor) {
    // With no count of the new pair's bets, a failing round must not leave a pair that may have dealt it.
    const limit = successor.item.counter ?? (hash === undefined ? undefined : 0);
    return { hash: next, rounds: lastWhile(isUnwitnessed, limit) };
  }
  if (!reveal) return undefined;
  const isAfterReveal = (round: number): boolean => precedes(reveal.moment, ledger.moment(round));
  return { hash: next, rounds: lastWhile((round) => isUnwitnessed(round) && isAfterReveal(round)) };
}

/** The other pair's file needs each round's observations, and the promise that came before them. */
export function handoversOf(hearing: Hearing, story: Story, gone: Borders['gone']): Handover[] {
  const { ledger, claims } = hearing;
  return [...gone].flatMap(([hash, rounds]) => {
    if (rounds.length === 0) return [];
    const promise = story.readings.find(({ item }) => item.nextHash === hash);
    const positions = new Set(promise ? [promise.position] : []);
    if (story.opening && story.opening.item.hash === undefined && story.readings.length === 0) {
      for (const { position } of [...story.earlier, story.opening]) positions.add(position);
    }
    // The other audit must know which pair it replaced, and what we may have missed in between.
    const began = ledger.moment(rounds.reduce((one, other) => Math.min(one, other)));
    const replaced = story.readings.findLast((reading) => byTime(reading, began) < 0);
    if (replaced) {
      positions.add(replaced.position);
      for (const { entry } of spotsBetween(story.blindSpots, replaced, began)) positions.add(entry.position);
    }
    // What each document had shown tells the other audit whether it may be another account's.
    const shown = guestsOf(hearing, story);
    for (const reading of promise ? [] : story.readings.toReversed()) {
      if (reading.item.account === undefined) shown.set(reading.recorder, reading);
    }
    for (const round of rounds) {
      const reading = shown.get(ledger.recorders.get(round) ?? '');
      if (reading) positions.add(reading.position);
      positions.add(ledger.first.get(round)).add(ledger.last.get(round));
      for (const { position } of claims.details.get(round) ?? []) positions.add(position);
    }
    return { hash, positions: [...positions].sort((a, b) => a - b) };
  });
}
