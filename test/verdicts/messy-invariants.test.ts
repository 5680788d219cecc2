// What must always hold, in play with two accounts, three tabs and another device. See runs.ts for longer runs.
import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import {
  isHashRead,
  isSeedKnown,
  outlineOf,
  recordedBets,
  roundsIn,
  storyOf,
  verdictOf,
} from '../houses/books.ts';
import { messyPlay, playMessily } from '../houses/messy.ts';
import { logOf, perform, Stage } from '../houses/perform.ts';
import { SITES } from '../houses/sites.ts';
import { UNLISTED } from '../houses/unlisted.ts';
import { Courier } from '../rig/courier.ts';
import { Rig } from '../rig/rig.ts';
import { scale, seed, slowTags, tally, timeout } from './runs.ts';

const HOUSES = { ...SITES, ...UNLISTED };
const [NAMELESS] = Object.keys(UNLISTED);
/** Luck gives so many fitting rolls far less than once in a billion, however many nonces are tried. */
const PROVING_RUN = 6;
/** Long enough for a tab to send what it has seen. */
const STEP_MS = 150;

const { counts, count } = tally();

/**
 * A test at each site, of which `npm test` runs those in `quickAt`. `check` gets `play(riggedAt?)` for a drawn
 * play, and `pick(n)` for whole numbers below n.
 */
function atEachSite(title: string, { runs, quickAt = Object.keys(HOUSES), afterwards }, check) {
  describe(title, () => {
    if (afterwards) afterAll(afterwards);
    for (const [index, [id, site]] of Object.entries(HOUSES).entries()) {
      test(id, { timeout, tags: quickAt.includes(id) ? [] : slowTags }, async () => {
        const picks = fc.noShrink(fc.infiniteStream(fc.noBias(fc.nat())));
        const property = fc.asyncProperty(fc.noBias(messyPlay(site)), picks, (drawn, stream) => {
          let told = [];
          const play = (riggedAt?) => {
            const played = playMessily(site, drawn, riggedAt);
            told = played.player.script;
            return played;
          };
          const pick = (below) => stream.next().value % below;
          return check({ id, site, play, pick }).catch((error) => {
            throw Object.assign(error, { message: `${error.message}\n${storyOf(told)}` });
          });
        });
        // Each site and property gets plays of its own.
        const own = seed * 10_000 + title.length * 20 + index;
        // Stake's bets name neither pair nor nonce, so it has the most to get wrong.
        const numRuns = runs * scale * (id === 'stake' ? 3 : 1);
        await fc.assert(property, { seed: own, numRuns, endOnFailure: scale === 1 });
      });
    }
  });
}

const total = (what: string): number => Object.values(counts).reduce((sum, row) => sum + (row[what] ?? 0), 0);

/** The ids of rolls in a row that are enough to tell their pair, where its hash and its seed were both seen. */
function provableRolls(script): string[] {
  const rolls = recordedBets(script).filter(
    ({ game, pair }) => game === 'dice' && isHashRead(script, pair) && isSeedKnown(script, pair),
  );
  const runs = [];
  for (const [index, bet] of rolls.entries()) {
    const before = rolls[index - 1];
    if (before?.pair === bet.pair && before.own.nonce + 1 === bet.own.nonce) runs.at(-1).push(bet.id);
    else runs.push([bet.id]);
  }
  return runs.filter((run) => run.length >= PROVING_RUN).flat();
}

atEachSite(
  'every recorded bet is in exactly one session, and honest play is never a mismatch',
  // A log that checked nothing would accuse no one either.
  { runs: 2, afterwards: () => expect(total('match')).toBeGreaterThanOrEqual(total('bets') / 2) },
  async ({ id, site, play }) => {
    const { player, bets } = play();
    const log = await logOf(player);
    // CryptoGames' panel shows the last bet without its id, so the log names that one by its hash.
    const idsByHash = new Map(bets.map(({ id, pair }) => [`~${pair.hash.slice(0, 16)}`, String(id)]));
    const rounds = roundsIn(log).map((round) => ({ ...round, id: idsByHash.get(round.id) ?? round.id }));
    const ids = rounds.map((round) => round.id);
    const books = new Map(bets.map((bet) => [String(bet.id), bet]));
    expect({
      lost: recordedBets(player.script).flatMap((bet) => (ids.includes(String(bet.id)) ? [] : bet.id)),
      twice: ids.filter((one, index) => ids.indexOf(one) !== index),
      madeUp: ids.filter((one) => !books.has(one)),
      counted: log.reduce((sum, { report }) => sum + report.rounds, 0),
    }).toEqual({ lost: [], twice: [], madeUp: [], counted: ids.length });
    const accused = [...log, ...rounds].filter(({ verdict }) => verdict === 'mismatch');
    expect(
      accused.map(({ id, hash, alarms }) => `${hash}: ${id ?? alarms}`),
      'accused',
    ).toEqual([]);

    const pairOf = (round) => books.get(round.id).pair;
    const having = (verdict) => rounds.filter((round) => round.verdict === verdict);
    // A session of seeds for each bet is named by its first hash.
    const strays = site.seedPerBet
      ? []
      : having('match').filter((round) => round.hash !== pairOf(round).hash);
    expect(strays, 'matches under another pair than dealt them').toEqual([]);
    if (id === 'stake') {
      const provable = provableRolls(player.script);
      expect(
        having('waiting').filter((round) => provable.includes(round.id)),
        'waits for ever',
      ).toEqual([]);
    }
    count(id, 'honest runs');
    count(id, 'bets', rounds.length);
    count(id, 'match', having('match').length);
    count(id, 'unchecked', having('unchecked').length);
    const needless = having('waiting').filter((round) => isSeedKnown(player.script, pairOf(round)));
    count(id, 'wait, seed known', needless.length);
  },
);

atEachSite(
  'a roll that was dealt from another seed never matches',
  { runs: 1 },
  async ({ id, play, pick }) => {
    const { player, rigged } = play(pick(100));
    fc.pre(recordedBets(player.script).includes(rigged));
    const log = await logOf(player);
    const shown = roundsIn(log).filter((round) => round.id === String(rigged.id));
    expect(shown).toMatchObject([{ verdict: expect.not.stringMatching(/^match$/) }]);
    count(id, 'rigged');
    count(id, 'convicted', Number(log.some(({ verdict }) => verdict === 'mismatch')));
  },
);

/**
 * Performs a script at a fixed pace, so that each way of delivering it sees the same things at the same times.
 * `afterStep(rig, courier)` decides what the background does meanwhile.
 */
async function outlineWhen(player, script, pick, { isHeld = false, afterStep = (..._) => {} } = {}) {
  const stage = await Stage.set(player);
  const { rig } = stage;
  const courier = new Courier(rig);
  courier.isOn = isHeld;
  for (const step of script) {
    // What comes during a pause is dropped, and so is a look-up or a seed of which the log knows nothing yet.
    if (step.event === 'pause' || step.event === 'paste' || step.move?.do === 'look-up') {
      await courier.deliver(pick, 200);
    }
    if (step.event === 'pause') courier.isOn = isHeld && !step.isPaused;
    await stage[step.event](step);
    await rig.advance(STEP_MS);
    await afterStep(rig, courier);
  }
  await courier.deliver(pick, 200);
  return outlineOf(await rig.sessions());
}

atEachSite(
  'verdicts depend only on what was seen',
  { runs: 1, quickAt: ['stake', 'duel', NAMELESS] },
  async ({ id, play, pick }) => {
    const { player, askings } = play();
    const { script } = player;
    const expected = await outlineWhen(player, script, pick, { afterStep: (rig) => rig.ask('wake') });
    const ways = {
      'in large deliveries, as late as can be': { isHeld: true },
      'in small deliveries, late, with restarts': {
        isHeld: true,
        async afterStep(rig, courier) {
          if (pick(4) === 0) await courier.deliver(pick, 2);
          if (pick(12) === 0) await rig.restartBackground();
        },
      },
    };
    for (const [name, way] of Object.entries(ways)) {
      expect(await outlineWhen(player, script, pick, way), name).toEqual(expected);
    }
    if (askings > 1) {
      const reordered = [...script.slice(0, -askings), ...script.slice(-askings).reverse()];
      expect(await outlineWhen(player, reordered, pick), 'with the newest seed first').toEqual(expected);
    }
    count(id, 'same however delivered');
  },
);

atEachSite(
  'a log says the same from its evidence, from a backup and from a rebuilt cache',
  { runs: 1, quickAt: ['stake', 'cryptogames', NAMELESS] },
  async ({ id, play, pick }) => {
    const { player } = play(pick(2) ? pick(100) : undefined);
    const rig = await perform(player);
    const log = await rig.sessions();
    const [stranger, restored] = [await Rig.start(), await Rig.start()];
    const files = [];
    for (const { key, report } of log) {
      files.push(await rig.evidence(key));
      const { result, claimHolds } = await stranger.verify(files.at(-1));
      expect([verdictOf(result.report), claimHolds], key).toEqual([verdictOf(report), true]);
    }
    if (files.length > 0) await stranger.import(...files);
    expect(outlineOf(await stranger.sessions()), 'imported').toEqual(outlineOf(log));
    count(id, 'same as evidence', log.length);

    restored.clock.now = rig.clock.now;
    await restored.restore(await rig.backup());
    expect(outlineOf(await restored.sessions()), 'restored').toEqual(outlineOf(log));
    count(id, 'same restored');

    const cacheOf = (sessions) =>
      sessions.map(({ key, account, report, rounds }) => ({ key, account, report, rounds }));
    await rig.ask('rebuild');
    expect(cacheOf(await rig.sessions()), 'rebuilt').toEqual(cacheOf(log));
    count(id, 'same rebuilt');
  },
);

atEachSite(
  'deleting a session changes no other',
  { runs: 1, quickAt: ['stake', 'cryptogames', NAMELESS] },
  async ({ id, play, pick }) => {
    const { player } = play(pick(2) ? pick(100) : undefined);
    const rig = await perform(player);
    const left = await rig.sessions();
    while (left.length > 0) {
      const [{ key }] = left.splice(pick(left.length), 1);
      await rig.ask('delete', { what: 'session', session: key });
      expect(outlineOf(await rig.sessions()), `without ${key}`).toEqual(outlineOf(left));
      count(id, 'same after deleting');
      if (left.length === 0 || pick(3) > 0) continue;
      const restored = await Rig.start();
      restored.clock.now = rig.clock.now;
      await restored.restore(await rig.backup());
      expect(outlineOf(await restored.sessions()), `backed up without ${key}`).toEqual(outlineOf(left));
    }
  },
);
