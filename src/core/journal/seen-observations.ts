import type { Batch, Observation } from '../observation.ts';

/**
 * Tells which observations of a backup or an older log a journal lacks. There `(recorder, seq)` is not quite unique: a
 * look-up shares it with the seed taken from it, and a reading with its copy that has no count.
 */
export class SeenObservations {
  /** By recorder, 32 to a number: the `seq` of its rounds. */
  private readonly rounds = new Map<string, Map<number, number>>();
  private readonly others = new Set<string>();

  /** Returns those that have not been handed in before. */
  takeNew({ recorder, items }: Batch): Observation[] {
    const words = this.rounds.get(recorder) ?? new Map<number, number>();
    this.rounds.set(recorder, words);
    return items.filter((item) => {
      const { kind, seq } = item;
      if (kind === 'round') {
        const [index, bit] = [Math.floor(seq / 32), 1 << (seq % 32)];
        const word = words.get(index) ?? 0;
        words.set(index, word | bit);
        return (word & bit) === 0;
      }
      const detail = kind === 'pair' ? item.counter : kind === 'reveal' ? item.hash : 'id' in item && item.id;
      const name = `${seq} ${kind} ${detail} ${recorder}`;
      return !this.others.has(name) && Boolean(this.others.add(name));
    });
  }
}
