import { pippenger } from '@noble/curves/abstract/curve.js';
import { bls12_381 } from '@noble/curves/bls12-381.js';
import { bytesToNumberBE, numberToBytesBE } from '@noble/curves/utils.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { attempt } from '../attempt.ts';
import { lendUtf8 } from '../utf8.ts';
import type { CrashAnswers } from './judge.ts';
import type { CrashRound } from './result.ts';

/** The key of drand's quicknet, as api.drand.sh gives it for the chain 52db9ba7…c84e971. */
const PUBLIC_KEY =
  '83cf0f2896adee7eb8b5f01fcad3912212c437e0073e911fb90022d3e760183c8c4b450b6a0a6c3ac6a5776a2d1064510d1fec758c921cc22b0e17e63aaf4bcb5ed66304de9cf809bd274ca73bab4af5a6e9c76a4bc09e76eae8991ef5ece45a';

/** Each takes some milliseconds. The later ones of a longer file are said not to be verified. */
const MAX_VERIFIED = 2000;

const { G1, G2, shortSignatures } = bls12_381;
type Point = typeof G1.Point.BASE;

interface Signed {
  answers: CrashAnswers;
  message: Point;
  signature: Point;
  weight: bigint;
}

/** One pairing checks a weighted sum of many. The weights come from all of them, so that two errors cannot cancel. */
function areSigned(all: readonly Signed[]): boolean {
  const weights = all.map(({ weight }) => weight);
  const sumOf = (part: 'message' | 'signature') =>
    pippenger(
      G1.Point,
      all.map((one) => one[part]),
      weights,
    );
  return (
    attempt(() =>
      shortSignatures.verify(sumOf('signature'), sumOf('message'), G2.Point.fromHex(PUBLIC_KEY)),
    ) === true
  );
}

function markAll(all: readonly Signed[]): void {
  if (all.length === 0) return;
  const isSigned = areSigned(all);
  if (isSigned || all.length === 1)
    for (const { answers } of all) answers.beacon = isSigned ? 'signed' : 'unsigned';
  else for (const half of [all.slice(0, all.length >> 1), all.slice(all.length >> 1)]) markAll(half);
}

/**
 * Adds to the answers whether each beacon is drand's signature of the round that it names. One that is not, the
 * site could have chosen. The curve is large, so the popup and the content scripts must not load it.
 */
export function withSignatures(rounds: readonly CrashRound[], answers: CrashAnswers[]): CrashAnswers[] {
  const named = rounds
    .flatMap(({ params: { beacon, drandRound } }, index) => {
      const own = answers[index];
      return own?.beacon && own.result.dealt && beacon && drandRound !== undefined
        ? { own, beacon, drandRound }
        : [];
    })
    .slice(0, MAX_VERIFIED);
  const ofAll = sha256(lendUtf8(named.map(({ beacon, drandRound }) => `${drandRound} ${beacon}`).join()));
  const signed: Signed[] = [];
  for (const [place, { own, beacon, drandRound }] of named.entries()) {
    const signature = attempt(() => shortSignatures.Signature.fromHex(beacon));
    if (!signature) own.beacon = 'unsigned';
    else {
      const weight =
        1n + bytesToNumberBE(sha256(new Uint8Array([...ofAll, place >> 8, place])).subarray(0, 12));
      signed.push({
        answers: own,
        signature,
        message: shortSignatures.hash(sha256(numberToBytesBE(drandRound, 8))),
        weight,
      });
    }
  }
  markAll(signed);
  return answers;
}
