import { groupBy } from '../group-by.ts';
import { hashInName, nameAfter } from '../journal/names.ts';
import type { Run } from '../journal/outline-contents.ts';
import { byTime, FRESH_FOR } from '../moment.ts';
import { NameGroups } from '../name-groups.ts';
import { mayBeOneAccount, type Observation } from '../observation.ts';
import { commitmentsOf } from '../schemes/commitment.ts';
import type { LiveSeedWatch, NamedSession, OpenPromise, Outliner, RunTraits, Seeding } from './seeding.ts';

export const LONGEST_PAUSE = 60 * 60_000;
/** An audit holds every bet's seeds and hashes them all again, so a session must not grow for ever. */
export const MAX_SESSION_BETS = 10_000;
/** A late reply has to find its promise, so a session ends only this many bets after the last that came out of turn. */
const CALM_BETS = 1000;
const MAX_TRAILS = 50;

/**
 * Each bet has its own server seed. The reply to one bet reveals its seed and promises the hash for the next, so a tab
 * leaves a trail: promise A, bet with A's seed, promise B, bet with B's seed. A session is an unbroken trail.
 */
export const PER_BET: Seeding = {
  hasNonce: false,
  hasSeedPerRound: true,
  outliner: (commit) => new TrailOutliner(commit),
  sessionsOf,
  openPromiseIn,
  watchLiveSeeds: watchPromises,
};

/** How far one tab's trail for one game has come. */
interface PromiseTrail {
  account?: string;
  scope?: string;
  recorder: string;
  session?: string;
  /** The hash for the next bet, and the one before it. */
  promised?: string;
  replaced?: string;
  promisedAt?: number;
  /** A bet has been made since that promise. */
  isSpent?: boolean;
  /** How far the session is towards its end. */
  links: number;
  usedAt: number;
}

class TrailOutliner implements Outliner {
  state: PromiseTrail[] = [];

  constructor(private readonly commit: (seed: string) => string[]) {}

  /** A bet's hash is its own, and names no pair. */
  namesOf(): undefined {
    return undefined;
  }

  traitsOf(item: Observation, where: { recorder: string; time: number; under?: string }): RunTraits {
    const trail = trailOf(this.state, item, where.recorder);
    const link = {
      unpromised: unpromised(trail, item, where.time, this.commit),
      account: trail.account,
      scope: item.scope,
    };
    return { ...link, session: follow(trail, item, where) ?? '' };
  }

  extend(run: Run, item: Observation, position: number, time: number): void {
    if (item.kind === 'round' && !item.continued) run.isSpent = true;
    if (item.kind !== 'pair') return;
    run.isSpent = undefined;
    run.promise = { position, hash: item.hash, time };
  }
}

/** `trails` has the one used last at its end. */
function trailOf(trails: PromiseTrail[], { account, scope }: Observation, recorder: string): PromiseTrail {
  const index = trails.findLastIndex(
    (trail) =>
      trail.recorder === recorder && trail.scope === scope && mayBeOneAccount(trail.account, account),
  );
  const [trail = { recorder, scope, links: 0, usedAt: 0 }] = index < 0 ? [] : trails.splice(index, 1);
  trail.account ??= account;
  if (trails.push(trail) > MAX_TRAILS) trails.shift();
  return trail;
}

/** For a bet that was not dealt from the trail's open promise: its hash, and since when that promise had stood. */
function unpromised(
  { promised, promisedAt = 0, isSpent }: PromiseTrail,
  item: Observation,
  time: number,
  commit: (seed: string) => string[],
): Run['unpromised'] {
  if (item.kind !== 'round' || item.continued) return undefined;
  const [hash] = item.serverSeed === undefined ? [item.hash] : commit(item.serverSeed);
  // A bet without a result may be another tab's, which the panel only tells of.
  if (hash === undefined || (hash === promised && item.outcome)) return undefined;
  return { hash, since: isSpent || promisedAt > time ? 0 : promisedAt };
}

/**
 * Takes the trail on, and names the observation's session. A broken link, an hour's pause or a full session starts a
 * new one, unless an older log says where it belongs. A stale reading belongs to none.
 */
function follow(
  trail: PromiseTrail,
  item: Observation,
  { recorder, time, under }: { recorder: string; time: number; under?: string },
): string | undefined {
  const idle = time - trail.usedAt;
  const start = (hash: string | undefined): void => {
    trail.session = hash ?? nameAfter(recorder, item.seq);
    trail.links = 0;
  };
  trail.usedAt = time;
  if (item.kind === 'pair') {
    // The panel goes on showing the spent hash for a moment.
    if (item.hash === trail.replaced || (item.hash === trail.promised && trail.isSpent)) return under;
    const isNew = item.hash !== trail.promised;
    const isOver = isNew && (!trail.isSpent || trail.links >= MAX_SESSION_BETS);
    if (!trail.session || isOver || idle > LONGEST_PAUSE) start(item.hash);
    if (isNew) Object.assign(trail, { replaced: trail.promised, promisedAt: time });
    trail.promised = item.hash;
    trail.isSpent = false;
  } else if (item.kind === 'round' && !item.continued) {
    const promised = trail.isSpent ? undefined : trail.promised;
    const isPlayedElsewhere = item.hash !== undefined && item.hash !== promised && idle > FRESH_FOR;
    if (!trail.session || isPlayedElsewhere) start(item.hash);
    else if (idle > LONGEST_PAUSE) start(promised);
    const isInTurn = (item.hash ?? promised) === promised;
    trail.links = isInTurn ? trail.links + 1 : Math.min(trail.links + 1, MAX_SESSION_BETS - CALM_BETS);
    trail.isSpent = true;
  }
  trail.session = under ?? trail.session ?? nameAfter(recorder, item.seq);
  return trail.session;
}

function sessionsOf(runs: readonly Run[]): (run: Run) => NamedSession {
  const trails = joinedTrails(runs.filter(({ session }) => session).sort((a, b) => byTime(a.ended, b.ended)));
  const promises = new Map(
    runs.flatMap(({ promise }) => (promise ? [[promise.hash, promise] as const] : [])),
  );
  return ({ session = '', ended }) => {
    const name = trails.of(session);
    // After an hour's pause a session starts with the promise that the last one ended on.
    return { name, promise: promises.get(name), openUntil: ended.time + LONGEST_PAUSE };
  };
}

/**
 * Each tab's trail is followed alone. This joins a piece to the one that made the
 * promise which it starts with, or which one of its bets was dealt from. Two accounts share no promise, so they stay
 * apart. `runs` are in the order of time, and a joined session has the name of its first piece.
 */
function joinedTrails(runs: readonly Run[]): NameGroups {
  const sessions = new NameGroups();
  const recorded = runs.filter(({ isImported }) => !isImported).sort((a, b) => a.began.time - b.began.time);
  const promising = groupBy(recorded, ({ promise }) => promise?.hash);
  const begun = new Set<string>();
  const latest = new Map<string | undefined, Run>();
  for (const { session = '' } of recorded) sessions.of(session);
  for (const run of recorded) {
    const { session = '', recorder, scope, account, began, unpromised, under } = run;
    const [isFirst, before] = [!begun.has(session), latest.get(scope)];
    begun.add(session);
    latest.set(scope, run);
    // An older log has said where its sessions end.
    if (under !== undefined) continue;
    for (const { hash, since } of [
      ...(isFirst ? [{ hash: session, since: 0 }] : []),
      ...(unpromised ? [unpromised] : []),
    ]) {
      for (const { session: other = '', promise } of promising.get(hash) ?? []) {
        // A promise older than the tab's own would give the casino two seeds to choose from.
        const isLink =
          promise && promise.time >= since && Math.abs(promise.time - began.time) < LONGEST_PAUSE;
        if (isLink) sessions.join(other, session);
      }
    }
    // A new tab that has shown no hash, or that shows the next one after another's last bet, carries on from that.
    const follows =
      isFirst && before && before.recorder !== recorder && (before.isSpent || !hashInName(session));
    const isSameAccount = mayBeOneAccount(before?.account, account);
    if (follows && isSameAccount && began.time - before.ended.time < LONGEST_PAUSE)
      sessions.join(before.session ?? '', session);
  }
  return sessions;
}

/** The last promise of any tab that no bet has spent, and the lost bets since. */
function openPromiseIn(runs: readonly Run[]): OpenPromise | undefined {
  const inOrder = runs.filter(({ isImported }) => !isImported).sort((a, b) => byTime(a.ended, b.ended));
  // A reply that was overtaken brings a promise after the bet that spent it.
  const spent = new Set(inOrder.map(({ unpromised }) => unpromised?.hash));
  const index = inOrder.findLastIndex(
    ({ promise, isSpent }) => isSpent || (promise && !spent.has(promise.hash)),
  );
  const { promise, isSpent, to = 0 } = inOrder[index] ?? {};
  if (!promise || isSpent) return undefined;
  const later = inOrder.slice(index + 1).flatMap((run) => {
    const from = run.promise ? run.promise.position + 1 : run.from;
    return from < run.to && (run.promise || run.bets === 0) ? { from, to: run.to } : [];
  });
  return { since: promise.time, ranges: [{ from: promise.position, to }, ...later] };
}

/** Only the seed that was promised last is live, and only until its bet has been played. */
function watchPromises(): LiveSeedWatch {
  let promised: string | undefined;
  return {
    // A seed that comes with its bet is spent.
    mayBeLive: ({ kind }) => kind === 'reveal',
    follow(item) {
      if (item.kind === 'pair') promised = item.hash;
      else if (item.kind === 'round' && !item.open && (item.hash ?? promised) === promised)
        promised = undefined;
    },
    isLive: ({ serverSeed }) => commitmentsOf(serverSeed).some((hash) => hash === promised),
  };
}
