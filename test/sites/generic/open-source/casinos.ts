import { digest, type House, head, hmac, type Seeds } from '../house.ts';
import type { Visit } from '../visit.ts';
import { board, type Casino, float, paid, paired, playMines, streamed, wrapped } from './casino.ts';

function fiveHex(hex: string) {
  let at = 0;
  while (head(hex, 5, at) >= 1e6) at += 5;
  return head(hex, 5, at) % 10_000;
}

function shrinkingList(seeds: Seeds) {
  const tiles = board();
  return [0, 8, 16].map((at) => tiles.splice(Math.floor(float(streamed(seeds), at) * tiles.length), 1)[0]);
}

function firstDifferent(hex: string, digits: number) {
  const tiles = Array.from({ length: 64 / digits }, (_, index) => head(hex, digits, index * digits) % 25);
  return [...new Set(tiles)].slice(0, 3);
}

const call = (tab: Visit, procedure: string, json: unknown, answer: unknown) =>
  tab.post(`/api/trpc/${procedure}?batch=1`, { 0: { json } }, [{ result: { data: { json: answer } } }]);

const zigma = {
  open: (tab, house) =>
    tab.get('/api/trpc/casino.getSeed,casino.activeRound?batch=1', [
      { result: { data: { json: { seedId: 'c1', ...house.shown } } } },
      { result: { data: { json: null } } },
    ]),
  rotate(tab, house) {
    const revealedServerSeed = house.rotate('heron').serverSeed;
    call(tab, 'casino.rotateSeed', { clientSeed: 'heron' }, { revealedServerSeed, ...house.shown });
  },
} satisfies Partial<Casino>;

const plinkooState = ({ hash, nextHash, client, nonce }: House) =>
  wrapped({ clientSeed: client, hashedServerSeed: hash, hashedNextServerSeed: nextHash, nonce });
const plinkoo = {
  open: (tab, house) => tab.get('/api/v1/user/provably-fair-state', plinkooState(house)),
  rotate(tab, house) {
    const { serverSeed, serverSeedHash } = house.rotate('heron');
    tab.post('/api/v1/user/rotate-seeds', { clientSeed: 'heron' }, plinkooState(house));
    tab.get(`/api/v1/user/unhash-server-seed/${serverSeedHash}`, wrapped({ serverSeed }));
  },
} satisfies Partial<Casino>;

const solsino = {
  open: (tab, house) => tab.show({ hash: house.hash, clientSeed: house.client }),
  rotate(tab, house) {
    const { serverSeed: previousServerSeed, serverSeedHash: previousServerSeedHash } = house.rotate();
    const reply = {
      serverSeedHash: house.hash,
      clientSeed: 'otter',
      previousServerSeed,
      previousServerSeedHash,
    };
    tab.post('/api/seeds/rotate', { userId: 'u1' }, reply);
  },
} satisfies Partial<Casino>;

export const CASINOS: Casino[] = [
  {
    name: 'taxpet06/zigma-points-public (tRPC), dice',
    ...zigma,
    bet(tab, house) {
      const roll = Math.floor(float(streamed(house.deal())) * 10_001) / 100;
      const reply = {
        betId: `c${house.bets}`,
        roll,
        win: roll < 50,
        multiplier: 1.98,
        payout: paid(roll < 50, 5),
      };
      call(tab, 'dice.play', { wager: 5, targetH: 5000, mode: 'UNDER' }, reply);
    },
  },
  {
    name: 'taxpet06/zigma-points-public (tRPC), mines',
    ...zigma,
    bet(tab, house) {
      const mines = shrinkingList(house.deal());
      const betId = `c${house.bets}`;
      call(tab, 'mines.open', { wager: 5, mines: 3 }, { betId, mineCount: 3, revealed: [] });
      playMines(
        house,
        mines,
        (tile, isMine) =>
          call(
            tab,
            'mines.reveal',
            { betId, tile },
            { betId, tile, safe: !isMine, ...(isMine && { mines }) },
          ),
        () => call(tab, 'mines.cashout', { betId }, { betId, mines, multiplier: 1.12, payout: 5 }),
      );
    },
  },
  {
    name: 'nimit9/plinkoo (Express), dice',
    ...plinkoo,
    bet(tab, house) {
      const result = Number(((float(streamed(house.deal())) * 10_001) / 100).toFixed(2));
      const terms = { target: 50, condition: 'above' };
      const reply = {
        state: { ...terms, result },
        payoutMultiplier: paid(result > 50),
        id: `b${house.bets}`,
        payout: paid(result > 50),
      };
      tab.post('/api/v1/games/dice/place-bet', { ...terms, betAmount: 1 }, wrapped(reply));
    },
  },
  {
    name: 'nimit9/plinkoo (Express), mines',
    ...plinkoo,
    bet(tab, house) {
      const mines = shrinkingList(house.deal());
      const send = (path: string, request: unknown, active: boolean) => {
        const state = { rounds: [], minesCount: 3, mines: active ? null : mines };
        tab.post(`/api/v1/games/mines/${path}`, request, wrapped({ id: `b${house.bets}`, active, state }));
      };
      send('start', { betAmount: 1, minesCount: 3 }, true);
      playMines(
        house,
        mines,
        (selectedTileIndex, isMine) => send('play-round', { selectedTileIndex }, !isMine),
        () => send('cash-out', '', false),
      );
    },
  },
  {
    name: 'pizzaparth/ZeroStake (Next), dice',
    open: (tab, house) =>
      tab.get('/api/user/seeds', { active: house.shown, nextServerSeedHash: house.nextHash }),
    bet(tab, house) {
      const { shown } = house;
      const roll = Number((float(streamed(house.deal())) * 100).toFixed(2));
      tab.post(
        '/api/games/dice',
        { betAmount: 100, target: 50 },
        { roll, win: roll < 50, profit: roll < 50 ? 98 : -100, ...shown },
      );
    },
    rotate(tab, house) {
      const request = { clientSeed: 'heron', nextServerSeedHash: house.nextHash };
      const revealed = house.rotate('heron');
      const reply = { revealed, active: house.shown, nextServerSeedHash: house.nextHash, forfeited: 0 };
      tab.post('/api/user/seeds/rotate', request, reply);
    },
  },
  {
    name: 'mivor7/otherworld-projex (Next), dice',
    open: (tab, house) => tab.show({ hash: house.hash }),
    bet(tab, house) {
      const seeds = house.deal();
      const outcome = { rolled: Math.floor(float(paired(seeds)) * 100 * 100) / 100, target: 50 };
      const reply = {
        roundId: `r${house.bets}`,
        nonce: seeds.nonce,
        seedHash: house.hash,
        outcome,
        payout: paid(outcome.rolled < 50),
      };
      tab.post('/api/games/dice', { target: 50, wager: 1, clientSeed: house.client }, reply);
    },
    rotate(tab, house) {
      const { serverSeed: revealedSeed, serverSeedHash: revealedHash } = house.rotate();
      tab.post('/api/fairness/rotate', '', { revealedSeed, revealedHash, newHash: house.hash });
    },
  },
  {
    name: 'Samarpitjain/Dice-Game (Express), dice',
    open: (tab, house) => tab.get('/api/seeds/hash', house.shown),
    bet(tab, house) {
      const roll = fiveHex(paired(house.deal())) / 100;
      const reply = {
        roll,
        win: roll < 50,
        payout: paid(roll < 50),
        newNonce: house.nonce,
        serverSeedHash: house.hash,
      };
      tab.post('/api/game/roll', { betAmount: 1, target: 50, direction: 'under' }, reply);
    },
    rotate(tab, house) {
      const { serverSeed: oldServerSeed, serverSeedHash: oldServerSeedHash } = house.rotate();
      tab.post('/api/seeds/reset', '', { newServerSeedHash: house.hash });
      tab.get('/api/seeds/history', { history: [{ oldServerSeed, oldServerSeedHash }] });
    },
  },
  {
    name: 'fivecoinvest-blip/sugalan (Laravel), dice',
    open: (tab, house) => tab.show({ hash: house.hash, clientSeed: house.client, counter: 0 }),
    bet(tab, house) {
      const seeds = { ...house.deal(), nonce: house.nonce };
      const roll = Math.round((head(paired(seeds)) / 0xffffffff) * 10_000) / 100;
      const provably_fair = { server_seed_hash: house.hash, client_seed: house.client, nonce: seeds.nonce };
      const reply = { bet_id: house.bets, result: roll, roll, balance: { real: 90 }, provably_fair };
      tab.post('/api/games/dice/play', { bet_amount: 1, prediction: 'over', target: 50 }, wrapped(reply));
    },
    rotate(tab, house) {
      const { serverSeed, clientSeed, nonce } = house.rotate('heron');
      const revealed_seed = { server_seed: serverSeed, client_seed: clientSeed, nonce };
      const new_seed = { server_seed_hash: house.hash, client_seed: 'heron', nonce: 0 };
      tab.post('/api/games/seed/rotate', { client_seed: 'heron' }, wrapped({ revealed_seed, new_seed }));
    },
  },
  {
    name: 'harrell0811/solsino (Express), limbo',
    ...solsino,
    bet(tab, house) {
      const result = Math.max(1, Math.floor((1 / (1 - float(streamed(house.deal())))) * 0.96 * 100) / 100);
      const reply = {
        won: result >= 2,
        rollMultiplier: result.toFixed(2),
        targetMultiplier: 2,
        payoutLamports: result >= 2 ? '2000' : '0',
      };
      tab.post('/api/games/limbo/bet', { userId: 'u1', wagerLamports: '1000', targetMultiplier: 2 }, reply);
    },
  },
  {
    name: 'harrell0811/solsino (Express), mines',
    ...solsino,
    bet(tab, house) {
      const seeds = house.deal();
      const keys = board().map((tile) => float(streamed(seeds, tile)));
      const mineTiles = board()
        .sort((a, b) => keys[a] - keys[b])
        .slice(0, 3);
      const roundId = `r${house.bets}`;
      tab.post('/api/games/mines/start', { wagerLamports: '1000', mineCount: 3 }, { roundId, gridSize: 25 });
      playMines(
        house,
        mineTiles,
        (tile, hitMine) =>
          tab.post('/api/games/mines/reveal', { roundId, tile }, { hitMine, ...(hitMine && { mineTiles }) }),
        () => tab.post('/api/games/mines/cashout', { roundId }, { payoutLamports: '1100' }),
      );
    },
  },
  {
    name: 'Jziee/CraftBet (Express), mines',
    warnings: ['no-prior-commitment'],
    bet(tab, house) {
      const seeds = { ...house.deal(), nonce: 1_767_000_000_000 + house.bets * 9173 };
      const minePositions = firstDifferent(streamed(seeds), 8);
      const [gameId, terms] = [`g${house.bets}`, { clientSeed: seeds.client, nonce: seeds.nonce }];
      const request = { bet: 5, mineCount: 3, gridSize: 5, clientSeed: seeds.client };
      tab.post('/api/mines/start', request, { gameId, totalTiles: 25, serverSeedHash: house.hash, ...terms });
      const end = { minePositions, serverSeed: house.rotate().serverSeed, ...terms };
      playMines(
        house,
        minePositions,
        (tileIndex, isMine) =>
          tab.post('/api/mines/reveal', { gameId, tileIndex }, { isMine, ...(isMine && end) }),
        () => tab.post('/api/mines/cashout', { gameId }, { payout: 6, ...end }),
      );
    },
  },
  {
    name: 'jaydon7834/donut-drops.com (Express), mines',
    warnings: ['no-prior-commitment'],
    bet(tab, house) {
      const { server, client } = house.deal();
      const [gameId, nonce] = [`mines_${house.bets}`, house.bets];
      const minePositions = firstDifferent(digest(`${server}:${client}:${nonce}`), 2);
      const game = {
        gameId,
        mines: 3,
        serverSeedHash: house.hash,
        clientSeed: client,
        nonce,
        actionNonce: 0,
      };
      tab.post('/api/mines/start', { bet: 5, mines: 3, clientSeed: client }, { gameId, game });
      const end = { ...game, minePositions, serverSeed: house.rotate().serverSeed };
      playMines(
        house,
        minePositions,
        (tileIndex, isMine) =>
          tab.post(
            '/api/mines/click',
            { gameId, tileIndex },
            isMine ? { result: 'mine', game: end } : { result: 'safe', game },
          ),
        () => tab.post('/api/mines/cashout', { gameId }, { payout: 6, game: end }),
      );
    },
  },
  {
    name: 'nekzabirov/Provably-Fair-Casino-Games (WebSocket), mines',
    hasOwnMethod: true,
    warnings: ['no-prior-commitment'],
    bet(tab, house) {
      const { server, client, nonce } = house.deal();
      const mines = firstDifferent(hmac(server, `${client}:block-${house.bets}:${nonce}`), 8);
      const fairness = { ...house.shown, nonce, tonSeed: `block-${house.bets}`, serverSeed: null };
      const { serverSeed } = house.rotate();
      const send = (command: unknown, state: string) => {
        const isOver = state !== 'ACTIVE';
        const reply = {
          player: { username: 'ann', balance: 90 },
          state,
          mineCount: 3,
          cells: isOver ? mines.map((index) => ({ index, type: 'MINE', multiplier: 0 })) : [],
          fairness: isOver ? { ...fairness, serverSeed } : fairness,
        };
        tab.frame('sent', JSON.stringify(command)).frame('received', JSON.stringify(reply));
      };
      send({ type: 'start', amount: 5, mineCount: 3 }, 'ACTIVE');
      playMines(
        house,
        mines,
        (index, isMine) => send({ type: 'open', index }, isMine ? 'FAIL' : 'ACTIVE'),
        () => send({ type: 'cashout' }, 'WAIT'),
      );
    },
  },
  {
    name: 'alexcambose/provably-fair-example (Express), dice',
    form: { length: 512, commit: (seed) => digest(seed, 'sha512') },
    open: (tab, house) => tab.get('/api/hashed-server-seed', house.hash).show({ hash: house.hash }),
    bet(tab, house) {
      const { server, client } = house.deal();
      const result = fiveHex(digest(server + client + house.bets, 'sha512')) * 0.01;
      const { serverSeed } = house.rotate();
      tab.get(`/api/result?clientSeed=${client}`, { result, serverSeed, nonce: house.bets });
      this.open(tab, house);
    },
  },
  {
    name: 'naklevaar/Hash (FastAPI), dice',
    hasOwnMethod: true,
    bet(tab, house) {
      const request = { commitment_hash: house.hash, client_seed: house.client };
      tab.get('/get_commitment', { commitment_hash: house.hash });
      const verification_hash = hmac(house.deal().server, house.client);
      const roll_result = (head(verification_hash, 5) % 10_001) % 100;
      const server_seed = house.rotate().serverSeed;
      tab.post('/play_game', request, {
        roll_result,
        server_seed,
        client_seed: house.client,
        verification_hash,
      });
    },
  },
];
