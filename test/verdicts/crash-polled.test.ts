// A site with its own salt and no socket, whose page asks for the state of the game again and again.
import { createHmac } from 'node:crypto';
import { expect, test } from 'vitest';
import { command } from '../cli/command.ts';
import { chain, sha256 } from '../core/sittings/table.ts';
import { Script } from '../houses/crash.mjs';
import { harOfScript } from '../houses/crash-har.ts';

const SALT = sha256('salt');
const hmac = (key: string, message: string) => createHmac('sha256', key).update(message).digest('hex');
const resultOf = (digest: string) =>
  Math.max(1, Math.floor(98 / (1 - Number.parseInt(digest.slice(0, 13), 16) / 2 ** 52)) / 100);

function play({ digestOf = (hash) => hmac(hash, SALT), change = (round) => round, saltLast = false } = {}) {
  const script = new Script({ site: 'casino.test', url: 'https://casino.test/crash' });
  const get = (path, reply) => script.call(`GET /api/${path}`, undefined, () => reply);
  const rounds = chain(sha256('polled'), 3012, (hash) => resultOf(digestOf(hash)));
  const ended = ({ number, result, revealed }) => ({
    id: number,
    status: 'crashed',
    crashPoint: result,
    hash: revealed,
  });
  get('me', { user: { username: 'Dice' } });
  if (!saltLast) get('crash/fairness', { salt: SALT });
  for (const [place, round] of rounds.slice(-12).map(change).entries()) {
    const bet = { betId: `bet-${place}`, roundId: round.number, amount: 10, autoCashout: 1.5 };
    get('crash/state', { round: { id: round.number, status: 'betting' } });
    if (place > 1) script.call('POST /api/crash/bet', { amount: 10, autoCashout: 1.5 }, () => bet);
    const myBet = place > 1 ? { betId: bet.betId, payout: round.result >= 1.5 ? 15 : 0 } : null;
    for (const _ of [1, 2]) get('crash/state', { round: ended(round), myBet });
    // The player looks up two old rounds.
    if (place === 6) for (const old of rounds.slice(0, 2)) get(`crash/rounds?id=${old.number}`, ended(old));
  }
  if (saltLast) get('crash/fairness', { salt: SALT });
  return harOfScript(script);
}

const sessionsIn = async (har: string) => (await command(['verify', '-', '--json'], har)).json().sessions;

test.each([
  ['the hash as the key', {}],
  ['the salt as the key', { digestOf: (hash) => hmac(SALT, hash) }],
  ['no salt', { digestOf: (hash) => hash }],
  ['a salt that is looked up afterwards', { saltLast: true }],
])('honest play matches, with %s', async (_, options) => {
  expect(await sessionsIn(play(options))).toMatchObject([{ verdict: 'match', rounds: 10, findings: [] }]);
});

test('an early crash is a warning, and a round from another chain a mismatch', async () => {
  const at = (other) => (round) => (round.number === 3008 ? { ...round, ...other } : round);
  const revealed = sha256('other');
  const [[early], [swapped]] = [
    await sessionsIn(play({ change: at({ result: 1.003 }) })),
    await sessionsIn(play({ change: at({ revealed, result: resultOf(hmac(revealed, SALT)) }) })),
  ];
  expect([early.findings, swapped.findings[0]]).toEqual([['method-disagrees'], 'chain-broken']);
});

test('scrubbing takes out a player’s name that is also a word of the trade', async () => {
  const { stdout } = await command(['scrub', '-'], play());
  expect(stdout).not.toContain('Dice');
  expect(await sessionsIn(stdout)).toMatchObject([{ verdict: 'match', rounds: 10 }]);
});
