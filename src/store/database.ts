import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from 'idb';
import type { PackedNumbers } from '../core/audit/packed-numbers.ts';
import type { RoundTable } from '../core/audit/report.ts';
import type { Snapshot } from '../core/audit/snapshot.ts';
import type { SiteTracks } from '../core/filing/track.ts';
import type { Session } from './session.ts';

export const DATABASE_NAME = 'fair-witness';

/** A run of a session's observations, from position `start`. */
export interface Page {
  key: string;
  start: number;
  count: number;
  /** The batches, packed as JSON, which is stored and read far faster than objects are. */
  json: string;
  checksum: number;
}

/** One page of each of a round table's columns. */
export type TableBlock = Record<'first' | 'last' | 'nonces', PackedNumbers> &
  Pick<RoundTable, 'states' | 'seeds' | 'faults'>;

export interface SiteRecord extends SiteTracks {
  /** The latest time seen, and by how much the clock has been set back in all. */
  clock: { last: number; skew: number };
}

export interface StagedPart {
  upload: string;
  stagedAt: number;
  head: Pick<Session, 'key' | 'site' | 'hash' | 'account' | 'scope' | 'evidence' | 'seen'>;
  /** Its batches, packed. */
  json: string;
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
    };
  };
  pages: { key: [string, number]; value: Page };
  /** The fingerprints of the bet ids on each page. */
  bets: { key: [string, number]; value: { key: string; start: number; prints: Uint32Array } };
  /** A session's round table, in blocks. */
  tables: { key: [string, number]; value: TableBlock };
  /** What the audit has read of a long session that waits for its seed. It can always be made again. */
  checkpoints: { key: string; value: { incarnation?: string; madeBy: string; fold: Snapshot } };
  sites: { key: string; value: SiteRecord };
  /** By site and recorder: the ranges of `seq` that are on disk. */
  deliveries: { key: [string, string]; value: [number, number][] };
  staged: { key: number; value: StagedPart; indexes: { upload: string } };
  /** The uploads whose commit has begun. */
  commits: { key: string; value: true };
  secrets: { key: 'salt'; value: string };
}

export type Database = IDBPDatabase<Schema>;
export type StoreName = StoreNames<Schema>;
export type Writing = IDBPTransaction<Schema, StoreName[], 'readwrite'>;

export const newSalt = (): string => crypto.randomUUID();

/** One step for each version. A released step is never changed: add the next one. */
const MIGRATIONS: ((database: Database) => void)[] = [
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
];

let opening: Promise<Database> | undefined;

/** A lost connection is opened again by the next caller. */
export function database(): Promise<Database> {
  const forget = (): void => {
    opening = undefined;
  };
  opening ??= openDB<Schema>(DATABASE_NAME, MIGRATIONS.length, {
    upgrade: (opened, from) => {
      for (const migrate of MIGRATIONS.slice(from)) migrate(opened);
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
