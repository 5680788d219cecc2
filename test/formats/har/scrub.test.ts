import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { command, directory, file } from '../../cli/command.ts';
import { entry, exportHar, SECRETS, secretsIn } from '../../houses/har.ts';
import { Player, planRound } from '../../houses/player.ts';
import { SITES } from '../../houses/sites.ts';
import { UNLISTED } from '../../houses/unlisted.ts';
import { harOfPlay, playDice, scrub, sessionsIn } from './play.ts';

const UNLISTED_DICE = UNLISTED['unlisted, whose bets name their nonce'];
const { token, name, email, ip, wealth } = SECRETS;

/** The scrubbed text, once it is known to hold no secret and to get the same verdicts. */
async function scrubbed(har): Promise<string> {
  const { code, stdout, stderr } = await scrub(har);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(secretsIn(stdout)).toEqual([]);
  expect(await sessionsIn(stdout)).toEqual(await sessionsIn(har));
  return stdout;
}

const repliesIn = (text) =>
  JSON.parse(text).log.entries.map(({ response }) => JSON.parse(response.content.text || 'null'));

test('ids get stand-ins that still join a look-up to its bet, and the file is the same each time', async () => {
  const har = harOfPlay(playDice(SITES.stake, 4));
  const ids = repliesIn(JSON.stringify({ log: { entries: har.log.entries.slice(1) } })).flatMap(
    ({ diceRoll, data }) => (diceRoll ? [diceRoll.id, diceRoll.user.id] : (data.bet?.iid ?? [])),
  );
  expect(ids).toHaveLength(9);
  const text = await scrubbed(har);
  expect(ids.filter((id) => text.includes(id))).toEqual([]);
  const replies = repliesIn(text);
  expect(replies.at(-1).data.bet.bet.id).toBe(replies.findLast(({ diceRoll }) => diceRoll).diceRoll.id);

  const [input, output] = [file('whole.har', JSON.stringify(har)), join(directory, 'scrubbed.har')];
  expect((await command(['scrub', input, '--output', output])).stdout).toContain('Wrote 4 rounds');
  expect(readFileSync(output, 'utf8')).toBe(text);
});

test('what is not read goes from every place of an unlisted site’s traffic', async () => {
  const player = playDice(UNLISTED_DICE);
  for (const step of player.script.filter(({ bet }) => bet)) {
    const { amount, target, condition } = step.request.body;
    const state = JSON.stringify({ session: token });
    step.request = {
      route: `POST /api/users/${name}/${token}/dice/bet?ip=${ip}`,
      body: new URLSearchParams({ amount, target, condition, email, state }).toString(),
    };
    step.reply = {
      [name]: { ...step.reply, balance: Number(wealth) },
      message: `Well done, ${name}!`,
      others: [{ name, roll: 1 }],
    };
  }
  const har = exportHar({ ...player, url: `https://casino.test/u/${name}?invite=${token}#${email}` });
  const page = 'https://casino.test/';
  har.log.entries.push(
    entry({
      page,
      url: `https://${name}:${token}@casino.test/api/login`,
      method: 'POST',
      request: { name, password: token },
      body: { token },
    }),
    entry({
      page,
      url: 'https://casino.test/api/seeds/history',
      body: [{ owner: name, ticket: SECRETS.hexToken }],
    }),
    entry({
      page,
      url: 'https://casino.test/api/dice/bet',
      method: 'POST',
      request: { amount: 9 },
      status: 400,
      body: { error: `${name} has only ${wealth}` },
    }),
    {
      ...entry({ page, url: `wss://casino.test/${token}`, status: 101, type: 'websocket' }),
      _webSocketMessages: [
        `40{"token":"${token}"}`,
        `42["chat",{"from":"${name}","text":"my seed is fair"}]`,
      ].map((data, at) => ({
        type: at ? 'receive' : 'send',
        time: Date.UTC(2025, 0, 1) / 1000 + 0.1,
        opcode: 1,
        data,
      })),
    },
  );
  expect(await sessionsIn(har)).toMatchObject([{ rounds: 12 }]);
  expect(await scrubbed(har)).not.toMatch(/login|history|websocket/);
});

test('a reply that could not be read keeps the shape that a maintainer needs', async () => {
  const player = playDice(SITES.stake, 4);
  player.script.find(({ bet }) => bet).reply = { result: { roll: 12.5, user: name, [name]: 1 } };
  expect(repliesIn(await scrubbed(harOfPlay(player)))).toContainEqual({ result: { roll: 0, user: '' } });
});

test('a part that only a late step needs is kept', async () => {
  const player = new Player(SITES.stake, 'late');
  player.sitDown();
  for (let index = 0; index < 40; index++) player.play(planRound(SITES.stake, 'dice'));
  // Until here, either of the two gives the target.
  player.script.at(-1).reply.diceRoll.state.target = 99;
  player.reveal();
  const har = harOfPlay(player);
  expect(await sessionsIn(har)).toMatchObject([{ findings: expect.arrayContaining(['bet-changed']) }]);
  await scrubbed(har);
});

describe('a server seed that is still in use is left out', () => {
  test.for([
    ['with bets after it', 3, 'serverSeed'],
    ['in the last reply', 0, 'serverSeed'],
    ['of the pair to come', 3, 'nextSeed'],
  ])('%s', async ([, bets, which]) => {
    const player = playDice(SITES.primedice, 4);
    player.read();
    const seed = player.house.pair()[which];
    player.script.at(-1).reply.data.user.activeServerSeed.seed = seed;
    for (let index = 0; index < bets; index++) player.play(planRound(SITES.primedice, 'dice', index));
    const { stdout, stderr } = await scrub(harOfPlay(player));
    expect(stdout).not.toContain(seed);
    expect(stderr).toContain('may still be in use');
    expect((await sessionsIn(stdout))[0]).toMatchObject({ verdict: 'match', rounds: 4 });
  });
});

test.for([
  [['scrub'], /Give one HAR/],
  [['scrub', file('rounds.jsonl', '{"site":"stake"}\n')], /not a HAR/],
  [['scrub', file('same.har', '{}'), '--output', join(directory, '.', 'same.har')], /names the HAR itself/],
])('refuses %j', async ([args, message]) => {
  expect(await command(args)).toMatchObject({ code: 2, stdout: '', stderr: expect.stringMatching(message) });
});
