import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { Rig } from '../rig/rig.ts';

const digest = (name, text) => createHash(name).update(text).digest('hex');
const seedOf = (index) => digest('sha1', `seed ${index}`);
const hashOf = (index) => digest('sha256', seedOf(index));

/** CryptoGames' dice, at even odds on "under". */
async function sitDown() {
  const rig = await Rig.start();
  const tab = await rig.open('https://crypto.games/dice/playmoney');
  const secondTab = await rig.open('https://crypto.games/dice/playmoney');
  let [index, balance] = [1, 1000];
  const link = () => ({
    PreviousServerSeedSHA256: hashOf(index - 1),
    PreviousServerSeed: seedOf(index - 1),
    PreviousClientSeed: `client${index - 1}`,
    NextServerSeedSHA256: hashOf(index),
  });
  function deal() {
    const groups = digest('sha512', `${seedOf(index)}client${index}`).match(/.{5}/g);
    const roll = (groups.map((hex) => Number.parseInt(hex, 16)).find((value) => value < 1e6) % 1e5) / 1000;
    const bet = index++;
    const win = roll < 49.5 ? bet : -bet;
    balance += win;
    return { d: { ...link(), id: bet, result: true, roll, bet, win, balance } };
  }
  const readIn = (page) => page.call('POST /stats.asmx/GetFairDice', '{idc:"PlayMoney"}', { d: link() });
  const request = () => `{bet:"${index}",multiplier:"2",under_over:2,clientseed:"client${index}"}`;
  const betIn = (page) => page.call('POST /roll', request(), deal());
  await readIn(tab);
  return {
    read: () => readIn(tab),
    readInSecondTab: () => readIn(secondTab),
    betElsewhere: deal,
    swapSeed: () => index++,
    bet: () => betIn(tab),
    betInSecondTab: () => betIn(secondTab),
    async betsOutOfTurn() {
      const first = [await tab.send('POST /roll', request()), deal()];
      const second = [await tab.send('POST /roll', request()), deal()];
      for (const [sent, reply] of [second, first]) await sent.answer(reply);
    },
    loseBet: async () => (await tab.send('POST /roll', request())).lose(),
    pause: () => rig.pause('cryptogames').then(() => rig.resume('cryptogames')),
    async delete() {
      for (const { key } of await rig.sessions()) await rig.ask('delete', { what: 'session', session: key });
    },
    judged: async () =>
      (await rig.sessions()).map(({ verdict, report }) => [
        verdict,
        ...report.findings.map(({ code }) => code),
      ]),
  };
}

test.for([
  ['bet bet bet', ['match']],
  ['betInSecondTab read bet betInSecondTab bet', ['match']],
  ['bet swapSeed bet bet', ['mismatch', 'seed-mismatch']],
  ['bet betElsewhere bet bet', ['warning', 'no-prior-commitment']],
  ['betElsewhere bet bet', ['warning', 'no-prior-commitment']],
  ['bet betElsewhere betElsewhere read bet', ['warning', 'no-prior-commitment']],
])('%s', async ([moves, expected]) => {
  const player = await sitDown();
  for (const move of moves.split(' ')) await player[move]();
  expect(await player.judged()).toEqual([expected]);
});

test.for([
  ['bet delete bet', ['match']],
  ['bet readInSecondTab betInSecondTab delete betInSecondTab', ['match']],
  ['bet readInSecondTab betInSecondTab delete bet', ['match']],
  ['bet betsOutOfTurn delete bet', ['match']],
  ['bet delete swapSeed bet', ['mismatch', 'seed-mismatch']],
  ['bet readInSecondTab betInSecondTab delete swapSeed betInSecondTab', ['mismatch', 'seed-mismatch']],
  ['bet loseBet delete swapSeed bet', ['warning', 'unanswered-bet', 'no-prior-commitment']],
  ['bet pause delete swapSeed bet', ['warning', 'no-prior-commitment', 'recording-interrupted']],
])('deleting keeps the open promise, and what suspends it: %s', async ([moves, expected]) => {
  const player = await sitDown();
  for (const move of moves.split(' ')) await player[move]();
  expect(await player.judged()).toEqual([expected]);
});
