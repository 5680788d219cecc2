import { bytesToHex } from '@noble/hashes/utils.js';
import type { StatedRound } from '../../core/check-round.ts';
import { SeedTrial } from '../../core/typed-seeds.ts';
import { addToTrial } from '../../formats/pair-seeds.ts';
import { readImports } from '../../store/imports.ts';
import type { Answers } from './each-file.ts';

const TRIED_ROUNDS = 200;
const SLICE = 2 ** 24;

async function digestOf(blob: Blob): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new Uint8Array(await blob.arrayBuffer()));
  return bytesToHex(new Uint8Array(digest, 0, 16));
}

/** In slices, since a browser hashes only what it holds whole. */
async function printOf(files: File[]): Promise<string> {
  const digests: string[] = [];
  for (const file of files) {
    for (let at = 0; at < file.size; at += SLICE) digests.push(await digestOf(file.slice(at, at + SLICE)));
  }
  return digestOf(new Blob(digests.sort()));
}

/**
 * Files that are imported again with answers are taken for a correction of the earlier answers, such as a wrong game.
 * An answer that is likely a slip corrects nothing.
 */
export class SameFiles {
  private readonly trial = new SeedTrial();
  private tried = 0;

  constructor(
    private readonly files: File[],
    private readonly answers: Answers,
  ) {}

  async *watch(source: AsyncIterable<StatedRound[]>): AsyncGenerator<StatedRound[]> {
    for await (const rounds of source) {
      for (const round of rounds)
        if (round.typed && this.tried++ < TRIED_ROUNDS) addToTrial(this.trial, round);
      yield rounds;
    }
  }

  /** What the files are known by, and the ids of the imports that this one corrects. */
  async find(): Promise<{ print?: string; corrected: string[] }> {
    if (Object.keys(this.answers).length === 0) return { corrected: [] };
    const print = await printOf(this.files);
    const earlier = this.trial.isLikelySlip ? [] : await readImports();
    return { print, corrected: earlier.filter((past) => past.print === print).map(({ id }) => id) };
  }
}
