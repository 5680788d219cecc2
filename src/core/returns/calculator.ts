// The return of one offer that someone types in, with its working. Figures are taken as they are written.
import { GAMES } from '../games/catalogue.ts';
import { isWholeBetween } from '../games/shapes/counting.ts';
import { MAX_PAYS } from '../offer.ts';
import type { Params } from '../play.ts';
import { isBelow } from './claim.ts';
import { fallsBeside, fallsThroughout } from './falling.ts';
import { chancesOn, reached } from './ladder-chances.ts';
import { type Claim, isTableGame, type TableGame } from './offer.ts';
import { shownPrice } from './price.ts';
import {
  type Bounds,
  boundsOfTable,
  lengthOfTable,
  MAX_SIZE,
  sizeOfTable,
  USUAL_KENO,
  waysOf,
} from './table-games.ts';
import { diceChance, ROLL_DOUBT } from './thresholds.ts';

const LADDER_GAMES = ['mines', 'tower', 'pump', 'chicken', 'flip', 'moles'] as const;
/** `threshold` and `ladder` are any game whose chances are given. */
export const ODDS_GAMES = [
  'plinko',
  'keno',
  'wheel',
  'dice',
  ...LADDER_GAMES,
  'threshold',
  'ladder',
] as const;
export type OddsGame = (typeof ODDS_GAMES)[number];

export interface OddsQuestion {
  game: OddsGame;
  /** For each unit staked: a table's pays, a ladder's from its first step, or the one prize. `null` is not known. */
  pays: readonly (number | null)[];
  /** The game's settings, as in a rounds file. A table needs none, and is held to those that it has. */
  params?: Params;
  /** Keno: how many numbers are picked, how many there are, and how many are drawn. */
  picks?: number;
  numbers?: number;
  drawn?: number;
  /** From 0 to 1: of each pay of a table, or of each step of a ladder. One alone stands for every step. */
  chances?: readonly number[];
  claim?: Pick<Claim, 'percent' | 'source'>;
}

export type OddsProblem =
  | { code: 'empty' | 'no-chances' | 'bad-chance' }
  | { code: 'not-a-number' | 'negative' | 'claim-range' | 'claim-unreadable' | 'commas'; text: string }
  | { code: 'ambiguous'; text: string; readings: [string, string] }
  | { code: 'length'; game: OddsGame; found: number; least: number; most: number }
  | { code: 'chances-length'; found: number; wanted: number }
  | { code: 'chances-sum'; percent: number }
  | { code: 'setting'; name: string };

/** One line of the working. */
export interface OddsRow {
  /** The slot, hits or segment, from 0, or the step, from 1. */
  entry: number;
  /** The chance of that result, or of getting that far. */
  chance: number;
  /** The same exactly, where the equally likely ways can be counted. */
  ways?: [count: number, outOf: number];
  pay: number | null;
  /** chance × pay, as a percentage: its share of a table's return, or a ladder's return at that step. */
  percent: number | null;
}

export interface OddsAnswer {
  game: OddsGame;
  kind: 'table' | 'threshold' | 'ladder';
  /** A percentage. A ladder's is that of its last step. Null where a table's unknown pays leave it open. */
  return: number | null;
  /** `highest` is null where nothing bounds an unknown pay. */
  lowest: number;
  highest: number | null;
  rows: OddsRow[];
  /** With a claim: its figure, and whether the return lies below it beyond rounding. */
  advertised?: number;
  isBelowClaim?: boolean;
  fallsEachStep?: boolean;
}

type Worked = Pick<OddsAnswer, 'kind' | 'return' | 'lowest' | 'highest' | 'rows' | 'fallsEachStep'> & {
  most: number;
};
type Refused = { problem: OddsProblem };

const refuse = (problem: OddsProblem): Refused => ({ problem });
/** Without the dust of binary arithmetic. */
const tidy = (figure: number): number => Number(figure.toPrecision(13));

const rowOf = (entry: number, chance: number, pay: number | null): OddsRow => ({
  entry,
  chance,
  pay,
  percent: pay === null ? null : tidy(chance * pay * 100),
});

/** Any other size must be stated, since a table that is cut or pasted twice has one too. */
const LEAST_SIZE = { plinko: 8, keno: 1, wheel: 2 };
const MOST_PLINKO_ROWS = 16;

function workTable(game: TableGame, question: OddsQuestion): Worked | Refused {
  const { pays, params = {}, picks, numbers = USUAL_KENO.numbers, drawn = USUAL_KENO.drawn } = question;
  if (!isWholeBetween(numbers, 2, 100)) return refuse({ code: 'setting', name: 'numbers' });
  if (!isWholeBetween(drawn, 1, numbers - 1)) return refuse({ code: 'setting', name: 'drawn' });
  const [name, stated] = (
    { plinko: ['rows', params.rows], keno: ['picks', picks], wheel: ['segments', params.segments] } as const
  )[game];
  const largest = game === 'keno' ? Math.min(numbers, MAX_SIZE.keno) : MAX_SIZE[game];
  if (stated !== undefined && !isWholeBetween(stated, 1, largest)) return refuse({ code: 'setting', name });
  const usualMost = { plinko: MOST_PLINKO_ROWS, keno: Math.min(drawn, largest), wheel: largest }[game];
  const [least, most] = [stated ?? LEAST_SIZE[game], stated ?? usualMost].map((size) =>
    lengthOfTable(game, size),
  ) as [number, number];
  if (pays.length < least || pays.length > most)
    return refuse({ code: 'length', game, found: pays.length, least, most });

  const { ways, outOf } = waysOf(game, sizeOfTable(game, pays.length), { numbers, drawn });
  const chances = question.chances ?? ways.map((count) => count / outOf);
  if (chances.length !== pays.length)
    return refuse({ code: 'chances-length', found: chances.length, wanted: pays.length });
  const total = chances.reduce((sum, chance) => sum + chance, 0);
  if (Math.abs(total - 1) > 1e-3) return refuse({ code: 'chances-sum', percent: tidy(total * 100) });

  const known = pays.map((pay): Bounds | undefined => (pay === null ? undefined : [pay, pay]));
  const [lowest, highest] = boundsOfTable(game, known, chances).map(tidy) as [number, number];
  const rows = pays.map((pay, entry) => {
    const row = rowOf(entry, chances[entry] ?? 0, pay);
    if (!question.chances && Number.isSafeInteger(outOf * 1000)) row.ways = [ways[entry] ?? 0, outOf];
    return row;
  });
  const bound = Number.isFinite(highest) ? highest : null;
  return {
    kind: 'table',
    return: lowest === highest ? lowest : null,
    lowest,
    highest: bound,
    rows,
    most: highest,
  };
}

function stepChances({ game, pays, params = {}, chances }: OddsQuestion): readonly number[] | Refused {
  if (chances) {
    if (chances.length === 1) return pays.map(() => chances[0] ?? 0);
    return chances.length === pays.length
      ? chances
      : refuse({ code: 'chances-length', found: chances.length, wanted: pays.length });
  }
  if (game === 'dice') {
    const chance = diceChance(params);
    return chance
      ? [chance]
      : refuse({
          code: 'setting',
          name: params.target !== undefined && !params.condition ? 'condition' : 'target',
        });
  }
  const { ladder } = GAMES.get(game) ?? {};
  if (!ladder) return refuse({ code: 'no-chances' });
  const steps = chancesOn(ladder, params);
  const name = game === 'mines' || game === 'moles' ? game : 'difficulty';
  return steps.length > 0 ? steps : refuse({ code: 'setting', name });
}

function workSteps(question: OddsQuestion): Worked | Refused {
  const { game, pays, claim } = question;
  const kind = game === 'dice' || game === 'threshold' ? 'threshold' : 'ladder';
  const steps = stepChances(question);
  if ('problem' in steps) return steps;
  const height = kind === 'threshold' ? 1 : Math.min(steps.length, MAX_PAYS);
  if (pays.length > height)
    return refuse({ code: 'length', game, found: pays.length, least: 1, most: height });
  if (steps.includes(0)) return refuse({ code: 'bad-chance' });
  const chances = reached(steps);
  const rows = pays.map((pay, at) => rowOf(at + 1, chances[at] ?? 0, pay));
  const doubt = game === 'dice' && !question.chances ? ROLL_DOUBT : 0;
  const rungs = rows.flatMap(({ entry, chance, pay }) => {
    const price = pay === null ? undefined : shownPrice(pay, false);
    return price ? { step: entry, low: price.low * chance, high: price.high * (chance + doubt) } : [];
  });
  const percents = rows.flatMap(({ percent }) => percent ?? []);
  const [only] = rungs;
  const falls = only && rungs.length === 1 ? fallsBeside(only, [], claim) : fallsThroughout(rungs);
  return {
    kind,
    return: percents.at(-1) ?? null,
    lowest: Math.min(...percents),
    highest: Math.max(...percents),
    rows,
    most: Math.min(...rungs.map(({ high }) => high)) * 100,
    ...(kind === 'ladder' && { fallsEachStep: falls }),
  };
}

function problemOf({ game, pays, chances = [], claim }: OddsQuestion): OddsProblem | undefined {
  if (!ODDS_GAMES.includes(game)) return { code: 'setting', name: 'game' };
  if (pays.every((pay) => pay === null)) return { code: 'empty' };
  for (const pay of pays) {
    if (pay !== null && !(Math.abs(pay) < 1e30)) return { code: 'not-a-number', text: String(pay) };
    if (pay !== null && pay < 0) return { code: 'negative', text: String(pay) };
  }
  if (!chances.every((chance) => chance >= 0 && chance <= 1)) return { code: 'bad-chance' };
  const percent = Number(claim?.percent ?? 0);
  return percent >= 0 && percent <= 100 ? undefined : { code: 'claim-range', text: claim?.percent ?? '' };
}

/** The return of a pay table, a threshold or a ladder, or what is wrong with the question. */
export function workOutOdds(question: OddsQuestion): OddsAnswer | Refused {
  const { game, claim } = question;
  const problem = problemOf(question);
  if (problem) return { problem };
  const worked = isTableGame(game) ? workTable(game, question) : workSteps(question);
  if ('problem' in worked) return worked;
  const { most, ...answer } = worked;
  const against = claim && {
    advertised: Number(claim.percent),
    isBelowClaim: isBelow(most, claim, answer.kind === 'table'),
  };
  return { game, ...answer, ...against };
}
