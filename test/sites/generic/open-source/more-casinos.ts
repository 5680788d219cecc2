import { digest, type House, head, type Seeds } from '../house.ts';
import { board, type Casino, float, paid, paired, playMines, streamed, wrapped } from './casino.ts';

const float52 = (hex: string) => head(hex, 13) / 2 ** 52;
const hundredths = (value: number) => Math.floor(value * 100) / 100;
const LATE = ['no-prior-commitment'];

/** The first three tiles after a shuffle from the end, in which `floatFor` places each position. */
function shuffled(floatFor: (position: number) => number) {
  const tiles = board();
  for (const position of board().slice(1).reverse()) {
    const partner = Math.floor(floatFor(position) * (position + 1));
    [tiles[position], tiles[partner]] = [tiles[partner], tiles[position]];
  }
  return tiles.slice(0, 3);
}

/** A bet with a server seed of its own, and a client seed that the site makes up unless `client` is given. */
function dealAlone(house: House, nonce: number, client = digest(`client ${house.bets}`).slice(0, 32)) {
  const seeds: Seeds = { ...house.deal(), client, nonce };
  const { serverSeed, serverSeedHash } = house.rotate();
  return { seeds, told: { serverSeed, serverSeedHash, clientSeed: client, nonce } };
}

const tols = {
  open: (tab, house) => tab.get('/api/fair', wrapped({ active: house.shown, revealed: [] })),
  rotate(tab, house) {
    const { clientSeed, ...revealed } = house.rotate();
    tab.post(
      '/api/fair',
      { rotate: true },
      wrapped({ revealed, next: { serverSeedHash: house.hash, clientSeed } }),
    );
  },
} satisfies Partial<Casino>;

const tolsReply = (house: House, game: string, payload: unknown, won = false) =>
  wrapped({
    betId: `c${house.bets}`,
    game,
    amount: 1,
    multiplier: won ? 1.1 : 0,
    payout: won ? 1.1 : 0,
    won,
    payload,
    ...house.shown,
    newBalance: 90,
  });

/** The casinos that docs/figures.md scores as unseen. */
export const MORE_CASINOS: Casino[] = [
  {
    name: 'Hackergut/tols-casino-next (Next), dice',
    ...tols,
    bet(tab, house) {
      const roll = Math.floor(float52(streamed({ ...house.deal(), nonce: house.nonce })) * 10_000) / 100;
      const payload = { target: 50, isOver: false };
      tab.post(
        '/api/bets',
        { game: 'dice', amount: 1, payload },
        tolsReply(house, 'dice', { roll, ...payload }, roll < 50),
      );
    },
  },
  {
    name: 'Hackergut/tols-casino-next (Next), mines',
    ...tols,
    bet(tab, house) {
      const seeds = { ...house.deal(), nonce: house.nonce };
      const mines = shuffled((position) => float52(streamed(seeds, position)));
      const payload = { mines: 3, picks: [4, 11] };
      const layout = board().map((tile) => mines.includes(tile));
      const won = !payload.picks.some((tile) => layout[tile]);
      tab.post(
        '/api/bets',
        { game: 'mines', amount: 1, payload },
        tolsReply(house, 'mines', { ...payload, layout }, won),
      );
    },
  },
  {
    name: 'kn6f822t2f-creator/Nova (Next), limbo',
    open: (tab, house) => tab.show({ hash: house.hash, clientSeed: house.client, counter: 0 }),
    bet(tab, house) {
      const { shown } = house;
      const result = hundredths(Math.max(1, 0.99 / (1 - float(streamed(house.deal())))));
      const outcome = { target: 2, result, won: result >= 2, payout: result >= 2 ? 20 : 0 };
      tab.post('/api/games/limbo', { bet: '10', target: 2 }, { outcome, ...shown, balance: '900' });
    },
    rotate(tab, house) {
      const { serverSeed, serverSeedHash, clientSeed, nonce } = house.rotate('heron');
      const revealed = {
        server_seed: serverSeed,
        server_seed_hash: serverSeedHash,
        client_seed: clientSeed,
        nonce,
      };
      tab.post('/api/seed/rotate', { clientSeed: 'heron' }, { revealed, next: house.shown });
    },
  },
  {
    name: 'NovaDrake76/KaniCasino (Express), dice',
    open: (tab, house) => tab.get('/fair/seed', house.shown),
    bet(tab, house) {
      const result = Math.floor(float(streamed(house.deal())) * 10_000);
      const request = { betAmount: 10, target: 5000, direction: 'under' };
      const won = result < 5000;
      const terms = { multiplier: 1.98, winChance: 50, won, payout: won ? 19.8 : 0, balance: 90 };
      tab.post('/games/dice', request, {
        ...request,
        result,
        resultValue: result / 100,
        ...terms,
        rollId: `R${house.bets}`,
      });
    },
    rotate(tab, house) {
      const revealed = house.rotate();
      tab.post('/fair/rotate', {}, { revealed, current: house.shown });
    },
  },
  {
    name: 'Jayanth-pallapu/Wake (Next), limbo',
    // Every reply gives away the seed that is still in use.
    warnings: ['seed-exposed-early'],
    open: (tab, house) => tab.get('/api/games/seeds', { active: house.shown, previous: null }),
    bet(tab, house) {
      const { shown, server: serverSeed } = house;
      const rolled = hundredths(0.99 / (1 - head(paired(house.deal()), 16) / 2 ** 64));
      const request = { game: 'limbo', asset: 'USDT', betRaw: '100000000' };
      const bet = {
        id: `c${house.bets}`,
        ...request,
        bet: 1,
        payoutRaw: '0',
        payout: 0,
        multiplier: 0,
        win: false,
        outcome: { rolled, target: 1000 },
        serverSeed: house.cheat === 'swap-seed' ? digest('swapped') : serverSeed,
        ...shown,
      };
      const reply = { ok: true, bet, balanceAfter: 90, nonce: house.nonce };
      tab.post('/api/games/play', { ...request, params: { target: 1000 } }, reply);
    },
    rotate(tab, house) {
      const { serverSeed, serverSeedHash, clientSeed, nonce } = house.rotate();
      tab.post(
        '/api/games/seeds',
        { action: 'rotate' },
        {
          ok: true,
          prevServerSeed: serverSeed,
          prevServerSeedHash: serverSeedHash,
          prevClientSeed: clientSeed,
          prevNonce: nonce,
          newServerSeedHash: house.hash,
        },
      );
    },
  },
  {
    name: 'crowdmineinvestment1/bb-game (Next), limbo',
    warnings: LATE,
    bet(tab, house) {
      const { seeds, told } = dealAlone(house, 500 + 3 * house.bets, 'otter');
      const hash = paired(seeds);
      const result = float(hash) < 0.99 ? Math.max(1, hundredths(0.99 / (1 - float(hash)))) : 1e6;
      const request = { betAmount: 1, currency: 'BTC', targetMultiplier: 2, clientSeed: 'otter' };
      const gameId = `limbo_1767000000000_${seeds.nonce}`;
      const isWin = result >= 2;
      const prize = { isWin, winChance: 49.5, multiplier: isWin ? 2 : 0, payout: isWin ? 2 : 0 };
      tab.post('/api/games/limbo', request, {
        success: true,
        gameId,
        ...told,
        hash,
        result,
        ...request,
        ...prize,
      });
    },
  },
  {
    name: 'chris22622/CaribPredict (Next), dice',
    warnings: LATE,
    bet(tab, house) {
      const { seeds, told } = dealAlone(house, house.bets + 1, `cs-${house.bets + 1}`);
      const roll = Math.floor(float(streamed(seeds)) * 10_000) / 100;
      const reply = {
        ok: true,
        won: roll < 50,
        roll,
        multiplier: paid(roll < 50),
        winProbability: 0.49,
        payoutUsdt: paid(roll < 50),
      };
      const request = { userId: 'u1', target: 50, direction: 'under', amountUsdt: 1 };
      tab.post('/api/games/dice', request, { ...reply, ...told, verifyHashMatches: true });
    },
  },
  {
    name: 'SmZamil1/taka69 (Next), dice',
    warnings: LATE,
    bet(tab, house) {
      const { seeds, told } = dealAlone(house, (990_000 + house.bets * 2173) % 1e6, 'cm4x81kq');
      const roll = Math.floor(float52(paired(seeds)) * 10_000) / 100;
      const reply = {
        roundId: `c${house.bets}`,
        roll,
        won: roll < 50,
        multiplier: paid(roll < 50),
        payout: paid(roll < 50, 10),
        balance: 90,
      };
      const limits = { minBet: 1, maxBet: 1000, maxWin: 50_000 };
      tab.post(
        '/api/games/dice',
        { amount: 10, target: 50, condition: 'under' },
        wrapped({ ...reply, ...told, limits }),
      );
    },
  },
  {
    name: 'mojoman519/crypto-casino (Next), dice',
    hasOwnMethod: true,
    warnings: LATE,
    bet(tab, house) {
      const { seeds, told } = dealAlone(house, head(digest(`nonce ${house.bets}`)) % 1e6);
      const hex = paired(seeds);
      // A slip in its arithmetic adds the sum of four bytes to the usual float.
      const extra = [0, 2, 4, 6].reduce((sum, at) => sum + head(hex, 2, at), 0) / 2 ** 16;
      const result = Math.floor((extra + head(hex) / 0xffffffff) * 100);
      const request = { betAmount: 10, target: 50, direction: 'over' };
      const reply = {
        result,
        won: result > 50,
        winAmount: paid(result > 50, 10),
        ...request,
        payoutMultiplier: 1.9592,
        ...told,
      };
      tab.post('/api/games/dice', { ...request, mode: 'neon' }, wrapped({ ...reply, newNeonCoins: 90 }));
    },
  },
  {
    name: 'csimms3/steak (Next), mines',
    warnings: LATE,
    // A lost round's seed is never given.
    revealed: 8,
    bet(tab, house) {
      const { seeds, told } = dealAlone(house, 0);
      const { serverSeed, serverSeedHash, clientSeed } = told;
      const minePositions = shuffled((position) => float(paired({ ...seeds, nonce: 24 - position })));
      const token = `c${house.bets}`;
      const reveal = (tileIndex: number, revealedCount: number, reply: unknown) =>
        tab.post('/api/games/mines/reveal', { token, tileIndex, revealedCount }, reply);
      tab.post(
        '/api/games/mines/start',
        { betAmount: 100, mineCount: 3 },
        { token, serverSeedHash, clientSeed, mineCount: 3, gridSize: 25 },
      );
      const safe = board().find((tile) => !minePositions.includes(tile));
      reveal(safe, 0, { hit: false, multiplier: 1.12, currentProfit: 12 });
      if (house.bets % 3 === 0)
        reveal(minePositions[0], 1, { hit: true, minePositions, profit: -100, multiplier: 0 });
      else {
        const reply = { profit: 12, multiplier: 1.12, minePositions, serverSeed, clientSeed };
        tab.post('/api/games/mines/cashout', { token, revealedCount: 1 }, reply);
      }
    },
  },
  {
    name: 'Percobain/sattacell (Express), mines',
    hidesNonce: true,
    warnings: LATE,
    bet(tab, house) {
      const { seeds, told } = dealAlone(house, 0);
      const { serverSeed, serverSeedHash, clientSeed } = told;
      const tiles = board().map((index) => head(digest(paired(seeds) + index)) % 25);
      const mineLocations = [...new Set(tiles)].slice(0, 3);
      const gameId = `6a${house.bets}`;
      const send = (path: string, request: unknown, reply: object) =>
        tab.post(`/api/casino/mines/${path}`, request, { success: true, ...reply });
      const state = { minesCount: 3, revealedTiles: [], gameOver: false, multiplier: 1 };
      send(
        'start',
        { firebaseUID: 'u1', betAmount: 10, minesCount: 3 },
        { gameId, state, serverSeedHash, clientSeed },
      );
      const end = { mineLocations, serverSeed };
      playMines(
        house,
        mineLocations,
        (tileIndex, gameOver) =>
          send(
            'click',
            { gameId, tileIndex },
            gameOver
              ? { gameOver, win: false, ...end, payout: 0 }
              : { gameOver, multiplier: 1.13, revealedTiles: [tileIndex] },
          ),
        () => send('cashout', { gameId }, { payout: 11.25, balance: 90, ...end }),
      );
    },
  },
];
