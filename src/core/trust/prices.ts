// Which of a round's values are its picks and its prize, where only the board's field is known. A reading fits a round
// if the picks are all safe and the prize is the rule's, or if just the last is a mine and the prize is nothing.
import { ruleOf } from '../checks/result.ts';
import type { Outcome, Params } from '../play.ts';
import { CASHED_OUT, hasEachPick, type PricedField, pricedValues, readPriced } from '../priced-field.ts';
import { withResult } from '../result-fields.ts';
import type { GameRule } from '../rules.ts';
import { BEYOND_LUCK, Fits } from './fits.ts';
import { MAX_PROOF_ROUNDS, type ProofRound } from './proof.ts';
import type { Reading } from './reading.ts';

/** A share of the prize, for a multiplier that was cut to three places. */
const ROUNDING = 0.0015;
/** Losses show the picks, and only wins show the prize. */
const FEWEST_WINS = 3;
/** That an unrelated number is within `ROUNDING` of a prize that has not come up before. */
const SAME_PRIZE = 0.02;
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
  wins = 0;
  readonly #prizes = new Set<number>();

  constructor(
    readonly field: PricedField,
    private readonly rule: GameRule,
  ) {}

  add({ round, params: settings, dealt }: Board): void {
    const { ladder, payout } = this.rule;
    // A loss may state no prize.
    const { picks, paid = 0 } = readPriced(this.field, round.values);
    if (!ladder || !picks) return;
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
    // Where losses show nothing, the prizes have to tell more.
    const isTelling = !hasEachPick(this.field) && this.#prizes.size < this.#prizes.add(due).size;
    this.fits.add(chances.reduce((all, chance) => all * chance, isTelling ? SAME_PRIZE : 1));
    if (!climb.fell) this.wins++;
  }

  holds(tries: number): boolean {
    const { fits } = this;
    return this.wins >= FEWEST_WINS && fits.chanceBeside(this.#tried - fits.count) * tries < BEYOND_LUCK;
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
    const boards = this.#boardsOf(rounds).filter(({ round }) => round.values);
    const fields = fieldsIn(boards.map(({ round }) => round));
    const trials = rule ? fields.map((field) => new PriceTrial(field, rule)) : [];
    for (const [index, board] of boards.slice(0, MAX_PROOF_ROUNDS).entries()) {
      for (const trial of trials) trial.add(board);
      // What the player sent says more than a reply's list, so that list counts only where nothing sent fits.
      const isSent = trials.some(({ field, wins }) => hasEachPick(field) && wins >= FEWEST_WINS);
      const [best, ...others] = trials
        .filter(({ field }) => hasEachPick(field) === isSent)
        .sort((a, b) => b.fits.count - a.fits.count);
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
  const isList = (path: string) => Array.isArray(entries.get(path));
  const prizes = paths.filter((path) => !isList(path) && path !== CASHED_OUT);
  return paths
    .filter(isList)
    .sort((a, b) => Number(hasEachPick({ picks: b })) - Number(hasEachPick({ picks: a })))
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
