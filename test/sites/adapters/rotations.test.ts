import { expect, test } from 'vitest';
import { createDuelAdapter } from '../../../src/sites/duel/adapter.ts';
import { createHouseBetsAdapter } from '../../../src/sites/housebets/adapter.ts';
import { createLiqdAdapter } from '../../../src/sites/liqd/adapter.ts';
import { rulesFor } from '../../../src/sites/rules.ts';
import { captured, sessionOf } from './session.ts';

const real = captured('rotations.json');

const ROTATE = {
  duel: (site, { clientSeed, activeHash, nextHash, revealed }) => [
    ...site.call(
      'POST /api/v2/client-seed/rotate',
      { client_seed: clientSeed },
      {
        success: true,
        data: {
          client_seed: clientSeed,
          server_seed_hashed: activeHash,
          next_server_seed_hash: nextHash,
          nonce: 0,
        },
      },
    ),
    ...site.call('GET /api/v2/user/transactions/1', undefined, {
      success: true,
      data: { server_seed: revealed },
    }),
  ],
  liqd: (site, { clientSeed, activeHash, nextHash, revealed }) =>
    site.call(
      'POST /api/v1/fast-games/provably-fair/rotate',
      { clientSeed },
      {
        revealedServerSeed: revealed,
        activeServerSeedHash: activeHash,
        nextServerSeedHash: nextHash,
        clientSeed,
        nonce: 0,
      },
    ),
  housebets: (site, { clientSeed, activeHash, nextHash, revealed }) =>
    site.call(
      'POST /housegames/change_seed',
      { gameType: 'mines2', clientSeed },
      {
        serverSeed: revealed,
        seed: { clientSeed, hashedServerSeed: activeHash, hashedNextServerSeed: nextHash, nonce: 0 },
      },
    ),
};

test.skipIf(!real).each([
  ['duel', createDuelAdapter],
  ['liqd', createLiqdAdapter],
  ['housebets', createHouseBetsAdapter],
])("%s's real rotations keep their promises, and each seed fits an earlier pair", (id, create) => {
  const site = sessionOf(create());
  const pairs = [];
  for (const rotation of real[`${id}.com`].rotations) {
    const [rotated, pair, seed] = ROTATE[id](site, rotation);
    expect(rotated).toMatchObject({
      kind: 'rotation',
      hash: pairs.at(-1)?.nextHash ?? pair.hash,
      sentClientSeed: rotation.clientSeed,
    });
    if (rotation.revealed) {
      // A candidate may be any earlier pair's: Duel gives the same seed again after a pair without bets.
      const owners = seed.kind === 'reveal' ? pairs.slice(-1) : pairs;
      expect(owners.map(({ hash }) => hash)).toContain(rulesFor(id).commit(seed.serverSeed ?? seed.text)[0]);
    }
    pairs.push(pair);
  }
});
