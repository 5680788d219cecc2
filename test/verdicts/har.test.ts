// The same play, live and from a HAR.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { command } from '../cli/command.ts';
import { playDice } from '../formats/har/play.ts';
import { CHEATS } from '../houses/cheats.ts';
import { exportHar, secretsIn, withSecrets } from '../houses/har.ts';
import { mishaps, playMishaps } from '../houses/mishaps.ts';
import { perform } from '../houses/perform.ts';
import { playRun } from '../houses/run.ts';
import { SITES } from '../houses/sites.ts';
import { UNLISTED } from '../houses/unlisted.ts';
import { Rig } from '../rig/rig.ts';
import { scale, seed, timeout } from './runs.ts';

const byHash = (sessions) =>
  sessions.filter(({ rounds }) => rounds > 0).sort((a, b) => `${a.hash}`.localeCompare(`${b.hash}`));

const inLog = async (rig) =>
  byHash(
    (await rig.sessions()).map(({ site, hash = null, verdict, rounds, findings }) => ({
      site,
      hash,
      verdict,
      rounds: rounds.length,
      findings,
    })),
  );

async function inHar(text: string) {
  const { code, json, stdout, stderr } = await command(['verify', '-', '--json'], text);
  expect(secretsIn(stdout + stderr)).toEqual([]);
  return code === 2 ? [] : byHash(json().sessions);
}

/** Gives the sessions, once they are known to be the same in all three ways. */
async function compared(player) {
  const script = withSecrets(player.script);
  const live = await inLog(await perform(player, script));
  const har = JSON.stringify(exportHar(player, script));
  expect(await inHar(har)).toEqual(live);
  const { stdout, stderr } = await command(['scrub', '-'], har);
  expect(stderr).toBe('');
  expect(secretsIn(stdout)).toEqual([]);
  expect(await inHar(stdout)).toEqual(live);
  return live;
}

describe('live play, its HAR and that HAR scrubbed get the same verdicts', () => {
  test.for(Object.keys(SITES))('%s: honest play with mishaps', { timeout }, async (id) => {
    const isSame = fc.asyncProperty(fc.noBias(mishaps(SITES[id])), async ({ start, acts, ...drawn }) => {
      // A HAR holds neither the screen nor the extension's pauses.
      const inTraffic = {
        start: start === 'showPair' ? 'read' : start,
        acts: acts.filter(({ what }) => what !== 'pause'),
      };
      await compared(playMishaps(SITES[id], { ...drawn, ...inTraffic }));
    });
    await fc.assert(isSame, { seed, numRuns: 2 * scale, endOnFailure: true });
  });

  test.for(Object.keys(SITES))('%s: cheats', { timeout }, async (id) => {
    const site = SITES[id];
    const cheats = [
      'swaps the seed',
      'deals from another server seed',
      'raises the stake',
      'names another account',
      'answers with no id',
      'pays short',
    ];
    const runs = fc.tuple(
      fc.constantFrom(...Object.keys(site.games)),
      fc.nat(),
      fc.nat(59),
      fc.constantFrom(...cheats),
    );
    const isSame = fc.asyncProperty(fc.noBias(runs), async ([game, secret, variant, cheat]) => {
      expect(await compared(playRun({ site, game, secret, variant }, CHEATS[cheat]).player)).not.toEqual([]);
    });
    await fc.assert(isSame, { seed, numRuns: 2 * scale, endOnFailure: true });
  });

  test.for(Object.keys(UNLISTED))('%s, with its method found by search', async (name) => {
    const site = { ...UNLISTED[name], setUp: {} };
    expect(await compared(playDice(site))).toMatchObject([
      { site: 'casino.test', rounds: 12, findings: expect.not.arrayContaining(['method-disagrees']) },
    ]);
    const [rigged] = await compared(playDice(site, 12, 'deals from another server seed'));
    expect(rigged).toMatchObject({
      verdict: 'warning',
      findings: expect.arrayContaining(['method-disagrees']),
    });
  });
});

describe('honest play is not accused, whatever the HAR lacks', () => {
  const LOSSES = {
    hidden: () => [],
    'no body': (one) => ({
      ...one,
      response: { ...one.response, content: { ...one.response.content, text: undefined } },
    }),
    'cut body': (one) => ({
      ...one,
      response: {
        ...one.response,
        content: { ...one.response.content, text: one.response.content.text.slice(0, 20) },
      },
    }),
  };

  test.for([...Object.values(SITES), ...Object.values(UNLISTED)])('$id', { timeout }, async (site) => {
    const routes = fc.uniqueArray(fc.nat(7), { maxLength: 2 });
    const losses = fc.array(fc.tuple(fc.nat(), fc.constantFrom('no body', 'cut body')), { maxLength: 5 });
    const isUnaccused = fc.asyncProperty(
      fc.noBias(mishaps(site)),
      routes,
      losses,
      fc.nat(3),
      async (drawn, hidden, lost, late) => {
        const { log } = exportHar(playMishaps(site, drawn));
        const paths = [...new Set(log.entries.map(({ request }) => request.url))];
        const entries = log.entries.slice(late).flatMap((one, at) => {
          const loss = lost.find(([place]) => place % log.entries.length === at)?.[1];
          return hidden.includes(paths.indexOf(one.request.url))
            ? LOSSES.hidden()
            : (LOSSES[loss]?.(one) ?? one);
        });
        const sessions = await inHar(JSON.stringify({ log: { ...log, entries } }));
        expect(sessions.filter(({ verdict }) => verdict === 'mismatch')).toEqual([]);
      },
    );
    await fc.assert(isUnaccused, { seed, numRuns: 8 * scale, endOnFailure: true });
  });
});

describe('the import', () => {
  const textOf = (player, script = player.script) => JSON.stringify(exportHar(player, withSecrets(script)));

  test.for([SITES.stake, SITES.cryptogames, Object.values(UNLISTED)[0]])(
    '$id: gives the command’s verdicts, once, and stores no secret',
    async (site) => {
      const har = textOf(playDice(site, 12, 'deals from another server seed'));
      const rig = await Rig.start();
      await rig.import(har);
      await rig.import(har);
      expect(await inLog(rig)).toEqual(await inHar(har));
      const [{ key, evidence }] = await rig.sessions();
      expect(evidence.origins).toEqual([`https://${site.host}`]);
      expect(
        secretsIn(
          JSON.stringify(await rig.observations(key)) + (await rig.backup()) + (await rig.evidence(key)),
        ),
      ).toEqual([]);
    },
  );

  test.for([SITES.stake, SITES.cryptogames, Object.values(UNLISTED)[0]])(
    '$id: adds nothing to play that was recorded live',
    async (site) => {
      const player = playDice(site);
      const rig = await perform(player);
      const before = await inLog(rig);
      await rig.import(textOf(player));
      expect(await inLog(rig)).toEqual(before);
    },
  );

  test('gives its seed to the session that waits for it', async () => {
    const player = playDice(SITES.stake);
    const rig = await perform(
      player,
      player.script.slice(0, player.script.findLastIndex(({ move }) => move.do === 'bet') + 1),
    );
    expect(await inLog(rig)).toMatchObject([{ verdict: 'waiting' }]);
    await rig.import(textOf(player));
    expect(await inLog(rig)).toMatchObject([{ verdict: 'match', rounds: 12 }]);
  });

  test.for([
    [undefined, 'deals from another server seed', 'match'],
    ['deals from another server seed', undefined, 'mismatch'],
  ])('a forged one changes no recorded verdict: %s, %s', async ([played, forged, verdict]) => {
    const rig = await perform(playDice(SITES.stake, 12, played));
    await rig.import(textOf(playDice(SITES.stake, 13, forged)));
    const own = (await rig.sessions()).filter(({ evidence, rounds }) => !evidence && rounds.length > 0);
    expect(own.map((session) => [session.verdict, session.rounds.length])).toEqual([[verdict, 12]]);
  });
});
