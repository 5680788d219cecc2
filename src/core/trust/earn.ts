// A game earns trust once its rounds fit one reading beyond luck. The first method to fit is kept: another replaces it
// only by explaining every round that it explained, and more. So a casino gains nothing by dealing in a second way.
import { ruleOf } from '../checks/result.ts';
import { groupBy } from '../group-by.ts';
import { choiceOf, foundChoice, isDealtBy } from '../method-search/choice.ts';
import { withNewLevels } from '../method-search/complete.ts';
import type { Sample } from '../method-search/samples.ts';
import type { FoundMethod, GameSearch } from '../method-search/search.ts';
import type { FactOf } from '../observation.ts';
import { MAX_OTHER_PATHS, withResult } from '../result-fields.ts';
import type { SiteRules } from '../rules.ts';
import { isSameData } from '../same-data.ts';
import type { MethodChoice } from '../schemes/method-choice.ts';
import { Prices } from './prices.ts';
import { MAX_PROOFS, type Proof, type ProofRound } from './proof.ts';
import { findField, prove, withReadValues } from './prove.ts';
import type { Reading } from './reading.ts';
import { FEWEST_FITS, fits, type Redealt, recheck, redeal } from './recheck.ts';
import { sampleOf } from './record.ts';

/** A site's method, with the proofs of the games that have earned trust. */
export type Scheme = Pick<FactOf<'scheme'>, 'method' | 'proofs'>;

export interface Site {
  /** Without a method: the rules of a listed site. */
  rulesFor(method?: MethodChoice): SiteRules | undefined;
  /** `searchGame`, which the caller may run in steps and remember. */
  search(recordedAs: string, samples: Sample[]): Promise<GameSearch> | GameSearch;
}

export interface Earned {
  /** The very object that was given, if nothing has changed. */
  scheme: Scheme | undefined;
  /** For a game that is left without trust: a method that only the player may take, or why none was found. */
  search?: GameSearch;
}

/** Only so many of a game's first rounds are searched. */
export const MAX_SEARCHED = 400;
/** A smaller session brings a new search only once the game's rounds have grown by this factor, or as it asked. */
const FEW_ROUNDS = 5;
const GROWTH = 1.25;
const MOST_FAILURES = 16;

/** Brings one game's trust up to date. `recorded` are its revealed rounds, the oldest first. */
export async function earnTrust(
  site: Site,
  scheme: Scheme | undefined,
  recordedAs: string,
  recorded: ProofRound[],
): Promise<Earned> {
  const held = scheme?.proofs?.find((proof) => proof.recordedAs === recordedAs);
  // The proof stands in for a session that was deleted.
  const seeds = new Set(recorded.map(({ serverSeed }) => serverSeed));
  const deleted = held?.rounds.filter(({ serverSeed }) => !seeds.has(serverSeed)) ?? [];
  const game = new Game(
    site,
    recordedAs,
    [...deleted, ...recorded].sort((a, b) => a.at - b.at),
  );

  const { method: dealing, search } = await game.methodAfter(scheme?.method);
  const isStillHeld = held && recheck([held], game.reading(dealing)).size > 0;
  const ofResults = game.proofUnder(dealing) ?? (isStillHeld ? held : undefined);
  const { method, proof } = game.withPrices(dealing, ofResults, held);
  if (method === scheme?.method && isSameData(proof, held)) return { scheme, search };
  const proofs = [...(scheme?.proofs ?? []).filter((other) => other !== held), ...(proof ? [proof] : [])]
    .slice(0, MAX_PROOFS)
    .sort((a, b) => a.recordedAs.localeCompare(b.recordedAs));
  return { scheme: { method: method ?? { published: false }, proofs }, search };
}

class Game {
  constructor(
    private readonly site: Site,
    private readonly recordedAs: string,
    private readonly rounds: ProofRound[],
  ) {}

  reading(method: MethodChoice | undefined): Reading {
    return { rules: this.site.rulesFor(method), fields: method?.results };
  }

  proofUnder(method: MethodChoice | undefined): Proof | undefined {
    // A listed site's rounds come with the nonce that their audit gave them.
    return prove(this.recordedAs, this.rounds, this.reading(method), this.site.rulesFor() ? [0] : [0, 1]);
  }

  async methodAfter(
    earlier: MethodChoice | undefined,
  ): Promise<{ method?: MethodChoice; search?: GameSearch }> {
    const { recordedAs } = this;
    const method = earlier && this.withLevels(earlier);
    const listed = this.site.rulesFor();
    if (listed) return { method: this.withFields(method, listed) };
    const proof = this.proofUnder(method);
    if (method?.found?.includes(recordedAs))
      return { method: proof ? await this.refined(method, proof) : method };
    if (proof || this.explainedBy(method, 0).length === this.rounds.length) return { method };
    const search = await this.firstFound();
    return search.status === 'found' && this.mayApply(search.method, method)
      ? { method: this.withLevels(foundChoice(search.method, method)) }
      : { method, search };
  }

  /** Looks for a listed site's result in the rounds where no field shows it yet. */
  private withFields(method: MethodChoice | undefined, listed: SiteRules): MethodChoice | undefined {
    const { recordedAs } = this;
    const fields = method?.results ?? [];
    const known = fields.find((field) => field.recordedAs === recordedAs);
    const { otherPaths = [] } = known ?? {};
    const unread = this.rounds.filter(
      (round) => !withResult({ ...round, game: recordedAs, outcome: undefined }, fields).outcome,
    );
    const found = otherPaths.length < MAX_OTHER_PATHS ? findField(recordedAs, unread, listed) : undefined;
    if (!found?.path) return method;
    const field = known ? { ...known, otherPaths: [...otherPaths, found.path] } : found;
    const results = [...fields.filter((one) => one !== known), field];
    return this.withFields({ published: false, results }, listed);
  }

  /** Once a listed site's board has been found, its picks and prize are looked for too. */
  withPrices(method: MethodChoice | undefined, proof: Proof | undefined, held: Proof | undefined) {
    const { recordedAs } = this;
    const field = method?.results?.find((one) => one.recordedAs === recordedAs);
    if (!method || !proof || !field?.isFinal) return { method, proof };
    if (field.priced && held?.pricedRounds)
      return { method, proof: { ...proof, pricedRounds: held.pricedRounds } };
    const reading = this.reading(method);
    const variant = recheck([proof], reading).get(recordedAs)?.variants[0];
    const found = new Prices(recordedAs, reading, variant).find(this.rounds);
    if (!found) return { method, proof };
    const results = method.results?.map((one) => (one === field ? { ...field, priced: found.field } : one));
    return { method: { ...method, results }, proof: { ...proof, pricedRounds: found.rounds } };
  }

  /** Searches the record as it stood after each session, so the answer does not depend on when it is asked. */
  private async firstFound(): Promise<GameSearch> {
    let search: GameSearch = { recordedAs: this.recordedAs, rounds: this.rounds.length, status: 'too-few' };
    let known: ProofRound[] = [];
    let due = 0;
    for (const session of groupBy(this.rounds, ({ serverSeed }) => serverSeed).values()) {
      if (search.status === 'found' || known.length >= MAX_SEARCHED) break;
      // The search gives up on a method that starts badly, and the older rounds have had their turn.
      known = [...session, ...known];
      if (known.length < FEWEST_FITS || (session.length < FEW_ROUNDS && known.length < due)) continue;
      search = await this.search(known);
      const needs = (search.status !== 'found' && search.needs) || Number.POSITIVE_INFINITY;
      due = Math.min(known.length * GROWTH, known.length + needs);
    }
    return search;
  }

  /** Not against the player's word, and a renamed game must be dealt and read just as it was. */
  private mayApply({ field, spec }: FoundMethod, method: MethodChoice | undefined): boolean {
    const { recordedAs } = this;
    const fields = method?.results ?? [];
    if (method?.dropped?.includes(recordedAs) || fields.some((one) => one.recordedAs === recordedAs))
      return false;
    if (!ruleOf(this.site.rulesFor(method), field.game)) return true;
    const isReadAlike = fields.some((one) => isSameData({ ...one, recordedAs }, field));
    return isReadAlike && isDealtBy(spec, method, field.game);
  }

  private explainedBy(method: MethodChoice | undefined, firstNonce: Proof['firstNonce']): Redealt[] {
    const { recordedAs, rounds } = this;
    return redeal({ recordedAs, firstNonce, rounds }, this.reading(method)).filter(fits);
  }

  /** A method knows only the levels of a game, such as a tower's difficulties, that have been played. */
  private withLevels(method: MethodChoice): MethodChoice {
    const field = method.results?.find(({ recordedAs }) => recordedAs === this.recordedAs);
    const spec = field && method.games?.[field.game];
    const grown = spec ? withNewLevels(field, spec, this.samples(this.rounds)) : field;
    if (!grown || grown === field) return method;
    return { ...method, results: method.results?.map((one) => (one === field ? grown : one)) };
  }

  /** Four rolls may not tell rounding down from rounding off, nor boards of one mine two shuffles apart. */
  private async refined(method: MethodChoice, proof: Proof): Promise<MethodChoice> {
    const before = redeal({ ...proof, rounds: this.rounds }, this.reading(method));
    const [fitted, failing] = [before.filter(fits), before.filter((round) => !fits(round))];
    if (failing.length === 0) return method;
    // Doubling keeps a rigged game from bringing a search with every round.
    const count = Math.min(MOST_FAILURES, 2 ** Math.floor(Math.log2(failing.length)));
    const tried = [...fitted.slice(0, proof.rounds.length), ...failing.slice(0, count)];
    const search = await this.search(
      tried.map(({ round }) => withReadValues(this.recordedAs, round, method.results)),
    );
    if (search.status !== 'found') return method;
    const { field } = search.method;
    const [read, sharing] = method.results?.filter(({ game }) => game === field.game) ?? [];
    if (sharing || read?.recordedAs !== field.recordedAs || read.path !== field.path) return method;
    const { games, results } = choiceOf([search.method], method);
    const next = this.withLevels({ ...method, games, results });
    const explained = new Set(this.explainedBy(next, proof.firstNonce).map(({ round }) => round));
    return explained.size > fitted.length && fitted.every(({ round }) => explained.has(round))
      ? next
      : method;
  }

  private samples(rounds: ProofRound[]): Sample[] {
    return rounds.map((round) => sampleOf(this.recordedAs, round));
  }

  private async search(rounds: ProofRound[]): Promise<GameSearch> {
    return this.site.search(this.recordedAs, this.samples(rounds));
  }
}
