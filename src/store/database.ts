import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from 'idb';
import type { PackedNumbers } from '../core/audit/columns/packed-numbers.ts';
import type { RoundTable } from '../core/audit/report.ts';
import type { ImportHead, Replaced } from '../core/journal/import-head.ts';
import type { GameSearch } from '../core/method-search/search.ts';
import type { Stride } from '../core/sittings/walked-links.ts';
import type { NeedKey, Session } from './session.ts';

export const DATABASE_NAME = 'fair-witness';

/** A run of a journal's observations, from position `start`. */
export interface Chunk {
  key: string;
  start: number;
  count: number;
  /** The batches, packed as JSON, which is stored and read far faster than objects are. */
  json: string;
  checksum: number;
}

/** A block of a journal's bet ids, as `BetIndex` and `SearchKeys` hold them. Earlier rules made no `searchKeys`. */
export interface BetIdBlock {
  key: string;
  from: number;
  prints: Int32Array;
  searchKeys?: Int32Array;
}

/** One block of each of a round table's columns. */
export type TableBlock = Record<'first' | 'last' | 'nonces', PackedNumbers> &
  Pick<RoundTable, 'states' | 'seeds' | 'faults'>;

/** The head of a site's journal, or of an imported evidence file's. */
export interface Journal {
  key: string;
  site: string;
  length: number;
  /** Changes when what was derived from it is thrown away. */
  incarnation: string;
  /** The latest time seen, and by how much the clock has been set back in all. */
  clock: { last: number; skew: number };
  /** Hashes of one account under different salts. */
  aliases: [string, string][];
  /** The recorders of the deletion marks that a restore has undone. */
  restored?: string[];
  /** It has grown since its sessions were derived. */
  due?: 1;
  /** The rules that derived them, and the key of the one that was used last. */
  rulesVersion?: number;
  current?: string;
}

/** An import, and by journal the recorders of its batches. A journal of evidence is held whole, and has none. */
export interface PastImport extends ImportHead {
  recorders: Record<string, string[]>;
}

/** How far the commit of an upload has come. */
export interface Commit {
  /** A backup's settings and added sites. */
  choices?: unknown;
  /** The imports that its parts belong to, and those that it takes the place of. */
  imports?: ImportHead[];
  replaces?: Replaced[];
  sessions: string[];
  added: number;
  known: number;
}

export interface StagedPart {
  upload: string;
  stagedAt: number;
  head: Pick<Session, 'key' | 'site' | 'hash' | 'account' | 'scope' | 'evidence' | 'seen' | 'complaint'>;
  /** Its batches, packed. */
  json: string;
  /** Set where they are one batch that can become a chunk as it is. */
  recorder?: string;
  count?: number;
  /** The ids of the imports that hold it. */
  imports?: string[];
}

/** The searches for one site's methods. */
export interface Searches {
  /** By `searchKey`, so that none is run twice. */
  byKey: Record<string, GameSearch>;
  /** The last word on each game that has no trust. */
  open: GameSearch[];
}

interface Schema extends DBSchema {
  sessions: {
    key: string;
    value: Session;
    indexes: {
      hash: string;
      site: string;
      due: number;
      rulesVersion: number;
      listed: [number, number, string];
      listedAtSite: [string, number, number, string];
      recentAtSite: [string, number];
      needs: NeedKey;
      awaitsTrust: string;
      walking: number;
    };
  };
  /** The chunks of the journals. */
  pages: { key: [string, number]; value: Chunk };
  journals: { key: string; value: Journal };
  /** Derived from a journal: its outline and the fingerprints of its bet ids in blocks, and how its borders fell. */
  outlines: { key: [string, number]; value: { key: string; from: number; json: string } };
  prints: { key: [string, number]; value: BetIdBlock };
  divisions: { key: string; value: Map<string, unknown> };
  /** A session's round table, in blocks. */
  tables: { key: [string, number]; value: TableBlock };
  /** By session: its lines of the books. And by day and site: the sum of the player's own. Both as JSON. */
  books: { key: string; value: { site: string; json: string } };
  days: { key: [string, string]; value: { day: string; site: string; json: string } };
  searches: { key: string; value: Searches };
  strides: { key: [site: string, lane: string, from: string]; value: Stride & { site: string } };
  /** Of version 1, and empty once that is migrated. */
  sites: { key: string; value: Pick<Journal, 'clock'> };
  /** By site and recorder: the ranges of `seq` that are on disk. */
  deliveries: { key: [string, string]; value: [number, number][] };
  staged: { key: number; value: StagedPart; indexes: { upload: string } };
  /** The uploads whose commit has begun, and `migration` while that is unfinished. */
  commits: { key: string; value: Commit | true };
  imports: { key: string; value: PastImport };
  /** `salt` is the log's own. Those of restored backups follow it. */
  secrets: { key: string; value: string };
}

export type Database = IDBPDatabase<Schema>;
export type StoreName = StoreNames<Schema>;
export type Writing = IDBPTransaction<Schema, StoreName[], 'readwrite'>;

type Upgrade = IDBPTransaction<unknown, string[], 'versionchange'>;

export const newSalt = (): string => crypto.randomUUID();

/** One step for each version. A released step is never changed: add the next one. */
const MIGRATIONS: ((database: IDBPDatabase, upgrade: Upgrade, from: number) => void)[] = [
  (database) => {
    const sessions = database.createObjectStore('sessions', { keyPath: 'key' });
    sessions.createIndex('hash', 'hash');
    sessions.createIndex('site', 'site');
    sessions.createIndex('due', 'due');
    sessions.createIndex('rulesVersion', 'audited.rulesVersion');
    sessions.createIndex('listed', ['listing.urgency', 'listing.lastAt', 'key']);
    sessions.createIndex('listedAtSite', ['site', 'listing.urgency', 'listing.lastAt', 'key']);
    sessions.createIndex('recentAtSite', ['site', 'listing.lastAt']);
    database.createObjectStore('pages', { keyPath: ['key', 'start'] });
    database.createObjectStore('bets', { keyPath: ['key', 'start'] });
    database.createObjectStore('staged', { autoIncrement: true }).createIndex('upload', 'upload');
    void database.createObjectStore('secrets').put(newSalt(), 'salt');
    for (const name of ['tables', 'checkpoints', 'sites', 'deliveries', 'commits'] as const) {
      database.createObjectStore(name);
    }
  },
  // The observations are moved afterwards, by `migrate`: an upgrade that is cut off would start again from nothing.
  (database, upgrade, from) => {
    for (const name of ['bets', 'checkpoints']) database.deleteObjectStore(name);
    for (const name of ['outlines', 'prints']) database.createObjectStore(name, { keyPath: ['key', 'from'] });
    database.createObjectStore('journals', { keyPath: 'key' });
    database.createObjectStore('divisions');
    if (from > 0) void upgrade.objectStore('commits').put(true, 'migration');
  },
  // These fill as the sessions are audited again, which the rules of the same release bring about.
  (database, upgrade) => {
    database.createObjectStore('books');
    database.createObjectStore('days', { keyPath: ['day', 'site'] });
    upgrade.objectStore('sessions').createIndex('needs', 'needs', { multiEntry: true });
  },
  (database) => {
    database.createObjectStore('imports', { keyPath: 'id' });
  },
  (database, upgrade) => {
    database.createObjectStore('searches');
    upgrade.objectStore('sessions').createIndex('awaitsTrust', 'awaitsTrust');
  },
  (database, upgrade) => {
    database.createObjectStore('strides', { keyPath: ['site', 'lane', 'from'] });
    upgrade.objectStore('sessions').createIndex('walking', 'walking');
  },
];

let opening: Promise<Database> | undefined;

/** A lost connection is opened again by the next caller. */
export function database(): Promise<Database> {
  const forget = (): void => {
    opening = undefined;
  };
  opening ??= openDB<Schema>(DATABASE_NAME, MIGRATIONS.length, {
    upgrade: (opened, from, _, upgrade) => {
      // Each step knows the stores of its own version, which are not all today's.
      for (const step of MIGRATIONS.slice(from))
        step(opened as unknown as IDBPDatabase, upgrade as unknown as Upgrade, from);
    },
    blocking: () => {
      void opening?.then((opened) => opened.close());
      forget();
    },
    terminated: forget,
  }).catch((error: unknown) => {
    forget();
    throw error;
  });
  return opening;
}

/** Runs `work` in one transaction: all of it is written, or none. It may await nothing but the database. */
export async function writing<T>(
  stores: StoreName[],
  work: (transaction: Writing) => Promise<T>,
  durability: IDBTransactionDurability = 'strict',
): Promise<T> {
  const transaction = (await database()).transaction(stores, 'readwrite', { durability });
  const working = work(transaction).catch((error: unknown) => {
    try {
      transaction.abort();
    } catch {
      // A failed request has aborted it already.
    }
    throw error;
  });
  const [result] = await Promise.all([working, transaction.done]);
  return result;
}

/** The keys that start with `first`, in a store or index whose keys are lists. */
export const startingWith = (first: string): IDBKeyRange => IDBKeyRange.bound([first], [first, []]);
