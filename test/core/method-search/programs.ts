// Casinos that share no code with the product: how each deals, and what its requests and replies look like.
// Those with a name were read from that open-source program. The others join parts that are met in many.
import { createHash, createHmac } from 'node:crypto';
import type { Seeds } from '../../sites/generic/house.ts';

type Exchange = [path: string, request: object, reply: object];

export interface Program {
  name: string;
  game: string;
  /** The exchanges of one round. `turn` counts the player's bets. */
  play(seeds: Seeds, turn: number): Exchange[];
  /** How many it takes, if not twenty. */
  rounds?: number;
}

const mac = (key: string, text: string, hash = 'sha256') => createHmac(hash, key).update(text).digest();
const sha = (text: string) => createHash('sha256').update(text).digest();
const list = <T = number>(length: number, make = (index: number) => index as T) =>
  Array.from({ length }, (_, index) => make(index));
const sum = (numbers: number[]) => numbers.reduce((all, one) => all + one, 0);
const ascending = (numbers: number[]) => numbers.toSorted((a, b) => a - b);

const once = ({ server, client, nonce }: Seeds) => mac(server, `${client}:${nonce}`);
const at = ({ server, client, nonce }: Seeds, cursor: number | string) =>
  mac(server, `${client}:${nonce}:${cursor}`);
const floatOf = (digest: Buffer, offset = 0) => digest.readUInt32BE(offset) / 2 ** 32;
/** Eight floats from each digest. */
const streamed = (seeds: Seeds) => (index: number) => floatOf(at(seeds, index >> 3), (index % 8) * 4);
/** One float from each digest. */
const apart = (seeds: Seeds) => (index: number) => floatOf(at(seeds, index));
/** Four floats of 64 bits from each digest, and the next digest is that of the next nonce. */
const wide = (seeds: Seeds) => (index: number) =>
  Number(once({ ...seeds, nonce: seeds.nonce + (index >> 2) }).readBigUInt64BE((index % 4) * 8)) / 2 ** 64;

function shuffled<T>(items: T[], partner: (last: number, step: number) => number): T[] {
  const copy = [...items];
  for (let last = copy.length - 1; last > 0; last--) {
    const other = partner(last, copy.length - 1 - last);
    [copy[last], copy[other]] = [copy[other], copy[last]];
  }
  return copy;
}

function distinct(count: number, next: (attempt: number) => number): number[] {
  const taken = new Set<number>();
  for (let attempt = 0; taken.size < count; attempt++) taken.add(next(attempt));
  return [...taken];
}

const ACE_LOW = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ');
const ACE_HIGH = [...ACE_LOW.slice(1), 'A'];
const bySuits = (suits: string[], ranks: string[]) =>
  suits.flatMap((suit) => ranks.map((rank) => ({ rank, suit })));
const WORDY_DECK = bySuits(['hearts', 'diamonds', 'clubs', 'spades'], ACE_HIGH);
const SIGN_DECK = bySuits(['♠', '♥', '♦', '♣'], ACE_LOW);
const WHEEL = [
  0, 32, 15, 19, 4, 21, 2, 25, 17, 34, 6, 27, 13, 36, 11, 30, 8, 23, 10, 5, 24, 16, 33, 1, 20, 14, 31, 9, 22,
  18, 29, 7, 28, 12, 35, 3, 26,
];

/** A bet that one request settles. */
const settled = (
  name: string,
  game: string,
  bet: (seeds: Seeds, turn: number) => [object, object],
  rounds?: number,
): Program => ({
  name,
  game,
  rounds,
  play: (seeds, turn) => [[`/api/${game}/bet`, ...bet(seeds, turn)]],
});

function bustabit(digest: Buffer, every: number): number {
  const [h, e] = [Number(digest.readBigUInt64BE(0) >> 12n), 2 ** 52];
  return every && BigInt(`0x${digest.toString('hex')}`) % BigInt(every) === 0n
    ? 1
    : Math.floor((100 * e - h) / (e - h)) / 100;
}

/** The player takes `turn % 3` cards and the dealer `turn % 2`. */
function blackjack(
  name: string,
  deal: (seeds: Seeds) => unknown[],
  alternates: boolean,
  show: (player: unknown[], dealer: unknown[], isOver: boolean) => object,
): Program {
  return {
    name,
    game: 'blackjack',
    play(seeds, turn) {
      const [a, b, c, d, ...rest] = deal(seeds);
      const [player, dealer] = alternates
        ? [
            [a, c],
            [b, d],
          ]
        : [
            [a, b],
            [c, d],
          ];
      const exchanges: Exchange[] = [['/api/blackjack/deal', {}, show([...player], [...dealer], false)]];
      for (const card of rest.splice(0, turn % 3)) {
        player.push(card);
        exchanges.push(['/api/blackjack/hit', {}, show([...player], [...dealer], false)]);
      }
      return [
        ...exchanges,
        ['/api/blackjack/stand', {}, show(player, [...dealer, ...rest.slice(0, turn % 2)], true)],
      ];
    },
  };
}

const KENO: Program[] = [
  settled('plinkoo', 'keno', (seeds) => {
    const pool = list(40, (index) => index + 1);
    const drawnNumbers = list(
      10,
      (index) => pool.splice(Math.floor(streamed(seeds)(index) * pool.length), 1)[0],
    );
    return [{ selectedTiles: [1, 2, 3] }, { state: { drawnNumbers, selectedTiles: [1, 2, 3] } }];
  }),
  settled('Wake', 'keno', (seeds) => {
    const order = shuffled(
      list(40, (index) => index + 1),
      (last) => Math.floor(wide(seeds)(last) * (last + 1)),
    );
    return [
      { params: { picks: [4, 9] } },
      { outcome: { draw: ascending(order.slice(0, 10)), picks: [4, 9] } },
    ];
  }),
  settled('20 of 80 under a label, in a field of its own', 'keno', (seeds) => [
    {},
    { kugeln: distinct(20, (attempt) => (at(seeds, `keno:${attempt}`).readUInt32BE(0) % 80) + 1) },
  ]),
  settled('one digest, read round and round', 'keno', ({ server, client, nonce }) => {
    const bytes = sha(`${server}:${client}:${nonce}`);
    return [{}, { drawn: shuffled(list(40), (last) => bytes[last % 32] % (last + 1)).slice(0, 10) }];
  }),
  settled('a digest that is hashed again for each number', 'keno', (seeds) => [
    {},
    {
      drawn: distinct(10, (attempt) => (sha(once(seeds).toString('hex') + attempt).readUInt32BE(0) % 40) + 1),
    },
  ]),
];

const PLINKO: Program[] = [
  settled('KaniCasino', 'plinko', (seeds) => {
    const rights = list(16, (row) => Number(apart(seeds)(row) >= 0.5));
    return [{ risk: 'low' }, { path: rights.map((right) => 'LR'[right]).join(''), bin: sum(rights) }];
  }),
  settled('Wake', 'plinko', (seeds) => {
    const directions = list(16, (row) => Number(wide(seeds)(row) >= 0.5));
    return [{}, { outcome: { directions, bucket: sum(directions) } }];
  }),
  settled('only a slot, and rows that change', 'plinko', (seeds, turn) => {
    const rows = [8, 12, 16][turn % 3];
    return [{ rows }, { slotIndex: sum(list(rows, (row) => at(seeds, row).readUInt32BE(0) % 2)) }];
  }),
  settled('only a count of lefts, with no rows stated', 'plinko', (seeds) => [
    {},
    { fach: sum(list(12, (row) => Number(streamed(seeds)(row) < 0.5))) },
  ]),
  settled('the bits of a digest', 'plinko', (seeds) => [
    { rows: 12 },
    { path: list(12, (row) => ((once(seeds)[row >> 3] >> (row % 8)) & 1 ? 'right' : 'left')) },
  ]),
];

const SPINS: Program[] = [
  settled('Wake', 'wheel', (seeds) => [
    {},
    { outcome: { segment: Math.floor(wide(seeds)(0) * 20), segments: 20 } },
  ]),
  settled('a size for each risk, never stated', 'wheel', (seeds, turn) => {
    const [risk, size] = turn % 3 ? ['low', 54] : ['high', 12];
    return [{ risk }, { index: once(seeds).readUInt32BE(0) % size }];
  }),
  settled('plinkoo', 'roulette', (seeds) => [
    {},
    { state: { winningNumber: `${Math.floor(streamed(seeds)(0) * 37)}` } },
  ]),
  settled('the order of the wheel', 'roulette', ({ server, client, nonce }) => [
    {},
    { number: WHEEL[sha(`${server}-${client}-${nonce}`).readUInt32BE(0) % 37] },
  ]),
  settled('two zeros', 'roulette', (seeds) => [
    {},
    { result: ['0', '00', ...list(36, (index) => `${index + 1}`)][Math.floor(floatOf(once(seeds)) * 38)] },
  ]),
  settled(
    'CraftBet',
    'coinflip',
    (seeds) => [
      { choice: 'heads' },
      { choice: 'heads', result: floatOf(once(seeds)) < 0.5 ? 'heads' : 'tails' },
    ],
    40,
  ),
  settled(
    'the last bit of a digest',
    'coinflip',
    ({ server, client, nonce }) => [{}, { side: sha(`${server}${client}${nonce}`)[31] % 2 }],
    45,
  ),
  settled(
    'a roll below 10,000',
    'coinflip',
    (seeds) => [{}, { outcome: once(seeds).readUInt32BE(0) % 10000 < 5000 ? 'HEADS' : 'TAILS' }],
    45,
  ),
];

const TOWERS: Program[] = [
  {
    name: 'CraftBet',
    game: 'tower',
    play(seeds, turn) {
      const [difficulty, tiles, safe] = [
        ['easy', 4, 3],
        ['medium', 3, 2],
        ['hard', 3, 1],
      ][turn % 3] as [string, number, number];
      const towerRevealed = list(12, (row) =>
        distinct(safe, (word) => at(seeds, `${row}:${word >> 3}`).readUInt32BE((word % 8) * 4) % tiles),
      );
      return [
        ['/api/tower/start', { difficulty }, { rows: 12, tiles, safe, gameState: 'playing' }],
        ['/api/tower/cashout', {}, { gameState: 'won', towerRevealed, revealed: [{ row: 0, tileIndex: 1 }] }],
      ];
    },
  },
  settled('Wake', 'tower', (seeds) => [
    { params: { difficulty: 'easy', picks: [0, 1, 2, 3, 4] } },
    {
      outcome: {
        picks: [0, 1, 2, 3, 4],
        grid: list(9, (row) =>
          ascending(shuffled(list(9), (last) => Math.floor(wide(seeds)(row) * (last + 1))).slice(0, 4)),
        ),
      },
    },
  ]),
  settled('one trap in each row', 'tower', (seeds) => [
    {},
    { bombPositions: list(8, (row) => at(seeds, row).readUInt32BE(0) % 3) },
  ]),
  settled('cells, shuffled row by row', 'tower', (seeds) => [
    {},
    {
      layout: list(6, (row) =>
        shuffled(list(4), (last, step) => Math.floor(floatOf(at(seeds, row), step * 4) * (last + 1))),
      ).map((order) => list(4, (column) => (order.indexOf(column) < 2 ? 'bomb' : 'safe'))),
    },
  ]),
];

const CRASHES: Program[] = [
  settled('Wake', 'crash', (seeds) => [
    { target: 2 },
    {
      outcome: { crashPoint: Math.max(1, Math.floor((0.99 / (1 - wide(seeds)(0))) * 100) / 100), target: 2 },
    },
  ]),
  settled('one in 20 ends at once', 'crash', (seeds) => [{}, { crashedAt: bustabit(once(seeds), 20) }], 100),
  settled('hundredths', 'crash', (seeds) => [
    {},
    { bust: Math.max(100, Math.floor(96 / floatOf(once(seeds)))) },
  ]),
  settled('CraftBet', 'limbo', (seeds) => [
    {},
    { result: Math.max(1, Number((bustabit(once(seeds), 0) * 0.97).toFixed(2))) },
  ]),
];

const CARDS: Program[] = [
  {
    name: 'KaniCasino',
    game: 'hilo',
    play(seeds, turn) {
      const cards = list(2 + (turn % 3), (place) => Math.floor(apart(seeds)(place) * 52));
      return cards.map((current, place) => [
        place ? '/api/hilo/guess' : '/api/hilo/start',
        {},
        { cards: cards.slice(0, place + 1), current },
      ]);
    },
  },
  {
    name: 'CraftBet',
    game: 'hilo',
    play(seeds) {
      const cards = [];
      for (let attempt = 0; cards.length < 4; attempt++) {
        const { rank: value, suit } = SIGN_DECK[at(seeds, `${cards.length}:${attempt}`).readUInt32BE(0) % 52];
        if (value === cards.at(-1)?.value) continue;
        cards.push({ value, suit });
        attempt = -1;
      }
      const [first, ...drawn] = cards;
      return [
        ['/api/hilo/start', {}, { currentCard: first }],
        ...drawn.map(
          (drawnCard, place): Exchange => ['/api/hilo/guess', {}, { drawnCard, previousCard: cards[place] }],
        ),
        ['/api/hilo/cashout', {}, { history: drawn.map((card) => ({ card })) }],
      ];
    },
  },
  {
    name: 'Wake',
    game: 'hilo',
    play(seeds) {
      const [card, ...drawn] = list(
        3,
        (place) =>
          shuffled(SIGN_DECK, (last) =>
            Math.floor(wide({ ...seeds, nonce: seeds.nonce + place })(last) * (last + 1)),
          )[0],
      );
      return [
        ['/api/hilo/start', {}, { card }],
        ...drawn.map((nextCard): Exchange => ['/api/hilo/guess', {}, { nextCard }]),
      ];
    },
  },
  settled('ranks from 1 to 13', 'hilo', (seeds) => {
    const [currentCard, nextCard] = list(2, (place) => Math.floor(streamed(seeds)(place) * 13) + 1);
    return [{}, { nextCard, currentCard }];
  }),
  blackjack(
    'plinkoo',
    (seeds) =>
      list(9, (place) => Math.floor(streamed(seeds)(place) * 52)).map((card) => ({
        rank: ACE_HIGH[card >> 2],
        suit: 'DHSC'[card % 4],
      })),
    false,
    (cards, dealer, isOver) => ({
      state: { player: [{ cards }], dealer: { cards: isOver ? dealer : dealer.slice(0, 1) } },
    }),
  ),
  blackjack(
    'a shuffled deck, dealt from its end',
    (seeds) => shuffled(WORDY_DECK, (last, step) => Math.floor(apart(seeds)(step) * (last + 1))).reverse(),
    true,
    (playerHand, dealer, isOver) => ({
      playerHand,
      dealerHand: isOver ? dealer : [dealer[0], { hidden: true }],
    }),
  ),
  blackjack(
    'six decks',
    (seeds) =>
      shuffled(list(6, () => SIGN_DECK).flat(), (last, step) =>
        Math.floor(streamed(seeds)(step) * (last + 1)),
      ).map(({ rank, suit }) => rank + suit),
    true,
    (player, dealer, isOver) => ({ player, dealer: isOver ? dealer : [dealer[0], '??'] }),
  ),
  settled('Wake', 'baccarat', (seeds, turn) => {
    const deck = shuffled(SIGN_DECK, (last) => Math.floor(wide(seeds)(last) * (last + 1)));
    const [playerCards, bankerCards] = [deck.splice(0, 2), deck.splice(0, 2)];
    playerCards.push(...deck.splice(0, turn % 2));
    return [
      {},
      {
        outcome: {
          result: { playerCards, bankerCards: [...bankerCards, ...deck.splice(0, (turn % 3) % 2)] },
        },
      },
    ];
  }),
  {
    name: 'a hand and a draw',
    game: 'video-poker',
    play(seeds, turn) {
      const deck = shuffled(WORDY_DECK, (last, step) => at(seeds, step).readUInt32BE(0) % (last + 1));
      const hand = deck.splice(0, 5);
      return [
        ['/api/video-poker/deal', {}, { hand }],
        [
          '/api/video-poker/draw',
          {},
          { finalHand: hand.map((card, place) => ((turn >> place) & 1 ? card : deck.shift())) },
        ],
      ];
    },
  },
];

const FIRST_GAMES: Program[] = [
  settled('Wake', 'dice', (seeds) => [{}, { roll: Math.floor(wide(seeds)(0) * 10000) / 100 }]),
  settled('Wake', 'mines', (seeds) => [
    { mines: 3 },
    { mines: shuffled(list(25), (last) => Math.floor(wide(seeds)(last) * (last + 1))).slice(0, 3) },
  ]),
];

export const PROGRAMS = [...KENO, ...PLINKO, ...SPINS, ...TOWERS, ...CRASHES, ...CARDS, ...FIRST_GAMES];

/** These get no whole method. */
const OTHERS: Program[] = [
  settled('segments of two sizes', 'wheel', (seeds) => {
    const ends = [19, 20, 39, 40, 59, 60, 79, 80, 99, 100];
    return [{ segments: 10 }, { segment: ends.findIndex((end) => floatOf(once(seeds)) * 100 < end) }];
  }),
  settled('none has ended at once', 'crash', (seeds) => [{}, { crashedAt: bustabit(once(seeds), 0) }]),
];

export const programOf = (game: string, name: string): Program =>
  [...PROGRAMS, ...OTHERS].find((program) => program.game === game && program.name === name);
