import { chanceOfAtLeast } from '../chance.ts';
import type { Outcome, Params } from '../play.ts';
import { type ResultField, type ResultGame, withResult } from '../result-fields.ts';
import type { Dealt, GameRule } from '../rules.ts';
import { usesPlaceholder } from '../schemes/digest.ts';
import { namelessPath } from '../value-paths.ts';
import type { Sample } from './samples.ts';

/** How well one rule explains the rounds of one game, read in the way that suits it best. */
export interface Fit {
  field: ResultField;
  fitting: number;
  tried: number;
  /** That an unrelated rule would fit as many. */
  chance: number;
}

interface Shown {
  sample: Sample;
  params: Params;
  outcome: Outcome;
}

/** How many more rounds may fail than fit before a rule is given up. It lets altered rounds come first. */
const PATIENCE = 2;

/** A rule that misses more than this share of rounds by their last digit rounds in another way than the site. */
const FEW_NEAR_MISSES = 0.05;
/** A result that the reply names and that fits this well is the result, whatever another field holds. */
const SURE = 1e-12;

function pathsFor(game: ResultGame, samples: readonly Sample[]): string[] {
  const entries = samples.flatMap(({ round }) => Object.entries(round.values ?? {}));
  return [
    ...new Set(
      entries
        .filter(([, value]) => Array.isArray(value) === (game === 'mines'))
        .map(([path]) => namelessPath(path)),
    ),
  ];
}

/** The rounds of one game, ready to be tried against many rules. The field with the result may be any. */
export class Trial {
  readonly #columns: { field: ResultField; shown: Shown[] }[];
  readonly #statesNonces: boolean;

  constructor(recordedAs: string, game: ResultGame, samples: readonly Sample[]) {
    const paths = [...(recordedAs === game ? [undefined] : []), ...pathsFor(game, samples)];
    const columns = paths.map((path) => {
      const field: ResultField = { recordedAs, game, ...(path !== undefined && { path }) };
      const shown = samples.flatMap((sample) => {
        const { params, outcome } = withResult(sample.round, [field]);
        return outcome ? { sample, params, outcome } : [];
      });
      return { field, shown, key: JSON.stringify(shown.map(({ outcome }) => outcome)) };
    });
    this.#columns = columns.filter(
      ({ shown, key }, index) =>
        shown.length > 0 && columns.findIndex((other) => other.key === key) === index,
    );
    this.#statesNonces = samples.some(({ round }) => round.nonce !== undefined);
  }

  /** How many ways each rule is tried. Every one is another chance to fit by luck. */
  get ways(): number {
    return this.#columns.length * this.#shifts.length;
  }

  get #shifts(): readonly (-1 | 0 | 1)[] {
    return this.#statesNonces ? [0, -1, 1] : [0, 1];
  }

  /** With `isHasty`, a rule that starts badly is dropped, and the answer may be undefined. */
  fit(rule: GameRule, isHasty = false): Fit | undefined {
    const usesNonce = usesPlaceholder(rule.variants[0].spec({}).digest, '{nonce}');
    let best: Fit | undefined;
    let named: Fit | undefined;
    for (const shift of usesNonce ? this.#shifts : [0 as const]) {
      const deals = new Map<Sample, { mines?: number; dealt: Dealt }>();
      const deal = ({ sample, params }: Shown): Dealt => {
        const known = deals.get(sample);
        if (known && known.mines === params.mines) return known.dealt;
        const { serverSeed, clientSeed, round, place } = sample;
        const nonce = Math.max(0, (round.nonce ?? place) + shift);
        const dealt = rule.variants[0].deal({ serverSeed, clientSeed, nonce }, params);
        deals.set(sample, { mines: params.mines, dealt });
        return dealt;
      };
      for (const { field, shown } of this.#columns) {
        const fits = fitsOf(rule, shown, deal, isHasty);
        if (!fits || (isHasty && roundsOtherwise(rule, fits, deal))) continue;
        const fit = {
          // Where no nonce is stated, the audit itself finds whether the count starts at 0 or 1.
          field: shift !== 0 && this.#statesNonces ? { ...field, nonceShift: shift } : field,
          fitting: [...fits.values()].filter(Boolean).length,
          tried: fits.size,
          chance: chanceOf(rule, fits, usesNonce),
        };
        if (!best || fit.chance < best.chance) best = fit;
        if (field.path === undefined && fit.chance < (named?.chance ?? SURE)) named = fit;
      }
    }
    return named && best?.field.game !== 'mines' ? named : best;
  }
}

/** Such a rule fits half the rounds, far beyond luck, and would put the other half of an honest site's in doubt. */
function roundsOtherwise(rule: GameRule, fits: Map<Shown, boolean>, deal: (shown: Shown) => Dealt): boolean {
  const { draw } = rule.variants[0].spec({});
  const isFineRoll = draw.kind === 'roll' && draw.range >= 100;
  const step = isFineRoll ? 1 / draw.divisor : draw.kind === 'limbo' ? 10 ** -draw.places : 0;
  const figure = ({ roll, result }: Outcome) => roll ?? result ?? Number.NaN;
  const near = [...fits].filter(
    ([shown, doesFit]) => !doesFit && Math.abs(figure(deal(shown)) - figure(shown.outcome)) < 1.5 * step,
  );
  return near.length > FEW_NEAR_MISSES * fits.size;
}

function fitsOf(rule: GameRule, column: Shown[], deal: (shown: Shown) => Dealt, isHasty: boolean) {
  const fits = new Map<Shown, boolean>();
  let lead = 0;
  for (const shown of column) {
    if (rule.problem(shown.params) !== undefined) continue;
    const doesFit = rule.fits(deal(shown), shown.outcome, shown.params);
    fits.set(shown, doesFit);
    lead += doesFit ? 1 : -1;
    if (isHasty && lead < -PATIENCE) return undefined;
  }
  return fits;
}

/** Rounds dealt from the same inputs count once: they would all fit by the same stroke of luck. */
function chanceOf(rule: GameRule, fits: Map<Shown, boolean>, usesNonce: boolean): number {
  const distinct = new Map<string, { luck: number; doesFit: boolean }>();
  for (const [{ sample, params, outcome }, doesFit] of fits) {
    const nonce = usesNonce ? (sample.round.nonce ?? sample.place) : 0;
    const key = `${sample.serverSeed} ${nonce} ${sample.clientSeed}`;
    if (!distinct.has(key)) distinct.set(key, { luck: rule.luck(params, outcome), doesFit });
  }
  const rounds = [...distinct.values()];
  return chanceOfAtLeast(
    rounds.filter(({ doesFit }) => doesFit).length,
    rounds.map(({ luck }) => luck),
  );
}
