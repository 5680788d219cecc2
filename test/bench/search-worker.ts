import { createHmac } from 'node:crypto';
import { groupBy } from '../../src/core/group-by.ts';
import { finish, searchGame } from '../../src/core/method-search/search.ts';
import { SITE_RULES } from '../../src/sites/rules.ts';
import { fromElsewhere, honestly, samplesAt } from '../core/method-search/play.ts';
import { PROGRAMS, type Program } from '../core/method-search/programs.ts';

const ROUNDS = 20;
const LIMIT_MS = 2000;
const HASHES = 100_000;

/** In milliseconds of processor time. */
function timed(work: () => unknown): number {
  const began = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(began);
  return (user + system) / 1000;
}

/** A game with no name, and many numbers that could be its result. */
const unnamed: Program = {
  name: 'ten numbers and three lists',
  game: 'unknown',
  play({ server, nonce }) {
    const bytes = [...createHmac('sha512', server).update(`${nonce}`).digest()];
    const numbers = [2, 6, 9, 13, 20, 37, 54, 100, 200, 256].map((range, at) => [
      `n${at}`,
      bytes[at] % range,
    ]);
    const lists = [3, 5, 10].map((length) => [
      `l${length}`,
      [...new Set(bytes.map((byte) => byte % (length * 4)))].slice(0, length),
    ]);
    return [['/api/bet', {}, Object.fromEntries([...numbers, ...lists])]];
  },
};

const bare = timed(() => {
  for (let nonce = 0; nonce < HASHES; nonce++)
    createHmac('sha256', 'seed').update(`client:${nonce}:0`).digest();
});
const figure = (ms: number) => `${ms.toFixed(0)} ms (${(ms / bare).toFixed(1)} loops)`;
console.log(
  `One loop is ${HASHES} HMACs by node:crypto: ${bare.toFixed(0)} ms. The slowest search of ${ROUNDS} rounds:`,
);

const chosen = [...PROGRAMS, unnamed].filter(({ game }) => new RegExp(process.argv[2] ?? '').test(game));
let slowest = 0;
for (const [game, programs] of groupBy(chosen, (program) => program.game)) {
  const times = [];
  for (const dealing of [honestly, fromElsewhere]) {
    let most = 0;
    for (const program of programs) {
      const samples = await samplesAt(program, ROUNDS, dealing);
      if (samples.filter(({ round }) => round.game === game).length !== ROUNDS)
        throw new Error(`${game} was not recorded`);
      most = Math.max(
        most,
        timed(() => finish(searchGame(game, samples, Object.values(SITE_RULES)))),
      );
    }
    times.push(most);
  }
  slowest = Math.max(slowest, ...times);
  console.log(`${game}: ${figure(times[0])} as dealt, ${figure(times[1])} with no method to find`);
}
console.log(`The slowest of all: ${figure(slowest)} (limit ${LIMIT_MS} ms)`);
