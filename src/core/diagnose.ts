import { checkResult, findFit } from './checks/result.ts';
import { GAMES } from './games/catalogue.ts';
import { gameRule } from './games/game-rule.ts';
import { groupBy } from './group-by.ts';
import { asSeen, invisibleIn, withoutInvisible } from './invisible.ts';
import type { Outcome, Params, Play } from './play.ts';
import type { GameRule, Seeds, SiteRules } from './rules.ts';
import { commitmentsOf } from './schemes/commitment.ts';
import { SEED_SLIPS, type SeedSlip } from './seed-slips.ts';
import { SeedTrial } from './typed-seeds.ts';

export interface DiagnosedRound {
  seeds: Seeds;
  play: Play;
  hash?: string;
}

export type Cause =
  | 'hash-as-seed'
  | 'seed-and-hash-swapped'
  | 'other-commitment'
  | 'invisible-character'
  | 'stray-spaces'
  | SeedSlip
  | 'may-be-hash'
  | 'rounded-results'
  | 'seeds-swapped'
  | 'nonce-off-by-one'
  | 'seed-as-bytes'
  | 'seed-as-text'
  | 'tile-numbering'
  | 'other-scheme'
  | 'other-method';

export interface Diagnosis {
  cause: Cause;
  /** What must be added to the nonce, or to each tile shown, for the rounds to fit. */
  shift?: number;
  /** The code point of the invisible character. */
  character?: number;
  /** The id and name of the other scheme. */
  site?: string;
  siteName?: string;
  /** Of another method: the game, how its digest is made, and the whole `MethodSpec` as JSON. */
  game?: string;
  formula?: string;
  method?: string;
  /** An upper bound on the chance that this one cause fits by luck. */
  chance: number;
}

/** One change to how the rounds are read. */
interface Theory extends Omit<Diagnosis, 'chance'> {
  seeds?(round: DiagnosedRound): Seeds;
  outcome?(shown: Outcome): Outcome;
  games?: SiteRules['games'];
  /** The seed that must fit the hash, where it is not the one that the theory deals from. */
  committed?(round: DiagnosedRound): string;
}

/** A single one-mine board may hint at an everyday slip. Another site's scheme needs far more. */
const MAX_LUCK = 0.05;
const MAX_LUCK_OF_OTHER_SCHEME = 0.001;
const MAX_LOST_ZEROS = 4;
/** Fewer failing rounds than this do not put their seed in doubt. */
const MIN_FAILING = 3;

function shiftTiles(shown: Outcome, shift: number): Outcome {
  const moved = (tiles?: number[]) => tiles?.map((tile) => tile + shift);
  const { mines, safe, hit, drawn } = shown;
  return { ...shown, mines: moved(mines), safe: moved(safe), hit: moved(hit), drawn: moved(drawn) };
}

function withKey(rules: SiteRules, hexKey: boolean): SiteRules['games'] {
  const games: Record<string, GameRule> = Object.create(null);
  for (const [name, game] of GAMES) {
    const method = rules.games[name]?.variants[0];
    if (!method) continue;
    const rekeyed = (params: Params) => {
      const spec = method.spec(params);
      return { ...spec, digest: { ...spec.digest, hexKey } };
    };
    games[name] = gameRule(game, { confirmed: false, methods: { rekeyed } });
  }
  return games;
}

function* theories(
  rules: SiteRules,
  rounds: readonly DiagnosedRound[],
  others: readonly SiteRules[],
): Generator<Theory> {
  const withSeeds = (cause: Cause, change: (seeds: Seeds, hash?: string) => Partial<Seeds>): Theory => ({
    cause,
    seeds: ({ seeds, hash }) => ({ ...seeds, ...change(seeds, hash) }),
  });
  yield { cause: 'other-commitment' };
  const character = invisibleIn(rounds.map(({ seeds }) => seeds.serverSeed + seeds.clientSeed).join(''));
  for (const clean of character === undefined ? [] : [asSeen, withoutInvisible]) {
    const cleaned = (s: Seeds) => ({ serverSeed: clean(s.serverSeed), clientSeed: clean(s.clientSeed) });
    yield { ...withSeeds('invisible-character', cleaned), character };
  }
  yield withSeeds('stray-spaces', (s) => ({
    serverSeed: s.serverSeed.trim(),
    clientSeed: s.clientSeed.trim(),
  }));
  yield withSeeds('stray-spaces', (s) => ({ serverSeed: s.serverSeed.trim() }));
  for (const cause of Object.keys(SEED_SLIPS) as SeedSlip[]) {
    const mend = SEED_SLIPS[cause];
    yield withSeeds(cause, (s) => ({ serverSeed: mend(s.serverSeed) }));
    yield withSeeds(cause, (s) => ({ serverSeed: mend(s.serverSeed), clientSeed: mend(s.clientSeed) }));
  }
  for (let zeros = 1; zeros <= MAX_LOST_ZEROS; zeros++) {
    const mend = (seed: string) => (/^\d+$/.test(seed) ? '0'.repeat(zeros) + seed : seed);
    yield withSeeds('lost-zeros', (s) => ({ clientSeed: mend(s.clientSeed) }));
    yield withSeeds('lost-zeros', (s) => ({ serverSeed: mend(s.serverSeed) }));
  }
  yield withSeeds('seeds-swapped', (s) => ({ serverSeed: s.clientSeed, clientSeed: s.serverSeed }));
  for (const shift of [1, -1]) {
    yield { ...withSeeds('nonce-off-by-one', (s) => ({ nonce: s.nonce + shift })), shift };
  }
  yield { cause: 'seed-as-bytes', games: withKey(rules, true) };
  yield { cause: 'seed-as-text', games: withKey(rules, false) };
  for (const shift of [-1, 1]) {
    yield { cause: 'tile-numbering', shift, outcome: (shown) => shiftTiles(shown, shift) };
  }
  yield withSeeds('stray-spaces', (s) => ({ clientSeed: `${s.clientSeed} ` }));
  yield withSeeds('stray-spaces', (s) => ({ clientSeed: ` ${s.clientSeed}` }));
  yield {
    ...withSeeds('hash-as-seed', (s) => ({ serverSeed: rules.commit(s.serverSeed)[0] ?? '' })),
    committed: ({ seeds }) => seeds.serverSeed,
  };
  for (const other of others.filter(({ id }) => id !== rules.id)) {
    yield { cause: 'other-scheme', site: other.id, siteName: other.name, games: other.games };
  }
}

/** The chance that the rounds fit by luck, or undefined if one of them does not fit. */
function tryTheory(
  theory: Omit<Theory, 'cause'>,
  rules: SiteRules,
  rounds: readonly DiagnosedRound[],
  commit: (seed: string) => string[],
): number | undefined {
  let chance = 1;
  let lastCommitted: string | undefined;
  let hashes: string[] = [];
  for (const round of rounds) {
    const { game, params, outcome = {} } = round.play;
    const seeds = theory.seeds?.(round) ?? round.seeds;
    const shown = theory.outcome?.(outcome) ?? outcome;
    const rule = (theory.games ?? rules.games)[game];
    if (!rule || rule.problem(params) || !findFit(rule, seeds, params, shown)) return undefined;
    chance *= rule.luck(params, shown);
    if (round.hash === undefined) continue;
    const committed = theory.committed?.(round) ?? seeds.serverSeed;
    if (committed !== lastCommitted) [lastCommitted, hashes] = [committed, commit(committed)];
    if (!hashes.includes(round.hash.toLowerCase())) return undefined;
  }
  return chance;
}

/** The slips that show in the seed and hash alone. */
function mixedUpHash(rules: SiteRules, rounds: readonly DiagnosedRound[]): Cause | undefined {
  const all = (holds: (seed: string, hash: string) => boolean) =>
    rounds.every(
      ({ seeds, hash }) => hash !== undefined && holds(seeds.serverSeed.trim().toLowerCase(), hash),
    );
  if (all((seed, hash) => seed === hash.toLowerCase())) return 'hash-as-seed';
  return all((seed, hash) => rules.commit(hash).includes(seed)) ? 'seed-and-hash-swapped' : undefined;
}

/** Rolls or limbo results that were all rounded, or all cut, to one decimal or none. */
function roundedResults(rules: SiteRules, rounds: readonly DiagnosedRound[]): Diagnosis | undefined {
  const figureOf = ({ roll, result }: Outcome = {}) => roll ?? result ?? Number.NaN;
  const unit = [1, 0.1].find((step) =>
    rounds.every(({ play }) => {
      const steps = figureOf(play.outcome) / step;
      return Math.abs(steps - Math.round(steps)) < 1e-6;
    }),
  );
  if (unit === undefined) return undefined;
  let chance = 1;
  const losses: number[] = [];
  for (const { seeds, play } of rounds) {
    const { game, params, outcome = {} } = play;
    const rule = rules.games[game];
    if (!rule || game === 'hash-dice') return undefined;
    const shown = figureOf(outcome);
    losses.push((figureOf(checkResult(rule, seeds, params, outcome).dealt) - shown) / unit);
    chance *= outcome.roll === undefined ? unit / Math.max(1, shown - unit / 2) ** 2 : unit / 100;
  }
  const fits =
    losses.every((loss) => Math.abs(loss) < 0.501) || losses.every((loss) => loss > -0.001 && loss < 0.999);
  return fits && losses.some(Boolean) && chance <= MAX_LUCK
    ? { cause: 'rounded-results', chance }
    : undefined;
}

/**
 * The last resort for a file's rounds that no hash vouches for. A hash looks like a seed, and under it only luck
 * makes a round fit. Nothing can prove this cause.
 */
export function mayBeHash(rules: SiteRules, rounds: readonly DiagnosedRound[]): Diagnosis | undefined {
  const hashLike = rounds.filter(
    ({ seeds, hash }) => hash === undefined && /^([\da-f]{64}){1,2}$/i.test(seeds.serverSeed),
  );
  for (const own of groupBy(hashLike, ({ seeds }) => seeds.serverSeed).values()) {
    const trial = new SeedTrial();
    let failing = 0;
    for (const { seeds, play } of own) {
      const { game, params, outcome = {} } = play;
      const rule = rules.games[game];
      if (trial.isProven || !rule || rule.problem(params) || !rule.shows(outcome)) continue;
      const { state } = checkResult(rule, seeds, params, outcome);
      trial.add(state, () => rule.luck(params, outcome));
      if (state === 'mismatch') failing++;
    }
    if (trial.isLikelySlip && failing >= MIN_FAILING && failing * 2 > own.length)
      return { cause: 'may-be-hash', chance: 1 };
  }
  return undefined;
}

/**
 * Names an innocent cause under which every round fits, beyond luck. It is a hint for the player and never
 * changes a verdict. Rounds that the site's own rules cannot judge are left out.
 */
export function diagnose(
  rules: SiteRules,
  rounds: readonly DiagnosedRound[],
  others: readonly SiteRules[],
): Diagnosis | undefined {
  const mixUp = rounds.length > 0 ? mixedUpHash(rules, rounds) : undefined;
  if (mixUp) return { cause: mixUp, chance: 0 };
  const judged = rounds.filter(({ play }) => {
    const rule = rules.games[play.game];
    return rule && !rule.problem(play.params) && rule.shows(play.outcome ?? {});
  });
  if (tryTheory({}, rules, judged, rules.commit) !== undefined) return undefined;
  for (const theory of theories(rules, judged, others)) {
    const { cause, shift, character, site, siteName } = theory;
    const chance = tryTheory(theory, rules, judged, commitmentsOf);
    if (chance === undefined || chance > (site ? MAX_LUCK_OF_OTHER_SCHEME : MAX_LUCK)) continue;
    return {
      cause,
      chance,
      ...(shift && { shift }),
      ...(character !== undefined && { character }),
      ...(site && { site, siteName }),
    };
  }
  return roundedResults(rules, judged);
}
