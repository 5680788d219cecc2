import { Readable } from 'node:stream';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CUT, MAX_STRING, withoutLongStrings } from '../../../src/formats/har/long-strings.ts';
import { Spool } from '../../../src/formats/har/spool.ts';
import { ADAPTERS } from '../../../src/sites/adapters.ts';
import { SITE_HOSTS } from '../../../src/sites/hosts.ts';
import { command, file } from '../../cli/command.ts';
import { asFirefox, entry, exportHar, harOf, SECRETS, secretsIn } from '../../houses/har.ts';
import { planRound } from '../../houses/player.ts';
import { SITES } from '../../houses/sites.ts';
import { UNLISTED } from '../../houses/unlisted.ts';
import { harOfPlay, playDice, sessionsIn, verify } from './play.ts';

const UNLISTED_DICE = UNLISTED['unlisted, whose bets name their nonce'];
const player = playDice(SITES.stake);
const HASH = player.house.bets[0].pair.hash;
const HONEST = [{ site: 'stake', hash: HASH, verdict: 'match', rounds: 12, findings: [] }];
const stake = () => harOfPlay(player);
const betsOf = ({ log }) => log.entries.filter(({ request }) => /dice\/(roll|bet)/.test(request.url));
const timeOf = ({ startedDateTime }) => Date.parse(startedDateTime);

test('every listed site has an adapter', () => {
  expect([...ADAPTERS.keys()].sort()).toEqual(Object.keys(SITE_HOSTS).sort());
});

describe('the output', () => {
  test('has the keys of other files, and the sessions', async () => {
    const { code, json } = await verify(stake());
    expect(code).toBe(0);
    expect(json()).toMatchObject({ counts: { match: 12, mismatch: 0 }, findings: [], sessions: HONEST });
    expect(json().rounds).toHaveLength(12);
  });

  test('lists the sessions of several sites in the order played, and counts rounds along them', async () => {
    const later = harOfPlay(playDice(SITES.duel, 12, 'deals from another server seed')).log.entries.map(
      (one) => ({
        ...one,
        pageref: 'page_2',
        startedDateTime: new Date(timeOf(one) + 60_000).toISOString(),
      }),
    );
    const har = harOf([...later, ...stake().log.entries]);
    const { code, json } = await verify(har);
    expect(code).toBe(1);
    expect(json().sessions.map(({ site, verdict }) => `${site} ${verdict}`)).toEqual([
      'stake match',
      'duel mismatch',
    ]);
    expect(json().findings[0].refs.map(({ round }) => round)).toContain(16);
    expect(json().rounds.findIndex(({ verdict }) => verdict === 'mismatch')).toBe(16);
    const { stdout } = await command(['verify', file('two.har', JSON.stringify(har))]);
    expect(stdout).toMatch(
      /Stake +\w{16}… +12 rounds +Matches\n +Duel .* Doesn't match.*Round 17 · Duel dice/s,
    );
  });

  test('waits for a seed that the HAR lacks, and takes it from --server-seed', async () => {
    const har = stake();
    har.log.entries.pop();
    expect((await verify(har)).code).toBe(3);
    expect(await sessionsIn(har, '--server-seed', player.house.bets[0].pair.serverSeed)).toEqual(HONEST);
  });

  test('is for one HAR at a time', async () => {
    const path = file('one.har', JSON.stringify(stake()));
    expect(await command(['verify', path, path])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('by itself'),
    });
  });
});

describe('the same play reads the same', () => {
  const changed = (change) => () => {
    const har = stake();
    har.log.entries = har.log.entries.flatMap((one) => change(one) ?? one);
    return har;
  };
  const inBytes = (bytes) =>
    Readable.from(
      Array.from({ length: bytes.length / 7 + 1 }, (_, at) => bytes.subarray(7 * at, 7 * at + 7)),
    );
  const sorted = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;

  test.for(
    Object.entries({
      'from Firefox': () => asFirefox(stake()),
      'with a byte-order mark, in small pieces': () =>
        inBytes(Buffer.from(`\uFEFF${JSON.stringify(stake(), null, 2)}`)),
      'in UTF-16': () => Readable.from([Buffer.from(`\uFEFF${JSON.stringify(stake())}`, 'utf16le')]),
      'with its keys sorted': () => JSON.stringify(stake(), sorted),
      'with bodies in base64': changed(({ response: { content } }) => {
        Object.assign(content, { text: Buffer.from(content.text).toString('base64'), encoding: 'base64' });
      }),
      'with no pages, headers or timings': () =>
        harOf(
          stake().log.entries.map(({ startedDateTime, request, response }) => ({
            startedDateTime,
            request: { ...request, headers: undefined },
            response: { status: response.status, content: { text: response.content.text } },
          })),
        ),
      'with replies from the cache': changed(({ request, response }) => {
        if (request.url.includes('graphql')) response.status = 304;
      }),
      'with preflights and redirections': changed((one) => [
        { ...one, request: { ...one.request, method: 'OPTIONS' }, response: { status: 204 } },
        { ...one, response: { status: 307 } },
        one,
      ]),
      'through a service worker': changed((one) => [
        { ...one, response: { ...one.response, _fetchedViaServiceWorker: true } },
        one,
      ]),
      'with each entry twice': changed((one) => [one, one]),
      'among entries that are no entries': changed((one) => [
        null,
        7,
        {},
        { request: { url: 'data:,' }, startedDateTime: 'x' },
        one,
      ]),
      'beside another maker’s game in a frame': changed((one) => [
        one,
        entry({
          at: timeOf(one),
          method: 'POST',
          url: 'https://slots.test/spin',
          page: 'https://slots.test/',
          request: { bet: 1 },
          body: { result: 3, payout: 0 },
        }),
      ]),
      'beside a body of 5 MB': changed((one) =>
        one._resourceType === 'document'
          ? [one, entry({ url: 'https://stake.com/_api/graphql', body: '"\\é'.repeat(1e6) })]
          : one,
      ),
    }),
  )('%s', async ([, make]) => {
    expect(await sessionsIn(make())).toEqual(HONEST);
  });

  test('at a mirror, once --site names it', async () => {
    const mirrored = JSON.stringify(stake()).replaceAll('stake.com', 'mirror.test');
    expect(await sessionsIn(mirrored, '--site', 'Stake')).toEqual(HONEST);
  });

  test('with a socket’s frames between the requests', async () => {
    const har = harOfPlay(playDice(SITES.bcgame));
    har.log.entries.reverse();
    expect(await sessionsIn(JSON.stringify(har, sorted))).toMatchObject([
      { site: 'bcgame', verdict: 'match', rounds: 12 },
    ]);
  });
});

describe('an unlisted site', () => {
  const unlisted = () => harOfPlay(playDice(UNLISTED_DICE));

  test('is named after its page, wherever its API is, and third parties make no session', async () => {
    const plain = await sessionsIn(unlisted());
    expect(plain).toMatchObject([{ site: 'casino.test', rounds: 12 }]);
    const har = unlisted();
    const noise = betsOf(har).flatMap((bet) => {
      const told = {
        at: timeOf(bet) + 1,
        method: 'POST',
        request: {
          event: 'bet',
          game: 'dice',
          amount: 1,
          nonce: 3,
          roll: 12.5,
          payout: 2,
          serverSeedHash: HASH,
          clientSeed: 'mine',
        },
        body: { status: 1 },
      };
      return [
        entry({ ...told, url: 'https://tracker.test/track/bet', page: 'https://casino.test/' }),
        entry({
          ...told,
          url: 'https://ads.test/play',
          page: 'https://ads.test/banner',
          body: { result: 3 },
        }),
        entry({ at: told.at, url: 'https://cdn.test/manifest.json', body: { hash: SECRETS.hexToken } }),
      ];
    });
    for (const { request } of har.log.entries)
      request.url = request.url.replace('casino.test/api', 'backend.test/api');
    har.log.entries.push(...noise);
    expect(await sessionsIn(har)).toEqual(plain);
    expect(await sessionsIn(asFirefox(har))).toEqual(plain);
    for (const { request } of har.log.entries) request.headers = [];
    expect(await sessionsIn(har)).toEqual(plain);
  });

  test('whose first hash came before the HAR began is checked, with a warning', async () => {
    const har = unlisted();
    har.log.entries.splice(0, 3);
    har.log.entries.splice(-2, 1);
    const { json } = await verify(har);
    expect(json().counts.match).toBe(12);
    expect(json().sessions).toMatchObject([
      { verdict: 'warning', findings: expect.arrayContaining(['no-prior-commitment']) },
    ]);
  });

  test('whose first hash is nowhere in the HAR does not have those bets held against the next seed', async () => {
    const player = playDice(UNLISTED_DICE, 4);
    for (let index = 0; index < 12; index++) player.play(planRound(UNLISTED_DICE, 'dice', index));
    player.reveal();
    const script = player.script.slice(2).filter(({ move }) => move.do !== 'read');
    for (const { reply } of script)
      if (reply.previous) reply.previous = { serverSeed: reply.previous.serverSeed };
    expect(await sessionsIn(exportHar(player, script))).toMatchObject([
      { hash: null, verdict: 'waiting', rounds: 4 },
      { rounds: 12, findings: ['late-commitment'] },
    ]);
  });
});

describe('a lost body is a gap with its cause', () => {
  test.for([
    ['left out', 'body-missing', () => undefined],
    ['emptied', 'body-missing', () => ''],
    ['cut', 'body-cut', (text) => text.slice(0, 40)],
  ])('%s', async ([, reason, change]) => {
    const har = stake();
    const { content } = betsOf(har)[5].response;
    content.text = change(content.text);
    const { code, json } = await verify(har);
    expect(code).not.toBe(1);
    expect(json().counts.match).toBe(11);
    expect(json().sessions).toMatchObject([
      { verdict: 'warning', findings: ['unanswered-bet', 'recording-interrupted'] },
    ]);
    expect(json().findings[1].data).toEqual({ reason });
  });

  test('cut by Firefox, with no sign of it', async () => {
    const har = stake();
    Object.assign(betsOf(har)[5].response.content, { size: 2 ** 20, text: '{"a":"'.padEnd(2 ** 20, 'x') });
    expect((await verify(har)).json().findings.at(-1).data).toEqual({ reason: 'body-cut' });
  });
});

describe('a file that cannot be checked says why, and quotes nothing', () => {
  const text = JSON.stringify(stake());
  const token = text.lastIndexOf(SECRETS.token);
  const withoutBodies = (har) =>
    JSON.stringify(har, (key, value) => (key === 'content' ? { ...value, text: undefined } : value));

  test.for([
    ['no bodies', withoutBodies(stake()), /lacks the bodies.*"Export HAR"/],
    ['no bodies at an unlisted site', withoutBodies(harOfPlay(playDice(UNLISTED_DICE))), /lacks the bodies/],
    ['no frames', JSON.stringify(asFirefox(harOfPlay(playDice(SITES.bcgame)))), /Firefox exports no frames/],
    ['no entries', JSON.stringify(harOf([])), /no entries/],
    ['no list', '{"log":{"version":"1.2"}}', /no list of entries/],
    [
      'no casino',
      JSON.stringify(harOf([entry({ url: `https://news.test/?t=${SECRETS.token}`, body: {} })])),
      /holds no bet/,
    ],
    ['cut off', text.slice(0, token + 30), /cut off in entry 18/],
    ['cut off at its start', text.slice(0, 12), /cut off in entry 1\b/],
    ['a stray quote', `${text.slice(0, token)}"${text.slice(token)}`, /not valid JSON, near entry 18/],
    ['text after its end', text + SECRETS.token, /not valid JSON/],
    ['endless nesting', `{"log":{"entries":${'['.repeat(20_000)}`, /not valid JSON/],
  ])('%s', async ([, har, message]) => {
    for (const name of ['verify', 'scrub']) {
      const { code, stdout, stderr } = await command([name, '-'], har);
      expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
      expect(stderr).toMatch(message);
      expect(secretsIn(stderr)).toEqual([]);
    }
  });
});

test('a long string is cut wherever its escapes fall, and nothing else changes', async () => {
  for (const unit of ['\\"', '\u0001😀']) {
    for (let shift = 0; shift < 8; shift++) {
      const json = JSON.stringify({
        before: 'a\\',
        long: 'x'.repeat(shift) + unit.repeat(MAX_STRING / 3),
        after: '"b\\',
      });
      let left = '';
      for await (const piece of withoutLongStrings(Readable.from([json]))) left += piece;
      const { long, ...rest } = JSON.parse(left);
      expect(rest).toEqual({ before: 'a\\', after: '"b\\' });
      expect(long.endsWith(CUT)).toBe(true);
    }
  }
});

test('a spool sorts as a stable sort does, over any number of runs', async () => {
  const isSorted = fc.asyncProperty(fc.array(fc.nat(9), { maxLength: 40, size: 'max' }), async (keys) => {
    const spool = new Spool(60);
    for (const [index, key] of keys.entries()) await spool.add(key, index);
    const expected = [...keys.keys()].sort((a, b) => keys[a] - keys[b]);
    for (const _ of [1, 2]) expect(await Readable.from(spool.read()).toArray()).toEqual(expected);
  });
  await fc.assert(isSorted, { seed: 1, numRuns: 10 });
});
