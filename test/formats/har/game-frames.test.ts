import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { range } from '../../houses/deal.ts';
import { ASK, FortuneHouse, NAME, PROVIDER, socketOf } from '../../houses/fortunejack.ts';
import { entry, harOf, secretsIn } from '../../houses/har.ts';
import { betOf, FRAME, PAGE, PLAY, WinnaHouse } from '../../houses/winna.ts';
import { scrub, sessionsIn, verify } from './play.ts';

const START = Date.UTC(2026, 10, 24, 23);
const tabOf = (title) => [{ id: 'page_1', title }];

/** `talk` is a list of a request, if there was one, and its replies. */
function socketEntry(url, talk, page?) {
  const messages = talk.flatMap(([request, ...replies], turn) =>
    [request, ...replies].flatMap((data, place) =>
      data
        ? { type: place ? 'receive' : 'send', time: START / 1000 + 1 + turn + place / 10, opcode: 1, data }
        : [],
    ),
  );
  return { ...entry({ at: START, url, page, status: 101, type: 'websocket' }), _webSocketMessages: messages };
}

function fortuneSocket(game, address = socketOf(game), page?) {
  const house = new FortuneHouse(game);
  const { login, bet, rotate } = ASK[game];
  const talk = [login, bet(8), bet(12), bet(9), rotate('my-own-seed')].map((text) => [
    text,
    ...house.answer(text),
  ]);
  return socketEntry(address, talk, page);
}

const played = (sessions) => sessions.filter(({ rounds }) => rounds > 0);

describe('FortuneJack', () => {
  test.each([
    ['in its lobby', 'https://fortunejack.com/game/origin.plinko', `${PROVIDER}/`],
    ['with no word of the frame', 'https://fortunejack.com/game/origin.plinko', undefined],
    ['with no word of the tab', undefined, undefined],
  ])('both games are read from their sockets, %s', async (_, title, page) => {
    const sockets = ['plinko', 'keno'].map((game) => fortuneSocket(game, undefined, page));
    const { json } = await verify(harOf(sockets, title && tabOf(title)));
    expect(played(json().sessions)).toMatchObject([
      { site: 'fortunejack', rounds: 3 },
      { site: 'fortunejack', rounds: 3 },
    ]);
    expect(json().counts).toMatchObject({ match: 6, mismatch: 0 });
  });

  test("another casino's game at the provider's host is not taken for it", async () => {
    const other = fortuneSocket('plinko', socketOf('plinko').replace('fj.', 'xy.'));
    const { stdout } = await verify(harOf([other], tabOf('https://fortunejack.com/')));
    expect(stdout).not.toContain('fortunejack');
  });

  test('a scrubbed HAR keeps the verdicts, and not the token or the name', async () => {
    const har = harOf(['plinko', 'keno'].map((game) => fortuneSocket(game)));
    const { stdout, stderr } = await scrub(har);
    expect(secretsIn(stdout), stderr).toEqual([]);
    expect(stdout).not.toContain(NAME.replaceAll('=', ''));
    expect(await sessionsIn(stdout)).toEqual(await sessionsIn(har));
  });

  const capture = new URL('../../../../shared/odds/traffic-fortunejack.json', import.meta.url);
  test.skipIf(!existsSync(capture))(
    "the auditor's captured traffic matches, with the bets that it leaves out as a gap",
    async () => {
      const items = JSON.parse(readFileSync(capture, 'utf8'));
      const talkOf = (game) =>
        items.filter(({ url }) => url === socketOf(game)).map(({ request, reply }) => [request, reply]);
      const { json } = await verify(
        harOf(['plinko', 'keno'].map((game) => socketEntry(socketOf(game), talkOf(game)))),
      );
      expect(json().counts).toMatchObject({ match: 30, mismatch: 0 });
      expect(
        json()
          .findings.filter(({ code }) => code === 'nonce-gap')
          .map(({ data }) => data.missing),
      ).toContain(7);
    },
  );
});

test("Winna's bets in the frame join the seeds of the page around it", async () => {
  const house = new WinnaHouse('uneven-table');
  const { hash } = house.pair;
  let at = Date.UTC(2026, 1, 6);
  const next = (fields) => {
    at += 2000;
    return entry({ at, ...fields });
  };
  const look = () =>
    next({ url: 'https://winna.com/api/get-active-seed', page: PAGE, body: house.activeSeed() });
  const entries = [
    look(),
    ...range(8).map(() =>
      next({ method: 'POST', url: PLAY, page: FRAME, request: betOf(), body: house.play(betOf()) }),
    ),
    next({ method: 'POST', url: 'https://winna.com/api/change-seed', page: PAGE, body: house.changePair() }),
    look(),
  ];
  const har = harOf(entries, tabOf(PAGE));
  const sessions = played(await sessionsIn(har));
  expect(sessions).toMatchObject([{ site: 'winna', hash, verdict: 'match', rounds: 8 }]);
  expect(sessions[0].findings).toContain('deal-not-described');
  expect(played(await sessionsIn((await scrub(har)).stdout))).toEqual(sessions);
});
