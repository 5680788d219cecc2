// The sites with a seed pair and JSON traffic. Each can show its pair, bet, and rotate and reveal.
import { below, bytes, call, five, House, hmac, jsonSite, range, sha256 } from './house.ts';

const diceOf = (value, altered, limit) => (altered ? (value + 1) % limit : value);

/** Moves the first mine to a tile that is free and was not picked. */
function moved(mines, tiles, pick, altered) {
  return altered ? [tiles.find((tile) => tile !== pick && !mines.includes(tile)), ...mines.slice(1)] : mines;
}

export function shuffle(cheat) {
  const house = new House(cheat);
  const path = '/main-api/graphql/api/graphql';
  const seeds = () => [
    { hashedSeed: house.next.hash, seed: null, status: 'NEXT', currentNonce: 0 },
    {
      hashedSeed: house.active.hash,
      seed: null,
      status: 'ACTIVE',
      currentNonce: house.bets,
      clientSeed: house.clientSeed,
    },
  ];
  const operations = {
    GetCurrentGameSeeds: () => ({ currentGameSeeds: seeds() }),
    ChangeGameSeed({ clientSeed }) {
      const { hash, seed } = house.rotate(clientSeed);
      return { gameSeedChangeAndReveal: [{ hashedSeed: hash, seed, status: 'REVEALED' }, ...seeds()] };
    },
    DicePlay() {
      const { nonce, altered } = house.take();
      const float = hmac(house.active.seed, `${house.clientSeed}:${nonce + 1}:0`).readUInt32BE() / 2 ** 32;
      const dice = { resultValue: String(diceOf(Math.floor(float * 10_001), altered, 10_001) / 100) };
      return {
        dicePlay: {
          id: `${house.firstHash.slice(0, 6)}-${nonce}`,
          amount: '0',
          payout: '0',
          shuffleOriginalActions: [{ action: { dice } }],
        },
      };
    },
  };
  return {
    house,
    site: jsonSite({
      [path]: ({ operationName, variables }) => ({ data: operations[operationName](variables) }),
    }),
    showPair: (page) => call(page, path, { operationName: 'GetCurrentGameSeeds' }),
    bet: (page) =>
      call(page, path, { operationName: 'DicePlay', variables: { data: { bet: '50', direction: 'ABOVE' } } }),
    reveal: (page) =>
      call(page, path, { operationName: 'ChangeGameSeed', variables: { clientSeed: 'second' } }),
  };
}

export function duel(cheat) {
  const house = new House(cheat, { commit: (seed) => sha256(bytes(seed)) });
  const ok = (data) => ({ success: true, data });
  const pair = () => ({
    client_seed: house.clientSeed,
    server_seed_hashed: house.active.hash,
    nonce: house.bets,
  });
  const seeds = () => ok({ ...pair(), next_server_seed_hash: house.next.hash });
  const site = jsonSite({
    '/client-seed': seeds,
    '/client-seed/rotate': ({ client_seed }) => house.rotate(client_seed) && seeds(),
    '/user/transactions/100': () => ok({ server_seed: house.retired.seed }),
    '/dice/bet'() {
      const dealtFrom = pair();
      const { nonce, altered } = house.take();
      const roll = below(hmac(bytes(house.active.seed), `${house.clientSeed}:${nonce}`), 10_001);
      return ok({
        round: {
          id: nonce + 1,
          result: diceOf(roll, altered, 10_001),
          transaction_id: nonce + 100,
          ...dealtFrom,
        },
      });
    },
  });
  return {
    house,
    site,
    showPair: (page) => call(page, '/api/v2/client-seed'),
    bet: (page) => call(page, '/api/v2/dice/bet', { target: '5000', bet_type: 'over' }),
    async reveal(page) {
      await call(page, '/api/v2/client-seed/rotate', { client_seed: 'second' });
      await call(page, '/api/v2/user/transactions/100');
    },
  };
}

export function liqd(cheat) {
  const house = new House(cheat, { size: 16 });
  const base = '/api/v1/fast-games';
  const ok = (data) => ({ data, errors: [] });
  const seeds = () => ({
    activeServerSeedHash: house.active.hash,
    nextServerSeedHash: house.next.hash,
    clientSeed: house.clientSeed,
    nonce: house.bets,
  });
  let round;
  const settled = (result) => ({ ...round, openTiles: [7], result });
  const site = jsonSite({
    '/active': seeds,
    '/rotate': ({ clientSeed }) => ({ revealedServerSeed: house.rotate(clientSeed).seed, ...seeds() }),
    '/place-bet'({ mineCount }) {
      const { nonce, altered } = house.take();
      const tiles = range(25, 1);
      for (const i of range(mineCount)) {
        const j = i + below(hmac(bytes(house.active.seed), `${house.clientSeed}:${nonce}:${i}`), 25 - i);
        [tiles[i], tiles[j]] = [tiles[j], tiles[i]];
      }
      const placed = {
        id: `${house.firstHash.slice(0, 6)}-${nonce}`,
        mineCount,
        clientSeed: house.clientSeed,
      };
      round = { ...placed, nonce, mineTiles: moved(tiles.slice(0, mineCount), tiles, 7, altered) };
      return ok(placed);
    },
    '/open-tile': () => ok(round.mineTiles.includes(7) ? settled('lost') : { mineTile: false }),
    '/cash-out-bet': () => ok(settled('won')),
  });
  return {
    house,
    site,
    showPair: (page) => call(page, `${base}/provably-fair/active`),
    async bet(page) {
      await call(page, `${base}/mine-game/place-bet`, { mineCount: 5, clientSeed: house.clientSeed });
      const { data } = await call(page, `${base}/mine-game/open-tile`, { tile: 7 });
      if (!data.result) await call(page, `${base}/mine-game/cash-out-bet`, { currencyCode: 'USDT' });
    },
    reveal: (page) => call(page, `${base}/provably-fair/rotate`, { clientSeed: 'second' }),
  };
}

export function housebets(cheat) {
  const house = new House(cheat);
  const fairness = () => ({
    clientSeed: house.clientSeed,
    hashedServerSeed: house.active.hash,
    nonce: house.bets,
  });
  const seed = () => ({ ...fairness(), hashedNextServerSeed: house.next.hash, lastSeed: '' });
  const site = jsonSite({
    '/seeds': () => ({ seed: seed() }),
    '/change_seed': ({ clientSeed }) => ({ previousSeed: house.rotate(clientSeed).seed, seed: seed() }),
    '/mines2/bet'({ grid, mines, tiles: [pick] }) {
      const { nonce, altered } = house.take();
      const digest = hmac(house.active.seed, `${house.clientSeed}:${nonce + 1}:0`);
      const free = range(grid);
      const dealt = range(mines).flatMap((i) =>
        free.splice(Math.floor((digest.readUInt32BE(i * 4) * free.length) / 2 ** 32), 1),
      );
      const field = moved(dealt, range(grid), pick, altered);
      const picked = field.includes(pick)
        ? { opened: [], hit: pick, outcome: 'mine' }
        : { opened: [pick], hit: null };
      return {
        game: {
          roundId: `${house.firstHash.slice(0, 6)}-${nonce}`,
          active: false,
          grid,
          mines,
          field,
          ...picked,
          fairness: fairness(),
        },
      };
    },
  });
  return {
    house,
    site,
    path: '/games/mines',
    showPair: (page) => call(page, '/housegames/seeds?gameType=mines2'),
    bet: (page) => call(page, '/_api/housegames/mines2/bet', { grid: 36, mines: 6, tiles: [6] }),
    reveal: (page) => call(page, '/housegames/change_seed', { gameType: 'mines2', clientSeed: 'second' }),
  };
}

export function primedice(cheat) {
  const house = new House(cheat);
  const user = () => ({
    id: 'me',
    activeClientSeed: { seed: house.clientSeed },
    activeServerSeed: { seedHash: house.active.hash, nonce: house.bets },
  });
  const fields = {
    user,
    rotateSeedPair: ({ seed }) => house.rotate(seed) && { clientSeed: { user: user() } },
    serverSeedByHash: () => ({ seed: house.retired.seed }),
    primediceRoll() {
      const { nonce, altered } = house.take();
      const roll = five(hmac(house.active.seed, `${house.clientSeed}-${nonce}`, 'sha512')) % 10_000;
      return {
        id: `${house.firstHash.slice(0, 6)}-${nonce}`,
        state: { result: diceOf(roll, altered, 10_000) / 100 },
      };
    },
  };
  const ask = (page, kind, field, variables = {}) =>
    call(page, '/_api/graphql', { query: `${kind} { ${field} { id } }`, variables });
  return {
    house,
    site: jsonSite({
      '/graphql'({ query, variables }) {
        const field = query.split(' ')[2];
        return { data: { [field]: fields[field](variables) } };
      },
    }),
    showPair: (page) => ask(page, 'query', 'user'),
    bet: (page) => ask(page, 'mutation', 'primediceRoll', { target: 49.5, condition: 'below' }),
    async reveal(page) {
      await ask(page, 'mutation', 'rotateSeedPair', { seed: 'second' });
      await ask(page, 'query', 'serverSeedByHash', { hash: house.firstHash });
    },
  };
}
