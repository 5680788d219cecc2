import * as v from 'valibot';
import type { StatedRound } from '../../core/check-round.ts';
import { fingerprint } from '../../core/fingerprint.ts';
import { sessionKey } from '../../core/journal/names.ts';
import { SeedSchema } from '../../core/observation.ts';
import { MAX_SESSION_BETS } from '../../core/seedings/per-bet.ts';
import { InputError } from '../input-error.ts';
import {
  type Destination,
  hashOf,
  hasSeedPerRound,
  RoundBatches,
  type RoundsPart,
  standInId,
} from './round-batches.ts';
import { earlierRowId, ImportedSittings, isSharedRow, sharedRowId } from './sittings.ts';

/** The session that holds a bet, and the id that it has there. */
export type RecordedBet = Destination & { id?: string };

export interface Staging {
  /** The time given to rounds that have none. */
  undated: number;
  /** Those of these bets that the log holds, by the id that their row gives. */
  findRecorded(rows: StatedRound[]): Promise<Map<string, RecordedBet>>;
  /** Leaves out the rounds that name no seed pair, instead of asking for their seed. */
  skipUnplaced?: boolean | undefined;
  /** Where the files of this import have put the bets that each have their own seed, by their stand-in ids. */
  placed?: Map<string, Destination>;
  totals: { rounds: number; skipped: number };
}

function refuseLongSeeds({ serverSeed = '', clientSeed = '', line }: StatedRound): void {
  if (!v.is(SeedSchema, serverSeed) || !v.is(SeedSchema, clientSeed))
    throw new InputError('A seed is too long to be a real one.', line);
}

/**
 * A file's rounds as parts to stage. A hash names a round's session. Where there is none, or every bet has
 * its own, the bet's id finds the session that recorded it.
 */
export async function* stageRounds(
  source: AsyncIterable<StatedRound[]> | Iterable<StatedRound[]>,
  staging: Staging,
): AsyncGenerator<RoundsPart[]> {
  const batches = new RoundBatches(staging.undated);
  // Bets with a seed each form runs for each game and coin, each under its first hash.
  const runs = new Map<string, { destination: Destination; size: number }>();
  function destinationOf(round: StatedRound, hash: string): Destination {
    const { site, game, currency } = round;
    if (!hasSeedPerRound(round)) return { site, hash };
    const name = `${site} ${game} ${currency}`;
    const run = runs.get(name) ?? { destination: { site, hash }, size: 0 };
    if (++run.size < MAX_SESSION_BETS) runs.set(name, run);
    else runs.delete(name);
    return run.destination;
  }

  // Rows that the site wrote without seeds wait together, under the name of the first.
  let awaited: Destination | undefined;
  function waitingPlaceOf({ site, id, at, nonce, isSeedAwaited }: StatedRound): Destination | undefined {
    if (!isSeedAwaited) return undefined;
    if (awaited?.site !== site)
      awaited = {
        site,
        key: sessionKey(site, `awaited.${fingerprint(`${id} ${at} ${nonce}`).toString(36)}`),
      };
    return awaited;
  }

  const sittings = new ImportedSittings();
  async function* stageShared(rows: StatedRound[]): AsyncGenerator<RoundsPart[]> {
    const earlier = rows.map((row) => ({ ...row, id: row.id ?? earlierRowId(row) }));
    for (const row of rows) row.id ??= sharedRowId(row);
    const recorded = await staging.findRecorded([
      ...rows,
      ...earlier.filter(({ id }, at) => id !== rows[at]?.id),
    ]);
    for (const [at, row] of rows.entries()) {
      const { id = '' } = row;
      const found = recorded.get(id) ?? recorded.get(earlier[at]?.id ?? '');
      const destination = found
        ? { site: found.site, hash: found.hash, key: found.key }
        : (staging.placed?.get(`${row.site} ${id}`) ?? sittings.destinationOf(row));
      staging.placed?.set(`${row.site} ${id}`, destination);
      batches.add({ ...row, id: found?.id ?? id }, undefined, destination);
      staging.totals.rounds++;
      if (batches.isFull) yield batches.take();
    }
  }

  for await (const all of source) {
    const shared = all.filter(isSharedRow);
    if (shared.length > 0) yield* stageShared(shared);
    const rounds = shared.length > 0 ? all.filter((round) => !isSharedRow(round)) : all;
    const sought = rounds.filter((round) => hasSeedPerRound(round) || (round.id && !hashOf(round)));
    // A bet's own seed names it in every file, so it also goes by the id that a file without ids gives it.
    const seedIds = new Map<StatedRound, string>();
    for (const round of sought) {
      const hash = hashOf(round);
      const standIn = standInId(round, hash);
      if (hash) seedIds.set(round, standIn);
      if (hash && round.id) round.otherId ??= standIn;
      round.id ??= standIn;
    }
    const bySeed = [...seedIds].flatMap(([round, id]) => (id === round.id ? [] : { ...round, id }));
    const recorded = sought.length > 0 ? await staging.findRecorded([...sought, ...bySeed]) : undefined;
    for (const round of rounds) {
      refuseLongSeeds(round);
      const hash = hashOf(round);
      const seedId = seedIds.get(round) ?? '';
      const found: RecordedBet | undefined =
        hash && !hasSeedPerRound(round)
          ? undefined
          : (recorded?.get(round.id ?? '') ?? recorded?.get(seedId) ?? staging.placed?.get(seedId));
      const known = found?.site === round.site ? found : undefined;
      const destination = known
        ? { site: known.site, hash: known.hash, key: known.key }
        : hash
          ? destinationOf(round, hash)
          : waitingPlaceOf(round);
      const id = known?.id ?? round.id;
      if (destination) {
        batches.add(id === round.id ? round : { ...round, id, otherId: round.id }, hash, destination);
        if (seedId) staging.placed?.set(seedId, destination);
        staging.totals.rounds++;
      } else if (staging.skipUnplaced) staging.totals.skipped++;
      else
        throw new InputError('The round has neither a server seed nor its hash.', round.line, 'serverSeed');
      if (batches.isFull) yield batches.take();
    }
  }
  yield batches.take();
}
