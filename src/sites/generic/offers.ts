import { createLRU } from 'lru.min';
import { madeOf } from '../../core/key-words.ts';
import type { Fact } from '../../core/observation.ts';
import { type Offer, offerFact, type TableOffer } from '../../core/offer.ts';
import type { Round } from '../toolkit/facts.ts';
import { GAMES, spellingsOf } from '../toolkit/game-words.ts';
import { USUAL_SIZE } from './board.ts';
import type { ParsedExchange } from './exchange.ts';
import { type Stated, statedIn, subjectWords } from './stated-offers.ts';

const MAY_HOLD_OFFER =
  /rtp|edge|return.?to|multipliers|payouts|table|prizes|ladder|segments|pays|coefficients|buckets/i;
const RISKS = /\b(classic|default|easy|low|mid|medium|normal|hard|high|expert|extreme)\b/g;
/** `houseEdge` of `/api/config`. Any word that is not expected may be a game's name. */
const isOfWholeSite =
  madeOf(`api v1 v2 v3 public site app casino game games originals config configuration settings
  init info data result default house edge rtp return to player theoretical percent percentage pct bps factor`);

type Table = Extract<Stated, { pays: number[] }>;

/** The one thing that they all say. */
const agreed = <T>(values: T[]): T | undefined =>
  new Set(values.map((value) => JSON.stringify(value))).size === 1 ? values[0] : undefined;

const hasWord = ({ words }: Stated, word: unknown): boolean => ` ${words} `.includes(` ${word} `);

/** A ladder may begin with step 0, which pays nothing or the stake. */
const stepsOf = (pays: number[]): number[] => (Number(pays[0]) <= 1 ? pays.slice(1) : pays);

/** Plinko pays least in the middle. The prizes of several balls, or of one stake of 10, are no such list. */
function isPlinkoTable(pays: number[]): boolean {
  const least = Math.min(...pays);
  const middle = pays.indexOf(least);
  const isValley = pays.every((pay, slot) => pay >= (pays[slot + Math.sign(middle - slot)] ?? 0));
  return least < 1 && (isValley || pays.join() === pays.toReversed().join());
}

/** `isOwn`: they came in the bet's own reply, so they need not name its settings. */
function tableFor({ game, params, quote }: Round, tables: Table[], isOwn: boolean): TableOffer | undefined {
  const { risk, rows, segments, picks } = quote?.params ?? {};
  const { mines, tiles } = params;
  if (game === 'mines') {
    const safe = (tiles ?? Number(USUAL_SIZE.tiles)) - Number(mines);
    const ladders = tables.filter((table) => {
      const steps = stepsOf(table.pays);
      const rises = steps.every((pay, step) => pay > (steps[step - 1] ?? 0));
      // Only a whole ladder shows that it starts at the first step, and which board it is for.
      return rises && steps.length === safe;
    });
    const pays = agreed(ladders.map((table) => stepsOf(table.pays)));
    return pays && { type: 'table', game, params: { mines, tiles }, pays };
  }
  const length = game === 'wheel' ? Number(segments) : Number(rows ?? picks?.length) + 1;
  const isOfRisk = (table: Table): boolean =>
    risk !== undefined && hasWord(table, risk)
      ? (table.words.match(RISKS) ?? []).every((word) => risk.includes(word))
      : (isOwn || risk === undefined) && !table.words.match(RISKS);
  const sized = tables.filter(
    ({ pays }) => pays.length === length && (game !== 'plinko' || isPlinkoTable(pays)),
  );
  const pays = agreed(sized.filter(isOfRisk).map((table) => table.pays));
  return pays && { type: 'table', game, params: { risk, rows, segments }, pays };
}

const isTable = (stated: Stated): stated is Table => 'pays' in stated;

/** Where each setting has its own, the lowest is what all of them promise. */
function claimIn(stated: Stated[], game?: string): Offer | undefined {
  const claims = stated.filter((one) => 'percent' in one);
  const [lowest] = claims.sort((a, b) => Number(a.percent) - Number(b.percent));
  return lowest && { type: 'claim', game, percent: lowest.percent, where: lowest.where };
}

/**
 * Keeps what replies have offered until a bet shows what it is for. Only that of a game and settings that are played
 * leaves the page.
 */
export class Offers {
  /** By route: what its latest reply offered. */
  readonly #stated = createLRU<string, Stated[]>({ max: 40 });
  #lastBet: Round | undefined;
  /** The offers that were last found among those, and the terms that they were found for. */
  #found: { terms: string; offers: Offer[] } | undefined;

  /** `raw` is the reply's text, and `seen` what else was read from the exchange. Gives `seen` with the offers. */
  read({ route, request, reply }: ParsedExchange, raw: string, seen: Fact[] = []): Fact[] {
    const round = seen.find((fact) => fact.kind === 'round');
    const above = round ? '' : `${route} ${subjectWords(request.leaves)}`;
    const stated = MAY_HOLD_OFFER.test(raw) ? statedIn(reply, above) : [];
    if (!round && stated.length === 0) return seen;
    if (!round) {
      this.#stated.set(above, stated);
      this.#found = undefined;
    }
    const bet = round ?? this.#lastBet;
    this.#lastBet = bet;
    if (!bet) return seen;
    const own = round && tableFor(round, stated.filter(isTable), true);
    const offers = this.#offersFor(bet).filter(({ type }) => !own || type === 'claim');
    return [...[...offers, ...(own ? [own] : [])].map(offerFact), ...seen];
  }

  #offersFor(bet: Round): Offer[] {
    const { game, params, quote } = bet;
    const { risk, rows, segments, picks } = quote?.params ?? {};
    const terms = [game, params.mines, params.tiles, risk, rows, segments, picks?.length].join();
    if (this.#found?.terms === terms) return this.#found.offers;
    const spellings = spellingsOf(game);
    const all = [...this.#stated.values()].flat();
    const ofGame = all.filter(
      ({ words }) => words.match(spellings) && !GAMES.test(words.replace(spellings, '')),
    );
    const offers = [
      claimIn(ofGame, game) ?? claimIn(all.filter(({ words }) => isOfWholeSite(words))),
      tableFor(bet, ofGame.filter(isTable), false),
    ].filter((offer) => offer !== undefined);
    this.#found = { terms, offers };
    return offers;
  }
}
