import { type Sample, samplesOf } from '../../../src/core/method-search/samples.ts';
import type { Batch } from '../../../src/core/observation.ts';
import { digest, House, type Seeds } from '../../sites/generic/house.ts';
import { Visit } from '../../sites/generic/visit.ts';
import type { Program } from './programs.ts';

/** The seeds that a bet is really dealt from. */
export type Dealing = (seeds: Seeds, turn: number) => Seeds;

export const honestly: Dealing = (seeds) => seeds;
export const fromElsewhere: Dealing = (seeds) => ({ ...seeds, server: digest(`not ${seeds.server}`) });
export const riggedAt =
  (...turns: number[]): Dealing =>
  (seeds, turn) =>
    turns.includes(turn) ? { ...seeds, server: digest(`rigged ${turn}`) } : seeds;

/** One session of a program's game, to the rotation that gives its seed. */
export function playSession(tab: Visit, house: House, program: Program, rounds: number, dealing = honestly) {
  tab.show({ hash: house.hash, clientSeed: house.client, counter: 0 });
  for (let turn = 0; turn < rounds; turn++) {
    const seeds = house.deal();
    const gameId = `g${house.bets}`;
    const exchanges = program.play(dealing(seeds, turn), turn);
    for (const [step, [path, request, reply]] of exchanges.entries()) {
      const paid = step === exchanges.length - 1 && { payout: turn % 2 ? 2 : 0 };
      const sent = step === 0 ? { amount: 1 } : { gameId };
      tab.post(path, { ...request, ...sent }, { gameId, nonce: seeds.nonce, ...paid, ...reply });
    }
  }
  const { serverSeed } = house.rotate();
  tab.post(
    '/api/seeds/rotate',
    {},
    { previousServerSeed: serverSeed, serverSeedHash: house.hash, clientSeed: house.client },
  );
}

/** The rounds of one session, as the adapter recorded them. */
export function samplesAt(
  program: Program,
  rounds: number,
  dealing = honestly,
  player = 'player',
): Promise<Sample[]> {
  const [tab, house] = [new Visit(), new House(player)];
  const seeds = { hash: house.hash, serverSeed: house.server };
  playSession(tab, house, program, rounds, dealing);
  return samplesOf(seeds, [{ items: tab.seen } as Batch]);
}
