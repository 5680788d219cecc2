// CryptoGames' Minesweeper, by the rule that the Wizard of Odds describes. Its traffic has never been published, so
// every address and every field here but the four seed fields is made up: these are guesses at what it could be like.
import { cryptogames } from './cryptogames.ts';
import { cut, range, sha256, sha512 } from './deal.ts';

const STAKE = 0.002;

export function minesOf(serverSeed, clientSeed, count, digits = 2) {
  const mines = new Set<number>();
  for (let step = 0; mines.size < count; step++) {
    const hex = sha512(`${serverSeed}${step}${clientSeed}`).toString('hex');
    for (const part of hex.match(new RegExp(`.{${digits}}`, 'g')))
      if (mines.size < count) mines.add(Number.parseInt(part, 16) % 25);
  }
  return [...mines];
}

const prizeOf = (count, picks) =>
  cut(
    range(picks).reduce((prize, taken) => (prize * (25 - taken)) / (25 - count - taken), STAKE * 0.99),
    8,
  );
const placeOf = (tile) => [Math.floor(tile / 5), tile % 5];
const cellsOf = ({ mines, opened }, mine, open, closed) =>
  range(25).map((tile) => (mines?.includes(tile) ? mine : opened.includes(tile) ? open : closed));

/**
 * `reply` is given `{ opened, mines, payout }`, the last two only at the end. `seeds` says how the page learns the
 * round's seed: in that last reply, by asking afterwards, from the panel alone, or with the start of the next round.
 */
export const SHAPES = {
  'a list of tiles': {
    start: (count, seed) =>
      `{idc:"BTC",bet:"${STAKE}",mines:${count},clientseed:"${seed}",longid:"secret-long-id"}`,
    pick: (tile) => `{idc:"BTC",tile:${tile},longid:"secret-long-id"}`,
    reply: ({ opened, mines, payout }) => ({ result: true, opened, mines, payout, balance: 7.654321 }),
    seeds: 'reply',
  },
  'text, counted from 1, with the profit': {
    start: (count, seed) => `amount=${STAKE}&bombCount=${count}&clientseed=${seed}`,
    pick: (tile) => `field=${tile + 1}`,
    reply: ({ mines, payout }) => ({
      Game: { Layout: mines?.map((tile) => tile + 1).join(',') ?? '' },
      win: mines ? (payout - STAKE).toFixed(8) : '0',
    }),
    seeds: 'asked',
  },
  'a character for each tile': {
    start: (count, seed) => ({ Stake: STAKE, NumberOfMines: count, ClientSeed: seed }),
    pick: (tile) => ({ row: placeOf(tile)[0], col: placeOf(tile)[1] }),
    reply: (state) => ({
      result: state.payout !== 0,
      b: cellsOf(state, 'M', 'o', '?').join(''),
      Won: state.payout,
    }),
    seeds: 'panel',
  },
  'a grid of codes, column by column': {
    start: (count, seed) => ({ bet: STAKE, mines: count, clientseed: seed }),
    pick: (tile) => ({ x: placeOf(tile)[1] + 1, y: placeOf(tile)[0] + 1 }),
    reply(state) {
      const cells = cellsOf(state, 2, 1, 0);
      return { grid: range(5).map((x) => range(5).map((y) => cells[y * 5 + x])), prize: state.payout };
    },
    seeds: 'next start',
  },
  'places, with no count in the request': {
    start: (count, seed) => ({ bet: STAKE, level: count, clientseed: seed }),
    pick: (tile) => ({ n: tile }),
    reply: ({ mines, payout }) => ({
      data: { shown: mines?.map(placeOf).map(([Row, Column]) => ({ Row, Column })), paid: payout },
    }),
    seeds: 'reply',
  },
  'an object for each tile': {
    start: (count, seed) => ({ wager: STAKE, bombs: count, clientseed: seed }),
    pick: (tile) => ({ cell: String(tile) }),
    reply: ({ mines, opened, payout }) => ({
      cells: range(25).map((id) => ({ id, open: opened.includes(id), bad: mines?.includes(id) ?? false })),
      reward: payout,
    }),
    seeds: 'asked',
  },
};

const LIST = SHAPES['a list of tiles'];
const isLost = ({ payout }) => payout === 0;
const bitsOf = (tiles, bitOf) => tiles?.reduce((mask, tile) => mask + 2 ** bitOf(tile), 0);

/** Further guesses. `late` is the reply to a request for the board that follows the seed. */
export const ODD_SHAPES = {
  'a board that only losses show': {
    ...LIST,
    reply: (state) =>
      isLost(state) ? { lost: true, mines: state.mines } : { lost: false, win: state.payout },
  },
  'other keys for a loss than for a cash-out': {
    ...LIST,
    reply: (state) =>
      isLost(state) ? { bombs: state.mines } : { ok: 1, field: state.mines, won: state.payout },
  },
  'picks that only each reply repeats': {
    ...LIST,
    pick: (tile) => ({ move: `m${sha256(`${tile}`)}` }),
    reply: ({ mines, payout, tile }) => ({ tile, mines, payout }),
  },
  'picks that only a list of open tiles gives': {
    ...LIST,
    pick: (tile) => ({ move: `m${sha256(`${tile}`)}` }),
  },
  'a bit mask': {
    ...LIST,
    reply: ({ mines, payout }) => ({ id: 123456, mineMask: bitsOf(mines, (tile) => tile) ?? 0, payout }),
  },
  'a bit mask in hex, from the left': {
    ...LIST,
    reply: ({ mines, payout }) => ({ board: bitsOf(mines, (tile) => 24 - tile)?.toString(16), payout }),
  },
  'a board that comes after the seed': {
    ...LIST,
    reply: ({ payout }) => ({ result: true, payout }),
    late: ({ mines, payout }) => ({ mines, payout }),
  },
};

/** A player at the table, on the rig. `digits` are the hex characters that the house takes for each mine. */
export class MinesweeperTable {
  #index = 1;
  /** What each round was, in order. */
  played = [];

  constructor(rig, shape, digits = 2) {
    Object.assign(this, { rig, shape, digits });
  }

  #seed = (index) => sha256(`server ${index}`).slice(0, 40);
  #clientSeed = (index) => `client${index}`;

  get #link() {
    return {
      PreviousServerSeedSHA256: sha256(this.#seed(this.#index - 1)),
      PreviousServerSeed: this.#seed(this.#index - 1),
      PreviousClientSeed: this.#clientSeed(this.#index - 1),
      NextServerSeedSHA256: sha256(this.#seed(this.#index)),
    };
  }

  /** The mines of the round to come. */
  next = (count = 3) => minesOf(this.#seed(this.#index), this.#clientSeed(this.#index), count, this.digits);

  async open() {
    this.tab = await this.rig.open('https://crypto.games/minesweeper/bitcoin', cryptogames.html);
    await this.rig.advance(250);
    await this.read();
    return this;
  }

  async read() {
    if (this.shape.seeds !== 'panel') return this.call('GetFair', '{idc:"BTC"}', this.#link);
    for (const [id, value] of Object.entries(cryptogames.fill(this.#link, this.#clientSeed(this.#index))))
      this.tab.document.getElementById(id).value = value;
    await this.rig.advance(400);
  }

  call(action, request, reply, status?) {
    return this.tab.call(`POST /game.asmx/${action}`, request, cryptogames.wrap(reply), status);
  }

  /** A round on another device. */
  playElsewhere() {
    this.#index++;
  }

  /**
   * Opens `safe` safe tiles, then a mine if `loses`, and else cashes out. `rig` may change how the round ends, and
   * `midway` runs after the first pick.
   */
  async play({ count = 3, safe = 2, loses = false, rig = (end) => end, midway, isReported = true } = {}) {
    const { shape } = this;
    const mines = this.next(count);
    const free = range(25)
      .map((tile) => (tile * 7 + this.#index * 3) % 25)
      .filter((tile) => !mines.includes(tile));
    const picks = [...free.slice(0, safe), ...(loses ? [mines[0]] : [])];
    const end = rig({
      picks,
      mines,
      payout: loses ? 0 : prizeOf(count, safe),
      free: free.slice(safe),
      loses,
    });
    const started = { ...shape.reply({ opened: [] }), ...(shape.seeds === 'next start' && this.#link) };
    await this.call('Start', shape.start(count, this.#clientSeed(this.#index)), started);
    const steps = end.loses ? end.picks.slice(0, -1) : end.picks;
    for (const [step, tile] of steps.entries()) {
      await this.call('Open', shape.pick(tile), shape.reply({ opened: steps.slice(0, step + 1), tile }));
      if (step === 0) await midway?.(free.at(-1));
    }
    this.#index++;
    const last = {
      ...shape.reply({
        opened: steps,
        mines: end.mines,
        payout: end.payout,
        tile: end.loses ? end.picks.at(-1) : undefined,
      }),
      ...(isReported && shape.seeds === 'reply' && this.#link),
    };
    await (end.loses ? this.call('Open', shape.pick(end.picks.at(-1)), last) : this.call('Take', '{}', last));
    if (isReported && ['asked', 'panel'].includes(shape.seeds)) await this.read();
    if (shape.late) await this.call('GetBoard', '{}', shape.late(end));
    this.played.push(end);
  }

  /** Honest rounds of all kinds, of which half are lost. */
  async playHonestly(rounds) {
    for (const round of range(rounds))
      await this.play({ count: [3, 5, 3, 1, 8][round % 5], safe: 1 + (round % 3), loses: round % 2 === 1 });
  }
}

/** The next pick, which the seeds make safe, gets a mine from elsewhere. */
export const movesMine = ({ picks, mines, free: [tile] }) => ({
  picks: [...picks, tile],
  mines: [tile, ...mines.slice(1)],
  payout: 0,
  loses: true,
});
