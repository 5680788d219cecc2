import { createLRU } from 'lru.min';
import { withSignatures } from '../../chains/beacon-signatures.ts';
import type { Entry } from './game.ts';

/** So many take about a tenth of a second. */
const PER_STEP = 10;

/** A sitting is audited again after each round, and a signature takes milliseconds. */
const signed = createLRU<string, true>({ max: 20_000 });

const nameOf = ({ stated: { params } }: Entry): string => `${params.drandRound} ${params.beacon}`;

/** Marks each beacon that drand did not sign. */
export function* checkSignatures(entries: readonly Entry[]): Generator<void> {
  const unknown = entries.filter((entry) => entry.answers.beacon && !signed.has(nameOf(entry)));
  for (let from = 0; from < unknown.length; from += PER_STEP) {
    const some = unknown.slice(from, from + PER_STEP);
    withSignatures(
      some.map(({ stated }) => stated),
      some.map(({ answers }) => answers),
    );
    for (const entry of some) if (entry.answers.beacon === 'signed') signed.set(nameOf(entry), true);
    yield;
  }
}
