import type { DerivedSession, DerivedSessions } from '../attribution/sessions.ts';
import { sliceOf } from '../attribution/slice.ts';
import { groupBy } from '../group-by.ts';
import { DAMAGED } from '../journal/names.ts';
import { offersIn } from '../journal/offers.ts';
import { isKind, type Note, type OutlineContents, type Run } from '../journal/outline-contents.ts';
import { firstWhere, rangeAt, rangeWith } from '../journal/ranges.ts';
import { gapStart } from '../moment.ts';
import { SHARED } from '../seedings/shared.ts';
import {
  LONGEST_ROUND,
  type Part,
  partWith,
  RUN_OF_RESULTS,
  type SharedRound,
  SharedRounds,
  seenTime,
  told,
} from './shared-rounds.ts';

/** The hashes from either side of a sitting that go with it. So many results show a salt to hold, with room to spare. */
const NEIGHBOURS = 12;
/** Of the hashes that the player supplied, the last few: some may have been slips. */
const SUPPLIED = 3;

interface Timed {
  time: number;
  round: SharedRound;
}

const between = (timed: Timed[], from: number, to: number, beyond = 0): SharedRound[] => {
  const indexOf = (time: number): number =>
    firstWhere(0, timed.length, (at) => (timed[at]?.time ?? 0) >= time);
  return timed.slice(Math.max(0, indexOf(from) - beyond), indexOf(to) + beyond).map(({ round }) => round);
};

/** The public rounds of one game, as a sitting looks them up. */
class GameRounds {
  private readonly seen: Timed[];
  private readonly hashed: Timed[];
  private readonly numbered: SharedRound[];
  private readonly next = new Map<SharedRound | undefined, SharedRound>();

  constructor(
    private readonly rounds: SharedRounds,
    recorded: SharedRound[],
  ) {
    const byTimeOf = (partOf: (round: SharedRound) => Part | undefined): Timed[] =>
      recorded
        .flatMap((round) => [partOf(round) ?? []].flat().map((part) => ({ time: seenTime(part), round })))
        .sort((a, b) => a.time - b.time);
    this.seen = byTimeOf(({ parts }) => parts[0]);
    this.hashed = byTimeOf((round) => partWith(round, 'revealed'));
    this.numbered = this.hashed
      .map(({ round }) => round)
      .filter(({ number }) => number !== undefined)
      .sort((a, b) => (a.number ?? 0) - (b.number ?? 0));
    for (const round of recorded) this.next.set(rounds.before(round), round);
  }

  /** What checks the bets of these runs, which were played from one time to another. */
  neededBy(runs: Run[], from: number, to: number): SharedRound[] {
    const own = runs.map(({ inRound }) => inRound && this.rounds.find(inRound.game, inRound));
    const recorded = runs.some(({ isImported }) => !isImported);
    const lacking = runs.filter((run, at) => run.isImported || told(own[at], 'revealed') === undefined);
    // A seed for each round checks no other, and shows no salt.
    const isChain = own.every((round) => told(round, 'commitment') === undefined);
    return [
      ...own.flatMap((round) => (round ? this.around(round) : [])),
      ...(recorded && isChain ? between(this.seen, from, to) : []),
      ...(recorded && isChain ? between(this.hashed, from, to, NEIGHBOURS) : []),
      ...(isChain && lacking.length > 0 ? this.laterThan(lacking, to) : []),
    ];
  }

  private around(round: SharedRound): SharedRound[] {
    const found: (SharedRound | undefined)[] = [round];
    for (let steps = 0; steps < RUN_OF_RESULTS; steps++) {
      const [first, last] = [found[0], found.at(-1)];
      found.unshift(first && this.rounds.before(first));
      found.push(last && this.next.get(last));
    }
    return found.filter((one) => one !== undefined);
  }

  private laterThan(runs: Run[], to: number): SharedRound[] {
    const { numbered, hashed } = this;
    const highest = runs.reduce((number, { inRound }) => Math.max(number, inRound?.number ?? -1), -1);
    const index = firstWhere(0, numbered.length, (at) => (numbered[at]?.number ?? 0) >= highest);
    const byNumber = highest < 0 ? undefined : numbered[index];
    // A file's times may be missing, so its rows take the last hash that was seen if none came after them.
    const byTime =
      hashed[firstWhere(0, hashed.length, (at) => (hashed[at]?.time ?? 0) >= to)] ?? hashed.at(-1);
    return [byNumber ?? byTime?.round ?? []].flat();
  }
}

/** Derives the sittings from a site's journal of shared rounds. Every bet is in exactly one. */
export function deriveSittings({ notes, runs }: OutlineContents): DerivedSessions {
  const rounds = new SharedRounds();
  const parts = notes.filter(isKind('shared-round'));
  const supplied = parts.filter(({ item }) => item.source === 'typed');
  for (const part of parts) if (part.item.source !== 'typed') rounds.add(part);
  const games = new Map(
    [...groupBy([...rounds.all], ({ game }) => game)].map(([game, own]) => [
      game,
      new GameRounds(rounds, own),
    ]),
  );
  const offersFor = offersIn(notes);
  const gaps = notes.filter(isKind('gap'));

  const sessions = [...runsBySitting(runs)].map(([name, all]): DerivedSession & { to: number } => {
    const own = all.filter(({ follows, recorder }) => follows === undefined && recorder !== DAMAGED);
    const recorded = own.filter(({ isImported }) => !isImported);
    const from = own.reduce((time, { began }) => Math.min(time, began.time), Number.POSITIVE_INFINITY);
    const to = own.reduce((time, { ended }) => Math.max(time, ended.time), 0) + LONGEST_ROUND;
    const needed = [...groupBy(own, ({ inRound }) => inRound?.game)].flatMap(
      ([game = '', ofGame]) => games.get(game)?.neededBy(ofGame, from, to) ?? [],
    );
    const facts = [
      ...[...new Set(needed)].flatMap(({ parts }) => parts),
      ...suppliedFor(name, own, supplied),
      ...(offersFor?.({ from, to: to - LONGEST_ROUND }) ?? []),
      ...gaps.filter((gap) => recorded.length > 0 && gap.time >= from && gapStart(gap) <= to),
    ];
    return {
      name,
      account: recorded.find(({ account }) => account !== undefined)?.account,
      slice: sliceOf({ here: [...all, ...facts.map(({ position }) => rangeAt(position))] }),
      revealed: false,
      isInUse: false,
      to: recorded.length > 0 ? to : 0,
    };
  });
  sessions.sort((a, b) => a.to - b.to);
  return { sessions, current: sessions.findLast(({ to }) => to > 0)?.name, openEnds: new Map() };
}

/** The hashes that the player gave for a sitting and, if it is imported, the last one that they had given before. */
function suppliedFor(name: string, [first]: Run[], supplied: Note<'shared-round'>[]): Note[] {
  const before = first?.isImported ? supplied.findLast(({ position }) => position < first.from) : undefined;
  return [...(before ? [before] : []), ...supplied.filter(({ under }) => under === name)].slice(-SUPPLIED);
}

/** A later word of a bet goes where the bet does, and what was lost goes with what came before it. */
function runsBySitting(runs: readonly Run[]): Map<string, Run[]> {
  const sittingOf = SHARED.sessionsOf(runs.filter(({ recorder }) => recorder !== DAMAGED));
  const names = new Map<Run | undefined, string>();
  for (const [index, run] of runs.entries()) {
    const { follows, recorder } = run;
    const leader = follows === undefined ? runs[index - 1] : rangeWith(runs, follows);
    const isLed = follows !== undefined || recorder === DAMAGED;
    names.set(run, isLed ? (names.get(leader) ?? '') : sittingOf(run).name);
  }
  const named = groupBy(runs, (run) => names.get(run) ?? '');
  named.delete('');
  return named;
}
