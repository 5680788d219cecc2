import { NOTHING } from '../money.ts';
import { payoutRule, type Rounding } from '../payouts/payout-rule.ts';
import { type Pricing, singlePrizeOdds } from '../payouts/pricing.ts';
import type { Outcome, Params } from '../play.ts';
import type { PayoutRule } from '../rules.ts';
import type { DrawOf } from '../schemes/spec.ts';
import type { Game } from './game.ts';
import { bustOf, cut, limbo, limboProgram, resultOfFloat, returnOf, uncutResult } from './limbo.ts';
import { code } from './shapes/code.ts';

/** The formulas are limbo's, at two places. */
export type CrashDraw = DrawOf<'limbo'> & {
  /** The float is first rounded to this many significant digits. */
  significant?: number;
  /** A higher result may be shown as this. */
  ceiling?: number;
  /** The site's page may cut the result a second time in floating point, so 2.32 reads 2.31. */
  cutsTwice?: true;
};

type CrashTerm = 'target' | 'cashOut' | 'salt' | 'beacon' | 'drandRound';

/** Stake's socket sends the result as a 32-bit float. */
const FLOAT_NOISE = 1e-6;

const hundredths = (value: number) => cut(value, 100);

/** Whether `shown` is the result before it was cut: in full, to fewer places or as a 32-bit float. */
function isUncut(shown: number, uncut: number): boolean {
  if (Math.fround(shown) === Math.fround(uncut) && hundredths(shown) / 100 !== shown) return true;
  const places = String(shown).split('.')[1]?.length ?? 0;
  const apart = Math.abs(shown - uncut);
  if (places <= 2) return apart < 0.005 && Math.fround(shown) === Math.fround(uncut);
  return apart < Math.max(10 ** -places, Math.min(uncut * FLOAT_NOISE, 0.005));
}

/** The multiplier at which the bet left the round: its target, unless the player cashed out before that. */
export function cashOutOf({ target, cashOut }: Params): number | undefined {
  const first = Math.min(target ?? Number.POSITIVE_INFINITY, cashOut ?? Number.POSITIVE_INFINITY);
  return first >= 1 && Number.isFinite(first) ? first : undefined;
}

/** A result of 2.00 stands for anything below 2.01, so it ties with a cash-out at 2 or at 2.005. */
function raceOf(params: Params, { result }: Outcome): 'won' | 'lost' | 'tie' | undefined {
  const cashOut = cashOutOf(params);
  if (cashOut === undefined || result === undefined) return undefined;
  const lead = hundredths(result) - hundredths(cashOut);
  return lead > 0 ? 'won' : lead < 0 ? 'lost' : 'tie';
}

/** A multiplier climbs until it crashes, the same for all players. Stake's Slide is the same bet. */
export const crash: Game<CrashTerm, 'result', CrashDraw> = {
  draws: ['limbo'],
  result: 'result',
  settings: [
    { name: 'target', kind: 'number', min: 1, decides: 'payout' },
    { name: 'cashOut', kind: 'number', min: 1, decides: 'payout' },
  ],
  deal(stream, draw) {
    const read = stream.float();
    const float = draw.significant ? Number(read.toPrecision(draw.significant)) : read;
    if (float === 1) return {};
    const { result, alsoShownAs = 0 } = resultOfFloat(stream, float, draw);
    const uncut = bustOf(stream, float, draw) ? 1 : Math.max(1, uncutResult(float, draw));
    return alsoShownAs >= 1 ? { result, uncut, alsoShownAs } : { result, uncut };
  },
  shows: limbo.shows,
  fits({ result, alsoShownAs, uncut }, { result: shown = Number.NaN }, { ceiling }) {
    if (result === undefined) return false;
    if (shown === result || shown === alsoShownAs) return true;
    if (shown === ceiling && result > ceiling) return true;
    return (
      isUncut(shown, uncut ?? result) || (shown === Math.fround(result) && Math.abs(shown - result) < 0.005)
    );
  },
  canGive: ({ result = 1 }) => result >= 1,
  // It did not always, so such a result cannot be told from one that was lowered.
  doubt: ({ result = 0 }, shown, _terms, { cutsTwice }) =>
    cutsTwice && shown.result === Math.floor(result * 100) / 100 ? 'shown-low' : undefined,
  wins(terms, result) {
    const race = raceOf(terms, result);
    return race === 'won' || (race === 'lost' ? false : undefined);
  },
  falseFitChance: limbo.falseFitChance,
  notation: limbo.notation,
  program: (_terms, draw) =>
    limboProgram(
      draw,
      draw.significant === undefined
        ? undefined
        : code(
            `float("%.${draw.significant}g" % fraction())`,
            `Number(fraction().toPrecision(${draw.significant}))`,
          ),
    ),
};

/** The chance that a round reaches a cash-out. One of 2.005 needs a result of 2.01. */
export function chanceOfReaching(cashOut: number, { formula, edge, steps, bust }: CrashDraw): number {
  const needed = Math.ceil(cashOut * 100 - 1e-6) / 100;
  if (needed <= 1) return 1;
  const paidBack = returnOf({ edge });
  const share = paidBack / (formula === 'shifted' ? needed - (1 - paidBack) : needed);
  const survives = typeof bust === 'object' ? 1 - 1 / bust.every : 1;
  return survives * (steps ? Math.floor(share * steps) / steps : share);
}

/** For a site whose rounding is not known: to eight places or, from a stake of 1, to the cent. */
export const USUAL_ROUNDING: Rounding = { relative: 1e-9, amount: 1e-8, coarse: { places: 2, fromStake: 1 } };

export interface CrashPay {
  rounding: Rounding;
  /** A result that equals the cash-out is known to win. Otherwise either answer is accepted. */
  tiesWin?: true;
  /** The site may also report this share of the prize, although it credits the whole. */
  reportedShare?: number;
  /** It cashes every bet out here. */
  highest?: number;
}

function crashPricing(draw: CrashDraw, highest: number, tieWins: boolean, share = 1): Pricing {
  const prizeOf = (params: Params) => Math.min(cashOutOf(params) ?? Number.NaN, highest);
  function hasWon(params: Params, outcome: Outcome): boolean | undefined {
    const race = raceOf({ target: prizeOf(params) }, outcome);
    return race && (race === 'tie' ? tieWins : race === 'won');
  }
  const winChance = (params: Params) =>
    prizeOf(params) ? chanceOfReaching(prizeOf(params), draw) : undefined;
  return {
    pays(params, outcome) {
      const won = hasWon(params, outcome);
      if (won === undefined) return undefined;
      return won ? { top: [prizeOf(params), share], bottom: [] } : NOTHING;
    },
    winChance,
    odds(params, outcome) {
      const [chance, won] = [winChance(params), hasWon(params, outcome)];
      return chance === undefined || won === undefined
        ? undefined
        : singlePrizeOdds(chance, prizeOf(params), won);
    },
  };
}

/** A bet wins exactly when the result reaches its cash-out, and is then paid its stake times that. */
export function crashPayout(draw: CrashDraw, pay: CrashPay): PayoutRule {
  const { rounding, tiesWin, reportedShare, highest = Number.POSITIVE_INFINITY } = pay;
  const ruleOf = (tieWins: boolean, share?: number) =>
    payoutRule({ pricing: crashPricing(draw, highest, tieWins, share), edge: draw.edge, rounding });
  const [usual, tieLoses, reported] = [ruleOf(true), ruleOf(false), ruleOf(true, reportedShare)];
  return {
    ...usual,
    check(play) {
      const check = usual.check(play);
      if (check.status !== 'short') return check;
      const cashOut = cashOutOf(play.params) ?? 0;
      const mayLoseTie = !tiesWin || hundredths(cashOut) / 100 !== cashOut || cashOut === 1;
      const others = [
        mayLoseTie && tieLoses.check(play),
        reportedShare !== undefined && reported.check(play),
      ];
      return others.find((other) => other && other.status === 'match') || check;
    },
  };
}
