// Every method once more, on node:crypto and straight from its published description. It shares no code with src.
import { createHash, createHmac } from 'node:crypto';
import { ORIGINALS_ORACLE } from './oracle-originals.ts';

const mac = (hash, key, message) => createHmac(hash, key).update(message).digest();
const hex = (hash, text) => createHash(hash).update(text).digest('hex');
const list = (length, first = 0) => Array.from({ length }, (_, i) => first + i);
const bytes = (seed) => Buffer.from(seed, 'hex');
const u52 = (digest) => Number.parseInt(digest.toString('hex').slice(0, 13), 16) / 2 ** 52;
const five = (text) =>
  text
    .match(/.{5}/g)
    .map((group) => Number.parseInt(group, 16))
    .find((value) => value < 1e6);
const cents = (value) => Math.max(1, Math.floor(value) / 100);

function* wordsOf(digestAt) {
  for (let block = 0; ; block++) {
    const digest = digestAt(block);
    for (let at = 0; at < digest.length; at += 4) yield digest.readUInt32BE(at);
  }
}

function unbiased(words, range) {
  for (;;) {
    const word = words.next().value;
    if (word < 2 ** 32 - (2 ** 32 % range)) return word % range;
  }
}

function shuffleDown(items, partnerFor) {
  for (let i = items.length - 1; i > 0; i--) {
    const j = partnerFor(i);
    [items[i], items[j]] = [items[j], items[i]];
  }
  return items;
}

function floats({ s, c, n }) {
  const words = wordsOf((block) => mac('sha256', s, `${c}:${n}:${block}`));
  return () => words.next().value / 2 ** 32;
}

const take = (next, items, count) =>
  list(count).map(() => items.splice(Math.floor(next() * items.length), 1)[0]);
const TOWER = { easy: [3, 4], medium: [2, 3], hard: [1, 2], expert: [1, 3], master: [1, 4] };
const endless = (r) => ({
  cards: list(10).map(
    (
      (next) => () =>
        Math.floor(next() * 52)
    )(floats(r)),
  ),
});

const stake = {
  dice: (r) => ({ roll: Math.floor(floats(r)() * 10001) / 100 }),
  limbo: (r) => ({ result: cents((2 ** 24 / (Math.floor(floats(r)() * 2 ** 24) + 1)) * 0.99 * 100) }),
  mines: (r, p) => ({ mines: take(floats(r), list(p.tiles ?? 25), p.mines) }),
  keno: (r) => ({ drawn: take(floats(r), list(40, 1), 10) }),
  plinko: (r, p, next = floats(r)) => ({
    path: list(p.rows)
      .map(() => (next() < 0.5 ? 'L' : 'R'))
      .join(''),
  }),
  wheel: (r, p) => ({ segment: Math.floor(floats(r)() * p.segments) }),
  roulette: (r) => ({ pocket: Math.floor(floats(r)() * 37) }),
  blackjack: endless,
  hilo: endless,
  baccarat: endless,
  'video-poker': (r) => ({ cards: take(floats(r), list(52), 10) }),
  tower: (r, p, next = floats(r), [safe, columns] = TOWER[p.difficulty]) => ({
    rows: list(9).map(() => take(next, list(columns), safe)),
  }),
};

export function minesweeper({ s, c }, count, width = 2) {
  const mines = new Set();
  for (let step = 0; ; step++) {
    for (const group of hex('sha512', s + step + c).match(new RegExp(`.{${width}}`, 'g'))) {
      if (mines.add(Number.parseInt(group, 16) % 25).size === count) return [...mines];
    }
  }
}

const bcDigest = ({ s, c, n }, hash = 'sha256') => mac(hash, s, `${c}:${n}`);

function bcSort(r, order, count) {
  let key = bcDigest(r).toString('hex');
  let items = order.split(' ').map(Number);
  for (let pass = 0; pass < 2; pass++) {
    key = hex('sha256', key);
    const keyed = items.map((item, i) => [(key + key).slice(i, i + 64), item]);
    items = keyed.sort(([a], [b]) => (a < b ? -1 : 1)).map(([, item]) => item);
  }
  return items.slice(0, count);
}

/** The verifier's list. A card is 16 × (10 + its suit) + its rank, with the suits ♠ ♥ ♣ ♦ and 1 for an ace. */
const BC_CARDS = `161 180 199 218 162 205 181 200 219 163 182 220 201 177 196 215 170 178 221 197 216 171
  179 198 172 217 193 212 167 186 194 173 213 168 187 195 214 188 169 209 164 183 202 210
  189 165 184 203 211 166 204 185`;

function bcCards(r) {
  const key = hex('sha512', bcDigest(r).toString('hex'));
  return BC_CARDS.split(/\s+/)
    .map((card, i) => [(key + key).slice(i, i + 128), Number(card)])
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, card]) => (((card & 15) + 11) % 13) * 4 + '♦♥♠♣'.indexOf('♠♥♣♦'[(card >> 4) - 10]))
    .slice(0, 10);
}

/** The safe columns that each layout of bombs leaves. */
const TOWERS_500 = { easy: ['12', '02', '01'], medium: ['1', '0'], hard: ['2', '1', '0'] };

function bcDice(r, { version }) {
  if (version === 'old') return Math.floor((bcDigest(r).readUInt32BE(0) / 2 ** 32) * 10001) / 100;
  const text = bcDigest(r).toString('hex');
  const at = Number(BigInt(`0x${text.slice(0, 15)}`) % 47n);
  return Number(((BigInt(`0x${text.slice(at, at + 14)}`) >> 3n) * 10001n) >> 53n) / 100;
}

const decoded = ({ s }, message) => wordsOf(() => mac('sha256', bytes(s), message));
const step = (r, i) => decoded(r, `${r.c}:${r.n}:${i}`);
const duelShuffle = (r, items) => shuffleDown(items, (i) => unbiased(step(r, items.length - 1 - i), i + 1));

function liqdMines(r, count) {
  const tiles = list(25, 1);
  for (let i = 0; i < count; i++) {
    const j = i + unbiased(step(r, i), 25 - i);
    [tiles[i], tiles[j]] = [tiles[j], tiles[i]];
  }
  return tiles.slice(0, count);
}

const labelled = ({ s, c, n }, label) => wordsOf((block) => mac('sha256', s, `${c}:${n}:${label}:${block}`));

function labelledPick(r, p, game, items, count) {
  const words = labelled(r, p.label ?? game);
  shuffleDown(items, (i) =>
    p.draw === 'unbiased' ? unbiased(words, i + 1) : Math.floor((words.next().value / 2 ** 32) * (i + 1)),
  );
  return p.end === 'last' ? items.slice(-count) : items.slice(0, count);
}

const luckyRoll = (text) => ({ roll: (five(text) % 10000) / 100 });

const fortuneFloat = ({ s, c }, counter) =>
  Number(mac('sha512', s, `${c}-${counter}`).readBigUInt64BE()) / Number(2n ** 64n - 1n);

function fortuneKeno(r) {
  const balls = list(40, 1);
  for (let i = 0; i < 39; i++) {
    const j = i + Math.trunc((40 - i) * fortuneFloat(r, r.n + i));
    [balls[i], balls[j]] = [balls[j], balls[i]];
  }
  return balls.slice(0, 10);
}

/** Pascal's triangle, halved at each row. */
const ballChances = (rows) =>
  list(rows).reduce((above) => [...above, 0].map((chance, i) => (chance + (above[i - 1] ?? 0)) / 2), [1]);

/** Three of Winna's tables, from paulocentr/winnacom@1a3cb58 src/verifier.js. */
export const WINNA_CHANCES = {
  'low 8': [0.0019762983, 0.03125, 0.109375, 0.21875, 0.2753674517, 0.21875, 0.109375, 0.03125, 0.00390625],
  'medium 8': [
    0.0031870833, 0.03125, 0.109375, 0.21875, 0.2741566667, 0.21875, 0.109375, 0.03125, 0.00390625,
  ],
  'low 16': [
    9.6168e-6, 9.747e-6, 9.5379e-6, 0.0081408415, 0.0277709961, 0.0666503906, 0.1221923828, 0.1745605469,
    0.2009074574, 0.1745605469, 0.1221923828, 0.0666503906, 0.0277709961, 0.0085449219, 9.7213e-6, 9.9066e-6,
    9.6168e-6,
  ],
};

function winnaPlinko(r, p) {
  if ((p.version ?? 'each-row') === 'each-row') return stake.plinko(r, p);
  const chances = p.version === 'even-table' ? ballChances(p.rows) : WINNA_CHANCES[`${p.risk} ${p.rows}`];
  if (!chances) return undefined;
  let left = floats(r)();
  let slot = 0;
  while (slot < p.rows && left >= chances[slot]) left -= chances[slot++];
  return { slot };
}

/** By site and game: ({ s: server seed, c: client seed, n: nonce }, settings) → outcome. */
export const ORACLE = {
  stake: {
    ...stake,
    ...Object.fromEntries(
      Object.entries(ORIGINALS_ORACLE).map(([game, deal]) => [game, (r, p) => deal(floats(r), p)]),
    ),
  },
  'float-stream': stake,
  housebets: stake,
  shuffle: {
    ...stake,
    limbo: (r) => ({ result: cents(((0.99 * 2 ** 24) / (2 ** 24 * floats(r)() + 1)) * 100) }),
  },
  primedice: { dice: ({ s, c, n }) => luckyRoll(mac('sha512', s, `${c}-${n}`).toString('hex')) },
  duckdice: { dice: ({ s, c, n }) => luckyRoll(hex('sha512', s + c + n)) },
  cryptogames: {
    dice: ({ s, c }) => ({ roll: (five(hex('sha512', s + c)) % 100000) / 1000 }),
    mines: (r, p) => ({ mines: minesweeper(r, p.mines) }),
  },
  bcgame: {
    dice: (r, p) => ({ roll: bcDice(r, p) }),
    'video-poker': (r) => ({ cards: bcCards(r) }),
    'hash-dice': (r) => ({ roll: five(bcDigest(r, 'sha512').toString('hex')) % 100000 }),
    limbo: (r, { edge = 2 }) => ({ result: cents((100 - edge) / (1 - u52(bcDigest(r)))) }),
    mines: (r, p) => ({
      mines: bcSort(r, '7 2 19 25 1 13 5 24 14 6 15 9 22 16 3 17 18 20 8 21 4 12 10 23 11', p.mines),
    }),
    keno: (r) => ({
      drawn: bcSort(
        r,
        list(10)
          .map((i) => `${1 + i} ${30 - i} ${11 + i} ${40 - i}`)
          .join(' '),
        10,
      ),
    }),
    plinko: (r, p) => ({
      path: list(p.rows)
        .map((i) => (bcDigest(r, 'sha512').readUInt32BE(4 * i) > 2 ** 31 ? 'R' : 'L'))
        .join(''),
    }),
  },
  duel: {
    dice: (r) => ({ roll: unbiased(decoded(r, `${r.c}:${r.n}`), 10001) / 100 }),
    limbo: (r) => ({
      result: Number((2n ** 32n * 1000000n) / BigInt(decoded(r, `${r.c}:${r.n}`).next().value + 1)) / 1e6,
    }),
    mines: (r, p) => ({ mines: duelShuffle(r, list(25)).slice(0, p.mines) }),
    keno: (r) => ({ drawn: duelShuffle(r, list(40, 1)).slice(0, 10) }),
    plinko: (r, p) => ({ slot: list(p.rows).filter((i) => step(r, i).next().value % 2 === 1).length }),
  },
  liqd: {
    dice: (r) => ({ roll: unbiased(step(r, 0), 10000) / 100 }),
    mines: (r, p) => ({ mines: liqdMines(r, p.mines) }),
  },
  fortunejack: {
    plinko: (r, p) => ({
      path: list(p.rows)
        .map((i) => (fortuneFloat(r, r.n + i) < 0.5 ? 'L' : 'R'))
        .join(''),
    }),
    keno: (r) => ({ drawn: fortuneKeno(r) }),
  },
  winna: { plinko: winnaPlinko },
  wolfbet: {
    dice: ({ s, c, n }) => luckyRoll(mac('sha256', `${c}_${n}`, s).toString('hex')),
    limbo: ({ s, c, n }) => ({
      result: cents((0.99 / (mac('sha256', `${c}_${n}_0`, s).readUInt32BE(0) / 2 ** 32)) * 100),
    }),
  },
  '500casino': {
    tower: ({ s, c }, { gameSeed, difficulty }, layouts = TOWERS_500[difficulty]) => ({
      rows: list(10).map((row) =>
        [...layouts[Math.floor(u52(mac('sha256', s, `${c}:${gameSeed}:${row}`)) * layouts.length)]].map(
          Number,
        ),
      ),
    }),
  },
  bitsler: {
    dice: ({ s, c, n }, { version }) =>
      version === 'old'
        ? { roll: (createHash('sha1').update(`${s}-${c}-${n}`).digest().readUInt32BE() % 10_000) / 100 }
        : luckyRoll(mac('sha512', s, `${c},${n}`).toString('hex')),
    limbo: ({ s, c, n }) => ({ result: cents(98 / (1 - u52(mac('sha512', s, `${c},${n}`)))) }),
  },
  'labelled-stream': {
    dice: (r, p) => ({ roll: unbiased(labelled(r, p.label ?? 'dice'), 10000) / 100 }),
    mines: (r, p) => ({ mines: labelledPick(r, p, 'mines', list(25), p.mines) }),
    keno: (r, p) => ({ drawn: labelledPick(r, p, 'keno', list(40, 1), 10) }),
  },
};
