// What is tried, and in which order. It follows from the results alone, never from the seeds.
import { DECK } from '../card-codes.ts';
import type { Params } from '../play.ts';
import { gamesRecordedAs } from '../result-fields.ts';
import type { SiteRules } from '../rules.ts';
import { COMMON_DIGESTS, candidateDigests } from '../schemes/candidates.ts';
import { usesPlaceholder } from '../schemes/digest.ts';
import type { DigestSpec, MethodSpec } from '../schemes/spec.ts';
import { isWorkable } from '../schemes/workable.ts';
import { type Column, type Shift, shiftsFor } from './columns.ts';
import { columnsFor } from './fields.ts';
import { readingsFor } from './readings.ts';
import type { Sample } from './samples.ts';
import { type Candidate, type Probes, Sieve } from './sieve.ts';

/** The candidates that are tried with one digest. */
export interface Step {
  digest: DigestSpec;
  candidates: Candidate[];
  shifts: readonly Shift[];
  patience: number;
}

/** The settings that the labelled stream leaves open. */
const OPEN_SETTINGS: Params[] = [
  {},
  { end: 'last' },
  { draw: 'unbiased' },
  { draw: 'unbiased', end: 'last' },
];

/**
 * The work that each of the first so many digests may take, in values read for one round. It keeps a search quick: a
 * rare digest is not tried with the rarest readings.
 */
const TIERS = [
  { digests: 2, work: 340_000, patience: 3 },
  { digests: COMMON_DIGESTS, work: 40_000, patience: 3 },
  { digests: 80, work: 6000, patience: 2 },
] as const;
const LAST_TIER = { work: 2800, patience: 1 };
const tierOf = (place: number) => TIERS.find(({ digests }) => place < digests) ?? LAST_TIER;
/** What any deal costs, and each row of a tower, beside one value read. */
const DEAL = 24;
const ROW = 8;
/** How many times as much a sort costs. */
const SORTS: Record<string, number> = { sort: 3, 'rotate-sort': 12 };

export function columnsOf(recordedAs: string, samples: readonly Sample[]): Column[] {
  const games = gamesRecordedAs(recordedAs);
  return games.flatMap((game) => columnsFor(recordedAs, game, games.length === 1, samples));
}

/** About how many values a candidate reads before it is dropped, for each miss that it is allowed. */
function workOf({ draw, probes: { column, game }, numbers }: Candidate, digest: DigestSpec): number {
  const [first] = column.shown;
  if (!first) return 0;
  const { params, outcome } = first;
  const { mines, drawn, cards, rows } = outcome;
  const size = draw.kind === 'sample' ? (game.board?.(params, draw).tiles ?? DECK * (draw.decks ?? 1)) : 0;
  const isWhole = draw.kind === 'sample' && /backward|position|sort/.test(draw.by);
  const values = isWhole ? size : (params.rows ?? (mines ?? drawn ?? cards ?? rows?.flat())?.length ?? 1);
  const work =
    (DEAL + ROW * (rows?.length ?? 0) + values) *
    (cards ? 2 : 1) *
    (draw.kind === 'sample' ? (SORTS[draw.by] ?? 1) : 1);
  // A coin is missed only every other time.
  const luck = Math.min(0.5, game.falseFitChance(outcome, params, { digest, numbers, draw }));
  return work / (1 - luck) ** 2;
}

/** The first of each list, then the second of each, and so on. */
function interleave<T>(lists: T[][]): T[] {
  const longest = Math.max(0, ...lists.map(({ length }) => length));
  return Array.from({ length: longest }, (_, place) => lists.flatMap((list) => list[place] ?? [])).flat();
}

function knownSteps(all: Probes[], known: readonly SiteRules[], shifts: readonly Shift[]): Step[] {
  const steps = new Map<string, Step>();
  for (const probes of all) {
    const { game, ranksOnly, levels } = probes.column.field;
    if (ranksOnly || levels) continue;
    const rules = known.flatMap(({ games }) => games[game === 'solo-crash' ? 'limbo' : game] ?? []);
    // A version may deal each board in its own way, so it is tried with the first round's.
    const played = probes.column.shown[0]?.params;
    const specs = rules.flatMap(({ variants, versions = [] }) => {
      const settings = [...OPEN_SETTINGS, ...versions.map(({ name }) => ({ ...played, version: name }))];
      return variants.flatMap((variant) => settings.map((params) => variant.spec(params)));
    });
    for (const spec of new Map(
      specs.map((one): [string, MethodSpec] => [JSON.stringify(one), one]),
    ).values()) {
      if (!isWorkable(game, spec)) continue;
      const { digest, numbers, draw } = spec;
      const step = steps.get(JSON.stringify(digest)) ?? { digest, candidates: [], shifts, patience: 3 };
      step.candidates.push({
        numbers,
        draw: game === 'flip' && draw.kind === 'each' ? { ...draw, asShown: true } : draw,
        probes,
        lucks: new Map(),
      });
      steps.set(JSON.stringify(digest), step);
    }
  }
  return [...steps.values()];
}

/** As many of the candidates, from the first, as go with this digest and fit into its tier's work. */
function affordable(
  all: Candidate[],
  digest: DigestSpec,
  place: number,
): Pick<Step, 'candidates' | 'patience'> {
  const { work, patience } = tierOf(place);
  // Hashing a digest again for each value is rare, and costs the most.
  const mayBeFresh = usesPlaceholder(digest, '{cursor}') || place < COMMON_DIGESTS;
  const candidates: Candidate[] = [];
  let left: number = work;
  for (const candidate of all) {
    const { numbers, draw, probes } = candidate;
    if (left <= 0) break;
    if ((numbers.fresh && !mayBeFresh) || !isWorkable(probes.column.field.game, { digest, numbers, draw }))
      continue;
    left -= workOf(candidate, digest);
    candidates.push(candidate);
  }
  return { candidates, patience: left > work / 2 ? patience + 1 : patience };
}

/** The methods of listed sites come first, and then each digest with as many readings as its tier allows. */
export function planFor(
  recordedAs: string,
  columns: Column[],
  samples: readonly Sample[],
  known: readonly SiteRules[],
): Step[] {
  const sieve = new Sieve();
  const probes = columns.flatMap((column) => sieve.probesOf(column) ?? []);
  const all = interleave(
    probes.map((one) =>
      readingsFor(one.column).map((reading): Candidate => ({ ...reading, probes: one, lucks: new Map() })),
    ),
  );
  const shifts = shiftsFor(samples);
  const byKind = new Map<string, ReturnType<typeof affordable>>();
  const label = /^[\w-]+$/.test(recordedAs) && recordedAs !== 'unknown' ? recordedAs : undefined;
  // Where each bet has its own seed, `{nonce+cursor}` is only `{cursor}`, and the audit would look for a nonce.
  const countsBets = samples.some(({ round, place }) => (round.nonce ?? place) > 0);
  const digests = candidateDigests(label).filter(
    (digest) => countsBets || !digest.message.includes('+cursor}'),
  );
  const steps = digests.map((digest, place): Step => {
    const uses = ['{cursor}', '{row}'].map((placeholder) => usesPlaceholder(digest, placeholder));
    const kind = [tierOf(place).work, digest.hash, uses].join();
    const tried = byKind.get(kind) ?? affordable(all, digest, place);
    byKind.set(kind, tried);
    return { digest, shifts, ...tried };
  });
  return [...knownSteps(probes, known, shifts), ...steps].map((step) =>
    usesPlaceholder(step.digest, '{nonce}') ? step : { ...step, shifts: [0] },
  );
}
