import { createLRU } from 'lru.min';
import type { Fact } from '../../core/observation.ts';
import { commitmentsOf } from '../../core/schemes/commitment.ts';
import { type FlatJson, flatten } from '../toolkit/flat-json.ts';
import { isObject } from '../toolkit/json.ts';
import { hashIn } from '../toolkit/seed-text.ts';
import { addIfNew } from './add-if-new.ts';
import { commitsWithOthers, isStandIn } from './commitment.ts';
import type { ParsedExchange } from './exchange.ts';
import type { PairInUse } from './pair-in-use.ts';
import { seedFieldsOf } from './seed-fields.ts';

const MAX_ENTRIES = 50;

/** The hash whose seed a request asks for. */
export function askedHash({ route, request }: ParsedExchange): string | undefined {
  if (!/unhash|\breveal\b/.test(route)) return undefined;
  return hashIn(route.split(' ').at(-1) ?? '') ?? seedFieldsOf(request, true).hash.plain;
}

function entriesOf({ route, reply }: ParsedExchange): FlatJson[] {
  if (!/seed|fair|history|bets/.test(route)) return [];
  const entries: unknown[] = reply.leaves.flatMap(({ value }) => (Array.isArray(value) ? value : []));
  return entries.slice(0, MAX_ENTRIES).flatMap((entry) => (isObject(entry) ? flatten(entry) : []));
}

/** Reads the seeds that a site gives for earlier hashes, in a history or on request. */
export class PastSeeds {
  readonly #seen = createLRU<string, true>({ max: 1000 });

  /** A seed that fits travels as a candidate, so these are the ones that do not. */
  read(exchange: ParsedExchange, candidates: string[], pair: PairInUse): Fact[] {
    if (candidates.length === 0) return [];
    const asked = askedHash(exchange);
    return (asked ? [exchange.reply] : entriesOf(exchange)).flatMap((entry): Fact | [] => {
      const fields = seedFieldsOf(entry, /seed/.test(exchange.route));
      const tense = fields.serverSeed.previous ? 'previous' : 'plain';
      const [serverSeed, hash] = [fields.serverSeed[tense], asked ?? fields.hash[tense]];
      // The pair in use may be listed too, with anything in the place of its seed.
      if (!serverSeed || !hash || !pair.hash || hash === pair.hash) return [];
      if (!addIfNew(this.#seen, `${hash} ${serverSeed}`) || isStandIn(serverSeed, [hash])) return [];
      // A log of rotations may put each old seed beside the new hash.
      const hashes = [hash, ...candidates.map(hashIn)];
      if (commitmentsOf(serverSeed).some((own) => hashes.includes(own)) || pair.knows(serverSeed)) return [];
      return commitsWithOthers(serverSeed, hash, entry) ? [] : { kind: 'reveal', serverSeed, hash };
    });
  }
}
