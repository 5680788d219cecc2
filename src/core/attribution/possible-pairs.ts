import { hashInName, nameAfter } from '../journal/names.ts';
import { type Moment, precedes } from '../moment.ts';
import type { Candidate, Watch } from './candidate.ts';
import type { Facts } from './facts.ts';
import { nameOf, type Pair } from './pairs.ts';
import type { Piece } from './stretches.ts';

/** The pairs that were sighted around a border. */
export interface Sides {
  earlier?: Pair;
  later?: Pair;
  rivals: Pair[];
  /** Whether the account had left a pair before `earlier`. */
  isRetired?(hash: string): boolean;
}

const bare = ({ recorder, seq, time, took, lag }: Moment): Moment => ({ recorder, seq, time, took, lag });

/** The pairs that may have dealt the bets at a border, in the order in which they would have followed each other. */
export function possiblePairs(
  { earlier, later, rivals, isRetired }: Sides,
  pieces: readonly Piece[],
  named: readonly string[],
  facts: Facts,
): Candidate[] {
  const candidates = new Map<string, Candidate>();
  const add = (name: string | undefined, role: Candidate['role'], pair?: Pair): void => {
    if (name === undefined || candidates.has(name)) return;
    const seed = facts.seeds.get(name);
    // A bet that only names a pair may be a second account's, and then says nothing of the bets after it.
    const isNext = role === 'rival' || role === 'later' || name === earlier?.promised;
    const first = facts.firsts
      .get(name)
      ?.find(({ item, recorder }) => !item.hash && pieces.some((piece) => piece.recorder === recorder));
    candidates.set(name, {
      name,
      role,
      seed: seed?.item.serverSeed,
      revealed: seed && seed.item.source !== 'imported' ? bare(seed) : undefined,
      clientSeeds: pair ? clientSeedsOf(pair) : [],
      count: pair && countOf(pair, role),
      opening: role === 'later' && pair?.opening === pair?.first && pair ? bare(pair.first) : undefined,
      deletedAt: facts.deletions.get(name)?.time,
      tookOver: isNext && first ? bare(first) : undefined,
    });
  };
  const sighted = new Set([later, ...rivals].map((pair) => pair?.hash));
  if (earlier) add(nameOf(earlier), 'earlier', earlier);
  else add(standIn(pieces), 'unseen');
  for (const hash of [earlier?.promised, ...named])
    if (!sighted.has(hash)) add(hash, hash && isRetired?.(hash) ? 'retired' : 'between');
  for (const rival of rivals) add(nameOf(rival), 'rival', rival);
  // A rotation's pair dealt nothing that was answered before the rotation was sent.
  const isReached = ({ first, opening }: Pair): boolean =>
    first !== opening || pieces.some(({ ended }) => !precedes(ended, first));
  if (later && (isReached(later) || named.includes(later.hash ?? ''))) add(nameOf(later), 'later', later);
  return [...candidates.values()];
}

/** A session that an older log kept without a hash keeps its name. */
function standIn(pieces: readonly Piece[]): string | undefined {
  const [first] = pieces;
  const kept = pieces.find(({ under }) => under !== undefined && !hashInName(under))?.under;
  return kept ?? (first && nameAfter(first.recorder, first.seq));
}

function clientSeedsOf({ readings, opening }: Pair): string[] {
  const shown = readings.toSorted(
    (a, b) => Number(a.item.source === 'markup') - Number(b.item.source === 'markup'),
  );
  const seeds = [...shown.map(({ item }) => item.clientSeed), opening?.item.sentClientSeed];
  return [...new Set(seeds)].filter((seed) => seed !== undefined).slice(0, 3);
}

/** The count nearest to the border. A pair has had no bets when a rotation begins it. */
function countOf({ readings, opening, last }: Pair, role: Candidate['role']): Candidate['count'] {
  const counted = readings.filter(({ item, time }) => item.counter !== undefined && time <= last.time);
  const reading = role === 'earlier' ? counted.at(-1) : opening ? undefined : counted[0];
  const note = reading ?? opening;
  return (
    note && { ...bare(note), counter: reading?.item.counter ?? 0, isScreen: note.item.source === 'markup' }
  );
}

/** Only a pair that was read can have a bet swapped from under it. */
export function watchOf(pair: Pair | undefined, later?: Pair): Watch | undefined {
  if (pair?.hash === undefined || pair.readings.length === 0) return undefined;
  const { hash, promised, readings, line } = pair;
  const screen = readings.findLast(({ item }) => item.counter === undefined);
  return {
    hash,
    next: [promised, later?.hash],
    clientSeeds: line.account
      ? undefined
      : [...new Set(readings.flatMap(({ item }) => item.clientSeed ?? []))],
    screen: screen && bare(screen),
  };
}
