import * as v from 'valibot';
import { OutcomeSchema, PlaySchema } from '../play.ts';
import { ValuesSchema } from '../result-fields.ts';

export const MAX_PROOF_ROUNDS = 120;
export const MAX_PROOFS = 64;

/** From the least to the most telling. A `prize` is about the stake or more. */
export const PAYMENTS = ['unstated', 'nothing', 'something', 'prize'] as const;
export type Payment = (typeof PAYMENTS)[number];

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const seed = v.pipe(v.string(), v.maxLength(4096));

/** A recorded round with all that dealing it again needs, and no id, account or amount. */
const ProofRoundSchema = v.object({
  at: v.pipe(whole, v.maxValue(8.64e15)),
  hash: v.optional(v.pipe(v.string(), v.maxLength(128))),
  serverSeed: seed,
  clientSeed: seed,
  /** As the reply stated it. Without one, `place` counts on from the proof's `firstNonce`. */
  nonce: v.optional(whole),
  place: whole,
  params: PlaySchema.entries.params,
  outcome: v.optional(OutcomeSchema),
  values: v.optional(ValuesSchema),
  payment: v.optional(v.picklist(PAYMENTS)),
  /** For each unit staked. */
  paid: v.optional(v.pipe(v.number(), v.finite())),
  isStepwise: v.optional(v.literal(true)),
  stepsAssumed: v.optional(v.literal(true)),
});
export type ProofRound = v.InferOutput<typeof ProofRoundSchema>;
const ProofRoundsSchema = v.pipe(v.array(ProofRoundSchema), v.maxLength(MAX_PROOF_ROUNDS));

/** The rounds that earned one game's trust. It claims nothing: every audit deals them again. */
export const ProofSchema = v.object({
  recordedAs: PlaySchema.entries.game,
  firstNonce: v.picklist([0, 1]),
  rounds: ProofRoundsSchema,
  /** Those that showed which values are the picks and the prize. */
  pricedRounds: v.optional(ProofRoundsSchema),
});
export type Proof = v.InferOutput<typeof ProofSchema>;

export const ProofsSchema = v.pipe(v.array(ProofSchema), v.maxLength(MAX_PROOFS));

export function withoutRounds<S extends { proofs?: Proof[] | undefined }>(
  scheme: S,
  isLeftOut: (round: ProofRound) => boolean,
): S {
  const kept = (proof: Proof): Proof => ({
    ...proof,
    rounds: proof.rounds.filter((round) => !isLeftOut(round)),
    pricedRounds: proof.pricedRounds?.filter((round) => !isLeftOut(round)),
  });
  return { ...scheme, proofs: scheme.proofs?.map(kept) };
}
