import { groupBy } from '../group-by.ts';
import { DAMAGED, hashInName } from '../journal/names.ts';
import { offersIn, timeSpanOf } from '../journal/offers.ts';
import {
  isKind,
  isSiteScheme,
  latestScheme,
  type Note,
  type OutlineContents,
} from '../journal/outline-contents.ts';
import { firstWhere, joined, type Range, rangeAt, rangeWith, without } from '../journal/ranges.ts';
import { isTrace, TRACES } from '../journal/traces.ts';
import { byTime, gapStart } from '../moment.ts';
import type { Placed } from '../observation.ts';
import { seedingOf } from '../seedings/catalogue.ts';
import type { Seeding } from '../seedings/seeding.ts';
import { type AccountClues, accountCluesOf, remainsOf } from './account-clues.ts';
import {
  type Attribution,
  type AttributionOptions,
  attribute,
  kindOf,
  type OpenEnds,
  type Share,
} from './attribute.ts';
import type { AttributionSteps } from './excerpt.ts';
import {
  earlySuspectsOf,
  firstBetsOf,
  latestReadings,
  type Neighbourhood,
  neighbourhoodsOf,
} from './neighbours.ts';
import { type Slice, sliceOf } from './slice.ts';

/** A session as the journal gives it: the bets placed with one pair, and the facts that their verdict rests on. */
export interface DerivedSession {
  name: string;
  hash?: string;
  account?: string;
  scope?: string;
  slice: Slice;
  /** Its seed is in the journal. */
  revealed: boolean;
  /** No later pair of its account has been seen. */
  isInUse: boolean;
  /** The bets with which its pair took over from another. */
  firstBets?: number[];
  /** Its bets that the next pair may have dealt before it was first shown. */
  earlySuspects?: number[];
  accountClues?: AccountClues;
  /** The part of its slice that it holds only so that a backup has what deletions left for others. */
  remains?: Range[];
}

export interface DerivedSessions {
  /** The newest last. */
  sessions: DerivedSession[];
  /** The name of the session that was used last. */
  current?: string;
  openEnds: OpenEnds;
}

interface SessionDraft extends Record<Placed, Range[]> {
  account?: string;
  scope?: string;
  hasBets: boolean;
  isInUse: boolean;
  lastAt: number;
  /** The time in which something unrecorded bears on it. */
  from: number;
  to: number;
}

class SessionDrafts extends Map<string, SessionDraft> {
  of(name: string): SessionDraft {
    const [from, to] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
    const draft = this.get(name) ?? {
      here: [],
      guest: [],
      elsewhere: [],
      suspect: [],
      hasBets: false,
      isInUse: false,
      lastAt: 0,
      from,
      to,
    };
    this.set(name, draft);
    return draft;
  }

  /** A note starts no session. */
  addNote(name: string | undefined, { position }: { position: number }): void {
    this.get(name ?? '')?.here.push(rangeAt(position));
  }
}

/** Derives a site's sessions from its journal. Every bet is in exactly one. */
export function* deriveSessions(
  contents: OutlineContents,
  options: AttributionOptions,
): AttributionSteps<DerivedSessions> {
  const attribution = yield* attribute(contents, options);
  const drafts = new SessionDrafts();
  const shares = shareOut(contents, attribution, drafts, seedingOf(options.rulesFor()));
  const neighbourhoods = neighbourhoodsOf(attribution);
  const byHash = groupBy(contents.notes.filter(isKind('reveal', 'detail')), ({ item }) => item.hash);
  for (const neighbourhood of neighbourhoods) addSeedFacts(neighbourhood, drafts, attribution, byHash);
  addStatements(contents, shares, drafts, attribution);
  addGaps(contents, drafts);
  addOffers(contents, shares, drafts, attribution);

  const { seeds, deletions } = attribution.journalIndex;
  const accountClues = accountCluesOf(attribution, shares);
  const firstBets = firstBetsOf(attribution);
  const early = groupBy(earlySuspectsOf(attribution), (position) => rangeWith(shares, position)?.name);
  const remains = remainsOf(attribution);
  const inOrder = [...drafts].sort(([, a], [, b]) => a.lastAt - b.lastAt);
  const sessions = inOrder.map(([name, draft]): DerivedSession => {
    const { account, scope, isInUse, hasBets, here } = draft;
    const held = without(joined(remains.get(name) ?? []), joined(here));
    return {
      name,
      hash: hashInName(name),
      account,
      scope,
      slice: sliceOf({ ...draft, here: [...here, ...held] }),
      revealed: seeds.has(name),
      isInUse,
      firstBets: firstBets.get(name),
      earlySuspects: early.get(name),
      accountClues: hasBets || !deletions.has(name) ? accountClues.get(name) : undefined,
      remains: held,
    };
  });
  return {
    sessions,
    openEnds: attribution.openEnds,
    current: currentOf(contents, attribution, shares, neighbourhoods),
  };
}

/** Returns every share, in the journal's order. */
function shareOut(
  { runs }: OutlineContents,
  attribution: Attribution,
  drafts: SessionDrafts,
  seeding: Seeding,
): Share[] {
  const shares = [...attribution.shares];
  const inUse = new Map<string, SessionDraft>();
  const named = runs.filter(({ session }) => session).sort((a, b) => byTime(a.ended, b.ended));
  const sessionOf = seeding.sessionsOf(runs);
  for (const run of named) {
    const { from, to, account, scope, began, ended, isImported, recorder } = run;
    const { name, promise, openUntil } = sessionOf(run);
    shares.push({ from, to, name });
    const draft = drafts.of(name);
    draft.lastAt = ended.time;
    if (isImported || recorder === DAMAGED) continue;
    Object.assign(draft, { account: account ?? draft.account, scope: scope ?? draft.scope });
    if (promise) drafts.addNote(name, promise);
    Object.assign(draft, { from: Math.min(draft.from, began.time), to: openUntil });
    inUse.set(`${account} ${scope}`, draft);
  }
  for (const draft of inUse.values()) draft.isInUse = true;
  shares.sort((a, b) => a.from - b.from);
  const followers = runs.flatMap(({ from, to, follows }) => {
    const share = follows === undefined ? undefined : rangeWith(shares, follows);
    return share ? { ...share, from, to } : [];
  });
  for (const { from, to, name, isAccountUnsure } of [...shares, ...followers]) {
    const draft = drafts.of(name);
    draft[isAccountUnsure ? 'guest' : 'here'].push({ from, to });
    draft.hasBets = true;
  }
  return shares;
}

/** A pair's own readings, the promise before it and the rotation after it. */
function addSeedFacts(
  { name, history, pair, before, after, elsewhere, suspects }: Neighbourhood,
  drafts: SessionDrafts,
  { journalIndex }: Attribution,
  byHash: Map<string | undefined, Note[]>,
): void {
  const draft = drafts.of(name);
  Object.assign(draft, { account: history.account, scope: history.scope, isInUse: !after });
  draft.lastAt = Math.max(draft.lastAt, (pair ?? before)?.last.time ?? 0);
  const deletedAt = journalIndex.deletions.get(name)?.time ?? Number.NEGATIVE_INFINITY;
  const isDeleted = Number.isFinite(deletedAt);
  const isOver = after !== undefined && after.first.time <= deletedAt;
  if (isDeleted && !draft.hasBets && (isOver || !pair)) return;

  const promises = before && !isDeleted ? latestReadings(before) : [];
  // Later bets of a deleted session still need its hash and its promise.
  const kept = pair && isDeleted ? latestReadings(pair, deletedAt) : [];
  const keptSince = Math.min(deletedAt, ...kept.map(({ time, took }) => time - took));
  const lostRotations = before?.notes.filter(({ item }) => item.kind === 'gap').slice(-1) ?? [];
  // The seed of the pair that it promised tells which of its last bets were that pair's.
  const nextSeed = pair?.promised === after?.hash ? undefined : journalIndex.seeds.get(pair?.promised ?? '');
  const notes = [
    ...promises,
    ...lostRotations,
    ...(before?.readings.filter(({ item }) => item.nextHash === name).slice(0, 1) ?? []),
    // A bet or a seed under the promised hash shows a rotation elsewhere in between.
    ...((before?.promised !== name && before?.promised && byHash.get(before.promised)?.slice(0, 1)) || []),
    ...(pair?.notes ?? []),
    ...(pair?.bareSeeds ?? []),
    ...[after?.opening, after?.readings[0], nextSeed].filter((note) => note !== undefined),
  ].filter(({ time, item }) => time > (item.kind === 'gap' ? keptSince : deletedAt));
  for (const note of [...kept, ...notes]) drafts.addNote(name, note);
  for (const position of elsewhere) {
    const range = rangeAt(position);
    draft.elsewhere.push(range, ...journalIndex.mentionsOf(range).map(({ position }) => rangeAt(position)));
  }
  for (const position of suspects) draft.suspect.push(rangeAt(position));

  const promised = promises.findLast(({ item }) => item.source === 'traffic') ?? before?.last;
  const lastSeen = Math.max(
    journalIndex.seeds.get(name)?.time ?? Number.POSITIVE_INFINITY,
    pair?.last.time ?? 0,
  );
  draft.from = Math.min(draft.from, isDeleted ? keptSince : promised ? promised.time - promised.took : 0);
  draft.to = Math.max(
    draft.to,
    after?.first.time ?? (pair?.history.account ? Number.POSITIVE_INFINITY : lastSeen),
  );
}

/** Look-ups go with their bets, seeds with their hashes, and the player's word with what it is about. */
function addStatements(
  { notes }: OutlineContents,
  shares: Share[],
  drafts: SessionDrafts,
  { journalIndex }: Attribution,
): void {
  for (const note of notes) {
    const { item, under, bet, fits = [] } = note;
    if (isTrace(TRACES.apart)(note)) continue;
    if (item.kind === 'detail' && bet !== undefined) drafts.addNote(rangeWith(shares, bet)?.name, note);
    if (item.kind === 'reveal' && item.source === 'imported' && under) drafts.of(under);
    if (item.source === 'imported' || (item.kind === 'reveal' && !item.hash)) drafts.addNote(under, note);
    const about = item.kind === 'reveal' || item.kind === 'detail' || item.source === 'typed';
    if (!about || !('hash' in item || fits.length > 0)) continue;
    for (const name of [...fits, 'hash' in item ? item.hash : undefined]) {
      const deletion = journalIndex.deletions.get(name ?? '');
      const isNeeded = !deletion || note.position > deletion.position || drafts.get(name ?? '')?.hasBets;
      if (isNeeded) drafts.addNote(name, note);
    }
  }
  for (const [name, deletion] of journalIndex.deletions) drafts.addNote(name, deletion);

  const schemes = notes.filter(isSiteScheme).sort(byTime);
  const own = new Map(schemes.map((note) => [note.under, note]));
  const latest = latestScheme(notes);
  // A backup brings the site's trust under one of its sessions.
  const ofSite = latest?.item.proofs ? latest : own.get(undefined);
  for (const name of drafts.keys()) {
    const [scheme = latest] = [own.get(name), ofSite]
      .filter((note) => note !== undefined)
      .sort(byTime)
      .slice(-1);
    if (scheme) drafts.addNote(name, scheme);
  }
}

/** While nothing was recorded any pair may have changed, so each that was in use is told, and the one that followed. */
function addGaps({ notes }: OutlineContents, drafts: SessionDrafts): void {
  for (const gap of notes.filter(isKind('gap'))) {
    const { reason, cause } = gap.item;
    if (reason === 'deleted' || cause === 'unanswered-rotation') continue;
    const began = gapStart(gap);
    for (const [name, { from, to }] of drafts) if (gap.time >= from && began <= to) drafts.addNote(name, gap);
  }
}

/** A session that more bets may join without a new attribution needs every later offer too. */
function addOffers(
  { notes, runs }: OutlineContents,
  shares: Share[],
  drafts: SessionDrafts,
  { openEnds }: Attribution,
): void {
  const offersFor = offersIn(notes);
  if (!offersFor) return;
  const open = new Set([...openEnds.values()].map(({ name }) => name));
  const played = groupBy(shares, ({ name }) => name);
  for (const [name, { isInUse }] of drafts) {
    const span = timeSpanOf(runs, played.get(name) ?? []);
    if (isInUse || open.has(name)) span.to = Number.POSITIVE_INFINITY;
    if (span.from <= span.to) for (const note of offersFor(span)) drafts.addNote(name, note);
  }
}

function currentOf(
  { runs }: OutlineContents,
  { pairs }: Attribution,
  shares: Share[],
  neighbourhoods: Neighbourhood[],
): string | undefined {
  const [history, own = []] = [...pairs].at(-1) ?? [];
  const named = history ? undefined : runs.findLast(({ session, isImported }) => session && !isImported);
  if (!history) return named && rangeWith(shares, named.from)?.name;
  const [pair, run] = [own.at(-1), history.runs.findLast(({ bets }) => bets > 0)];
  const sighted = neighbourhoods.find((neighbourhood) => pair && neighbourhood.pair === pair)?.name;
  const played =
    run && (!pair || byTime(pair.last, run.ended) < 0) ? rangeWith(shares, run.to - 1)?.name : undefined;
  return played ?? sighted;
}

/**
 * The sessions of a journal that has grown from `length`, if it has only by bets that carry on its open ends. That
 * is nearly every delivery, and its cost must not grow with the log.
 */
export function withMoreBets(
  derived: DerivedSessions,
  length: number,
  { notes, runs }: OutlineContents,
): DerivedSessions | undefined {
  if ((notes.at(-1)?.position ?? -1) >= length) return undefined;
  const sessions = [...derived.sessions];
  let { current } = derived;
  for (const run of runs.slice(firstWhere(0, runs.length, (index) => (runs[index]?.to ?? 0) > length))) {
    const end = run.session === undefined && run.follows === undefined && derived.openEnds.get(kindOf(run));
    const index = end ? sessions.findLastIndex(({ name }) => name === end.name) : -1;
    const session = sessions[index];
    if (!end || !session || run.ended.time < end.since) return undefined;
    const last = session.slice.at(-1);
    const from = Math.max(length, run.from);
    const isJoined = last?.to === from && last.placed === 'here';
    const added = { from: isJoined ? last.from : from, to: run.to, placed: 'here' as const };
    sessions[index] = { ...session, slice: [...session.slice.slice(0, isJoined ? -1 : undefined), added] };
    current = session.name;
  }
  return { ...derived, sessions, current };
}
