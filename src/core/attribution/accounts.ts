import { groupBy } from '../group-by.ts';
import { isKind, type Note, type OutlineContents, type Run } from '../journal/outline-contents.ts';
import { byTime, type Moment } from '../moment.ts';
import { NameGroups } from '../name-groups.ts';
import type { JournalIndex } from './journal-index.ts';

export type SeedNote = Note<'pair' | 'rotation' | 'reveal' | 'gap'>;

/** One account's seed facts and bets, from all its tabs, for one game where a site keeps a pair for each. */
export interface AccountHistory {
  account?: string;
  scope?: string;
  /** Both in the order of time. */
  notes: SeedNote[];
  runs: Run[];
  /** Where no account is named: the hash that a run's tab had shown last. */
  shown: Map<Run, string>;
  /** The runs of tabs that never showed whose they are. */
  assumed: Set<Run>;
}

interface AccountEvent {
  part: SeedNote | Run;
  moment: Moment;
  account?: string;
  scope?: string;
  /** The hash that it shows in use, and the one promised. */
  hash?: string;
  nextHash?: string;
  /** A member of its account's group. */
  owner?: string;
  isAssumed?: boolean;
}

function eventsOf({ notes, runs }: OutlineContents): AccountEvent[] {
  const events: AccountEvent[] = [];
  for (const note of notes.filter(isKind('pair', 'rotation', 'reveal', 'gap'))) {
    const { item } = note;
    const isOwn = item.kind === 'gap' ? item.cause === 'unanswered-rotation' : item.source !== 'typed';
    if (!isOwn || item.source === 'imported' || (item.kind === 'reveal' && item.hash)) continue;
    const { account, scope } = item;
    const hash = item.kind === 'gap' ? undefined : item.hash;
    const nextHash = item.kind === 'pair' ? item.nextHash : undefined;
    events.push({ part: note, moment: note, account, scope, hash, nextHash });
  }
  for (const run of runs) {
    const { account, scope, ended } = run;
    if (run.session !== undefined || run.follows !== undefined) continue;
    events.push({ part: run, moment: ended, account, scope });
  }
  return events.sort((a, b) => byTime(a.moment, b.moment));
}

/** Gives each event without an owner that of the nearest one before it, in its tab or in any. */
function spread(
  events: readonly AccountEvent[],
  within: 'tab' | 'site',
  wants = (_: AccountEvent): boolean => true,
): void {
  const latest = new Map<string, string>();
  for (const event of events) {
    const tab = within === 'tab' ? event.moment.recorder : '';
    if (event.owner === undefined && wants(event)) event.owner = latest.get(tab);
    if (event.owner !== undefined) latest.set(tab, event.owner);
  }
}

/** The account is the one that the reply names. A screen names none, so it takes its hash's or its tab's. */
function ownByAccount(events: AccountEvent[], groups: NameGroups): void {
  const owners = new Map<string, string>();
  const shareHashes = (): void => {
    for (const { owner, hash, nextHash } of events) {
      for (const shown of [hash, nextHash])
        if (owner && shown && !owners.has(shown)) owners.set(shown, owner);
    }
    for (const event of events) event.owner ??= owners.get(event.hash ?? '');
  };
  for (const event of events) {
    if (event.account === undefined) continue;
    event.owner = event.account;
    if (event.hash === undefined) continue;
    // One pair has one owner, whatever salt hid the name.
    groups.join(owners.get(event.hash) ?? event.account, event.account);
    owners.set(event.hash, event.account);
  }
  shareHashes();
  // A new hash on screen is the account's that its tab plays as next: the player may just have signed in.
  spread(events.toReversed(), 'tab', ({ hash }) => hash !== undefined);
  spread(events, 'tab');
  spread(events.toReversed(), 'tab');
  shareHashes();
  spread(events, 'site');
  spread(events.toReversed(), 'site');
}

/**
 * Where no account is named, hashes are one account's if one promised the other or a tab went from one to the other.
 * A new tab with an unknown hash starts a history of its own.
 */
function ownByTab(events: AccountEvent[], groups: NameGroups, journalIndex: JournalIndex): void {
  const shown = new Map<string, string>();
  let latest: string | undefined;
  for (const event of events) {
    const { hash, nextHash, moment, part } = event;
    if (hash !== undefined) {
      const isRotation = 'item' in part && part.item.kind === 'rotation';
      groups.join(shown.get(moment.recorder) ?? (isRotation ? latest : undefined) ?? hash, hash);
      if (nextHash) groups.join(hash, nextHash);
      shown.set(moment.recorder, hash);
      event.owner = hash;
    }
    latest = shown.get(moment.recorder) ?? latest;
  }
  const known = new Set(events.flatMap(({ hash, nextHash }) => [hash, nextHash]));
  for (const event of events) {
    if (!('item' in event.part)) event.owner = event.part.names?.find((hash) => known.has(hash));
  }
  spread(events, 'tab');
  spread(events.toReversed(), 'tab');
  // A tab that has shown no hash is the account's whose hash a look-up of its bets names, or else the one's used last.
  for (const event of events) {
    const mentions =
      event.owner !== undefined || 'item' in event.part ? [] : journalIndex.mentionsOf(event.part);
    event.owner ??= mentions.flatMap(({ names = [] }) => names).find((hash) => known.has(hash));
  }
  spread(events, 'tab');
  spread(events.toReversed(), 'tab');
  for (const event of events) event.isAssumed = event.owner === undefined;
  spread(events, 'site');
  spread(events.toReversed(), 'site');
}

/** `aliases`: pairs of salted hashes that stand for one account. The history that was used last comes last. */
export function accountHistoriesOf(
  contents: OutlineContents,
  journalIndex: JournalIndex,
  aliases: readonly (readonly [string, string])[],
): AccountHistory[] {
  const all = eventsOf(contents);
  const accounts = new NameGroups();
  for (const { account } of all) if (account !== undefined) accounts.of(account);
  for (const [one, other] of aliases) accounts.join(one, other);
  const named = new Set<string | undefined>();
  const tabs = new NameGroups();
  for (const [scope, events] of groupBy(all, ({ scope }) => scope)) {
    if (events.some(({ account }) => account !== undefined)) named.add(scope);
    if (named.has(scope)) ownByAccount(events, accounts);
    else ownByTab(events, tabs, journalIndex);
  }

  const histories = new Map<string, AccountHistory>();
  const shown = new Map<string, string>();
  for (const { part, owner = '', scope, hash, moment, isAssumed } of all) {
    const account = named.has(scope) ? accounts.of(owner) : undefined;
    const key = `${account ?? tabs.of(owner)} ${scope}`;
    const history: AccountHistory = histories.get(key) ?? {
      account,
      scope,
      notes: [],
      runs: [],
      shown: new Map(),
      assumed: new Set(),
    };
    histories.delete(key);
    histories.set(key, history);
    const tab = `${moment.recorder} ${scope}`;
    if (hash !== undefined && account === undefined) shown.set(tab, hash);
    if ('item' in part) history.notes.push(part);
    else history.runs.push(part);
    if (isAssumed && !('item' in part)) history.assumed.add(part);
    const last = shown.get(tab);
    if (last !== undefined && !('item' in part)) history.shown.set(part, last);
  }
  return [...histories.values()];
}
