// Which of a round's values are its picks and its prize, where only the board's field is known. A reading fits a round
// if the picks are all safe and the prize is the rule's, or if just the last is a mine and the prize is nothing.
import { ruleOf } from '../checks/result.ts';
import type { Outcome, Params } from '../play.ts';
import { type PricedField, pricedValues, readPriced } from '../priced-field.ts';
import { withResult } from '../result-fields.ts';
import type { GameRule } from '../rules.ts';
import { SENT_KEY } from '../value-paths.ts';
import { BEYOND_LUCK, Fits } from './fits.ts';
import { MAX_PROOF_ROUNDS, type ProofRound } from './proof.ts';
import type { Reading } from './reading.ts';

/** A share of the prize, for a multiplier that was cut to three places. */
const ROUNDING = 0.0015;
/** Losses show the picks, and only wins show the prize. */
const FEWEST_WINS = 3;
/** Rows may be columns, or count from 1. Another reading is ruled out once it fits this many rounds fewer. */
const LEAD = 2;
/** A fixed number, so that what later rounds hold cannot change when the earlier ones were enough. */
const MOST_READINGS = 100;

interface Board {
  round: ProofRound;
  params: Params;
  dealt: Outcome;
}

/** How well one reading explains the boards so far. */
class PriceTrial {
  readonly fits = new Fits();
  #tried = 0;
  #wins = 0;

  constructor(
    readonly field: PricedField,
    private readonly rule: GameRule,
  ) {}

  add({ round, params: settings, dealt }: Board): void {
    const { ladder, payout } = this.rule;
    const { picks, paid } = readPriced(this.field, round.values);
    if (!ladder || !picks || paid === undefined) return;
    this.#tried++;
    const params = { ...settings, picks };
    const climb = ladder.climb(params, dealt);
    const due = payout?.multiplier(params, dealt) ?? Number.NaN;
    if (!climb || climb.safe + Number(climb.fell) < picks.length || !(Math.abs(paid - due) <= due * ROUNDING))
      return;
    const chances = picks.map((_, taken) => {
      const safe = ladder.safeChoices(params, taken) / ladder.choices(params, taken);
      return taken < climb.safe ? safe : 1 - safe;
    });
    this.fits.add(chances.reduce((all, chance) => all * chance));
    if (!climb.fell) this.#wins++;
  }

  holds(tries: number): boolean {
    const { fits } = this;
    return this.#wins >= FEWEST_WINS && fits.chanceBeside(this.#tried - fits.count) * tries < BEYOND_LUCK;
  }
}

/** One game of a listed site, whose board has earned trust under this `variant` of its rule. */
export class Prices {
  readonly #rule: GameRule | undefined;

  constructor(
    private readonly recordedAs: string,
    private readonly reading: Reading,
    private readonly variant = 0,
  ) {
    this.#rule = ruleOf(reading.rules, recordedAs);
  }

  /** The first reading to fit beyond luck, with the rounds that show it. */
  find(rounds: readonly ProofRound[]): { field: PricedField; rounds: ProofRound[] } | undefined {
    const rule = this.#rule;
    const boards = this.#boardsOf(rounds).filter(({ round }) => fieldsIn([round]).length > 0);
    const trials = rule
      ? fieldsIn(boards.map(({ round }) => round)).map((field) => new PriceTrial(field, rule))
      : [];
    for (const [index, board] of boards.slice(0, MAX_PROOF_ROUNDS).entries()) {
      for (const trial of trials) trial.add(board);
      const [best, ...others] = trials.toSorted((a, b) => b.fits.count - a.fits.count);
      const rival = others.find(({ field }) => field.picks !== best?.field.picks);
      if (!best?.holds(MOST_READINGS) || best.fits.count < (rival?.fits.count ?? 0) + LEAD) continue;
      return { field: best.field, rounds: boards.slice(0, index + 1).map((one) => shownBy(one, best.field)) };
    }
    return undefined;
  }

  /** Deals a proof's rounds again. */
  holds(field: PricedField, rounds: readonly ProofRound[] = []): boolean {
    const trial = this.#rule && new PriceTrial(field, this.#rule);
    for (const board of this.#boardsOf(rounds)) trial?.add(board);
    return trial?.holds(1) ?? false;
  }

  #boardsOf(rounds: readonly ProofRound[]): Board[] {
    const { rules, fields } = this.reading;
    const bySeed = new Map(rounds.map((round) => [round.serverSeed, round]));
    return [...bySeed.values()].flatMap((round) => {
      const { hash, serverSeed, clientSeed, place } = round;
      const { params } = withResult({ ...round, game: this.recordedAs }, fields);
      const isSound =
        hash !== undefined && rules?.commit(serverSeed).includes(hash) && !this.#rule?.problem(params);
      const dealt =
        isSound && this.#rule?.variants[this.variant]?.deal({ serverSeed, clientSeed, nonce: place }, params);
      return dealt ? { round, params, dealt } : [];
    });
  }
}

function fieldsIn(rounds: ProofRound[]): PricedField[] {
  const entries = new Map(rounds.flatMap(({ values = {} }) => Object.entries(values)));
  const paths = [...entries.keys()];
  const prizes = paths.filter((path) => !Array.isArray(entries.get(path)));
  return paths
    .filter((path) => path.startsWith(`${SENT_KEY}.`))
    .flatMap((picks) =>
      prizes.flatMap((prize): PricedField[] => [
        { picks, prize },
        { picks, prize, isProfit: true },
      ]),
    )
    .slice(0, MOST_READINGS);
}

/** More places of a prize would let the stake be worked out. */
function shownBy({ round, params }: Board, field: PricedField): ProofRound {
  const { at, hash, serverSeed, clientSeed, place } = round;
  const values = pricedValues(field, round.values);
  const prize = values[field.prize];
  if (typeof prize === 'number') values[field.prize] = Number(prize.toPrecision(5));
  return { at, hash, serverSeed, clientSeed, place, params: { ...params, picks: undefined }, values };
}
