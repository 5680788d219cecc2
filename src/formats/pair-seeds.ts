import { type StatedRound, settingsOf } from '../core/check-round.ts';
import { groupBy } from '../core/group-by.ts';
import { rulesOfStated } from '../core/stated-rules.ts';
import { SeedTrial } from '../core/typed-seeds.ts';
import { SITE_RULES } from '../sites/rules.ts';
import { InputError } from './input-error.ts';
import { checkStated } from './proven.ts';
import { hashOf, hasSeedPerRound } from './staging/round-batches.ts';
import type { Supplied } from './supplied.ts';

export type SeedField = 'serverSeed' | 'clientSeed';
type Seeds = Partial<Record<SeedField, string>>;

/** By the name of a pair: the seeds that the player gave for it. Those under `OTHER_PAIRS` are for all the rest. */
export type PairAnswers = Readonly<Record<string, Seeds>>;
export const OTHER_PAIRS = '*';

const FIELDS: SeedField[] = ['serverSeed', 'clientSeed'];
const TRIED_ROUNDS = 40;
/** A new pair counts from the start again, so a run's first nonces are enough to remember. */
const REMEMBERED_NONCES = 10_000;

/** The seeds that the player had to supply. */
const lackedBy = ({ typed }: StatedRound): SeedField[] =>
  FIELDS.filter((field) => typed === field || typed === 'both');

/** A later pair lacks a seed, as the first did. */
export class PairLacksSeed extends InputError {
  constructor(
    readonly pair: string,
    { line }: StatedRound,
    lacks: SeedField,
  ) {
    super('Another pair of seeds begins here.', line, lacks);
  }
}

export function addToTrial(trial: SeedTrial, round: StatedRound, check = checkStated(round)): void {
  const rules = rulesOfStated(SITE_RULES, round);
  const chance = () => rules?.games[round.game]?.luck(settingsOf(round), round.outcome ?? {}) ?? 1;
  trial.add(check.state, chance);
}

export function fitBeyondLuck(rounds: StatedRound[], seeds: Seeds): boolean {
  const trial = new SeedTrial();
  for (const round of rounds.slice(0, TRIED_ROUNDS)) addToTrial(trial, { ...round, ...seeds });
  return trial.isProven;
}

/** Where rows name no server seed, only their nonces tell where a pair ends: 1, 2, 3, 1 and 3, 2, 1, 9 both have two. */
class NonceRun {
  private readonly seen = new Set<number>();
  private last = Number.POSITIVE_INFINITY;
  private isFalling = true;

  constructor(readonly name: string) {}

  takes(nonce: number | undefined): boolean {
    if (nonce === undefined) return true;
    if (this.seen.has(nonce) || (this.isFalling && this.seen.size >= 3 && nonce > this.last)) return false;
    if (this.seen.size < REMEMBERED_NONCES) this.seen.add(nonce);
    this.isFalling &&= nonce < this.last;
    this.last = nonce;
    return true;
  }
}

/** Tells apart the pairs that one typed server seed was given to. */
export class NonceRuns {
  private readonly runs = new Map<string | undefined, NonceRun>();
  private count = 0;

  nameOf(round: StatedRound): string {
    if (round.typed === 'clientSeed' || hasSeedPerRound(round)) return '';
    let run = this.runs.get(round.clientSeed);
    while (!run?.takes(round.nonce)) {
      run = new NonceRun(`run ${++this.count}`);
      this.runs.set(round.clientSeed, run);
    }
    return run.name;
  }

  /** The next file begins a run of its own. */
  end(): void {
    this.runs.clear();
  }
}

/** The rounds under one name bear out, or fail, the same typed seeds. */
export const pairNameOf = (round: StatedRound): string =>
  `${hasSeedPerRound(round) ? round.site : round.serverSeed} ${round.clientSeed}`;

/**
 * A reader gives a supplied seed to every round that lacks one. It is the first pair's: each later pair takes an answer
 * that its rounds fit beyond luck, or else needs its own.
 */
export class PairSeeds {
  private readonly first: Seeds;
  private readonly settled = new Map<string, Seeds>();
  private readonly runs = new NonceRuns();
  private readonly unspent = new Set(FIELDS);

  constructor(
    { clientSeed, serverSeeds = [] }: Supplied,
    private readonly answers: PairAnswers = {},
  ) {
    this.first = { clientSeed, serverSeed: new Set(serverSeeds).size === 1 ? serverSeeds[0] : undefined };
  }

  /** The rounds of one file, each with its own pair's seeds. */
  async *of(source: AsyncIterable<StatedRound[]>): AsyncGenerator<StatedRound[]> {
    if ((this.first.clientSeed ?? this.first.serverSeed) === undefined) return yield* source;
    this.runs.end();
    for await (const rounds of source) {
      const lacking = rounds.filter(({ typed }) => typed);
      for (const [pair, own] of groupBy(lacking, (round) => this.pairOf(round))) {
        const fields = own[0] ? lackedBy(own[0]) : [];
        const seeds = this.settled.get(pair) ?? this.settle(pair, fields, own);
        this.settled.set(pair, seeds);
        for (const round of own) Object.assign(round, seeds);
      }
      yield rounds;
    }
  }

  private pairOf(round: StatedRound): string {
    if (hasSeedPerRound(round)) return `${lackedBy(round)} ${round.site}`;
    return round.typed === 'clientSeed' ? (hashOf(round) ?? '') : this.runs.nameOf(round);
  }

  private settle(pair: string, fields: SeedField[], rounds: StatedRound[]): Seeds {
    const given = { ...this.answers[OTHER_PAIRS], ...this.answers[pair] };
    // Rounds that name no pair at all are placed by their ids, or asked about later.
    for (const field of fields)
      if (this.unspent.delete(field) || pair === '') given[field] = this.first[field];
    let tries: Seeds[] = [{}];
    for (const field of fields) {
      const earlier = [this.first, ...Object.values(this.answers)].flatMap((seeds) => seeds[field] ?? []);
      const values = given[field] === undefined ? [...new Set(earlier)] : [given[field]];
      tries = tries.flatMap((seeds) => values.map((value) => ({ ...seeds, [field]: value })));
    }
    const open = fields.find((field) => given[field] === undefined);
    const found = open ? tries.find((seeds) => fitBeyondLuck(rounds, seeds)) : tries[0];
    if (!found && open && rounds[0]) throw new PairLacksSeed(pair, rounds[0], open);
    return found ?? {};
  }
}
