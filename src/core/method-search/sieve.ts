// The search's inner loop. It hashes once for all the readings of a digest, and drops each at its first misses.
import { GAMES } from '../games/catalogue.ts';
import type { Game } from '../games/game.ts';
import type { Seeds } from '../rules.ts';
import { usesPlaceholder } from '../schemes/digest.ts';
import type { DigestSpec, MethodSpec } from '../schemes/spec.ts';
import { type KeptDigests, Stream } from '../schemes/stream.ts';
import { type Column, type Shift, type Shown, seedsOf } from './columns.ts';
import { weightOf } from './evidence.ts';

const HONESTY = 0.85;
const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** The seeds of a round under one shift. Rounds with the same seeds share the object. */
interface Slot {
  seeds: Seeds;
  digest?: DigestSpec;
  kept: KeptDigests;
}

interface Probe extends Shown {
  /** By shift, from -1. */
  slots: Slot[];
}

/** A column's rounds in the order to try them. Without a nonce, a digest needs only one round of each pair. */
export interface Probes {
  column: Column;
  game: Game;
  byNonce: Probe[];
  byPair: Probe[];
  /** How many of the column's rounds are not worth trying. */
  leftOut: number;
}

export interface Candidate extends Omit<MethodSpec, 'digest'> {
  probes: Probes;
  /** The luck of each probe, once it has been needed. */
  lucks: Map<Probe, number>;
}

/** What a candidate that lasted through all its probes came to. */
export interface Survivor {
  fitting: number;
  /** That an unrelated method fits just those rounds. The true bound is higher. */
  leastChance: number;
}

export class Sieve {
  readonly #slots = new Map<string, Slot>();

  /** Altered rounds tend to come together, so neighbours are tried far apart: 0, 5, 2, 7, 4… */
  probesOf(column: Column): Probes | undefined {
    const game = GAMES.get(column.field.game);
    const all = column.shown
      // A crash may end at 1 by a rule of its own, which is sought later.
      .filter(({ outcome }) => outcome.result !== 1)
      .map((shown, index) => ({
        ...shown,
        slots: ([-1, 0, 1] as const).map((shift) => this.#slotOf(seedsOf(shown.sample, shift))),
        turn: (index * GOLDEN) % 1,
      }))
      .sort((a, b) => a.turn - b.turn);
    const distinct = (keyOf: (probe: Probe) => unknown) => {
      const seen = new Set();
      return all.filter((probe) => seen.size < seen.add(keyOf(probe)).size);
    };
    const byPair = distinct(({ sample }) => JSON.stringify([sample.serverSeed, sample.clientSeed]));
    return (
      game && {
        column,
        game,
        byNonce: distinct(({ slots }) => slots[1]),
        byPair,
        leftOut: column.shown.length - all.length,
      }
    );
  }

  #slotOf(seeds: Seeds): Slot {
    const key = JSON.stringify(seeds);
    const slot = this.#slots.get(key) ?? { seeds, kept: [] };
    this.#slots.set(key, slot);
    return slot;
  }
}

/** Tries candidates with one digest. `patience` is about how many misses in a row they may start with. */
export function siftBy(digest: DigestSpec, patience: number) {
  const usesNonce = usesPlaceholder(digest, '{nonce}');
  const floor = (patience + 0.5) * Math.log(1 - HONESTY);
  return ({ numbers, draw, probes, lucks }: Candidate, shift: Shift): Survivor | undefined => {
    const { game } = probes;
    const spec = { digest, numbers, draw };
    let [score, fitting, leastChance] = [0, 0, 1];
    for (const probe of usesNonce ? probes.byNonce : probes.byPair) {
      const { params, outcome } = probe;
      let luck = lucks.get(probe);
      if (luck === undefined) {
        luck = game.problem?.(params, draw) ? 1 : Math.min(1, game.falseFitChance(outcome, params, spec));
        lucks.set(probe, luck);
      }
      if (luck === 1) continue;
      const slot = probe.slots[shift + 1] as Slot;
      if (slot.digest !== digest) {
        slot.digest = digest;
        slot.kept = [];
      }
      const stream = Stream.reopen(spec, slot.seeds, slot.kept);
      const fits =
        stream !== undefined && game.fits(game.deal(stream, draw, params, outcome), outcome, draw, params);
      score += weightOf({ luck, fits }, HONESTY);
      if (score < floor) return undefined;
      if (fits) {
        fitting++;
        leastChance *= luck;
      }
    }
    return { fitting, leastChance };
  };
}
