import { GAMES } from '../games/catalogue.ts';
import { WHEEL_ORDER } from '../games/roulette.ts';
import { usesPlaceholder } from './digest.ts';
import {
  EACH,
  FIVE_HEX,
  FLOATS,
  FLOATS_52,
  limboDraw,
  ROLL_TO_99_99,
  ROLL_TO_100,
  sample,
  UNBIASED_WORDS,
} from './parts.ts';
import type { DigestSpec, Draw, DrawOf, MethodSpec, NumberSpec } from './spec.ts';

export type Reading = Omit<MethodSpec, 'digest'>;

const SEPARATORS = [':', '-', '_', ',', '', '|'];
const [SERVER, CLIENT, NONCE, CURSOR] = ['{server}', '{client}', '{nonce}', '{cursor}'];

/** What is signed beside the server seed. The last two are for sites with a new seed for every bet. */
const SIGNED = [[CLIENT, NONCE, CURSOR], [CLIENT, NONCE], [NONCE, CLIENT], [CLIENT, CURSOR], [CLIENT]];
const JOINED = [
  [SERVER, CLIENT, NONCE],
  [SERVER, CLIENT, NONCE, CURSOR],
  [CLIENT, SERVER, NONCE],
  [CLIENT, NONCE, SERVER],
  [SERVER, NONCE, CLIENT],
  [SERVER, CLIENT],
  [CLIENT, SERVER],
];

function joinings(orders: string[][]): string[] {
  return [...new Set(SEPARATORS.flatMap((separator) => orders.map((order) => order.join(separator))))];
}

const signedBy = (...messages: string[]) => messages.map((message) => ({ key: SERVER, message }));
const plain = (...messages: string[]) => messages.map((message) => ({ message }));

/** Most programs use one of these. */
const COMMON_FORMS = [
  ...signedBy(
    '{client}:{nonce}:{cursor}',
    '{client}:{nonce}',
    '{client}:{cursor}',
    '{client}:{nonce+cursor}',
    '{client}-{nonce}',
    '{client}',
    '{client}:{nonce}:{row}:{cursor}',
    '{client}:{nonce}:{row}',
    '{client}:{nonce+row+cursor}',
    '{client}:{nonce}:{label}',
    '{client}:{nonce}:{label}:{cursor}',
  ),
  ...plain(
    '{server}:{client}:{nonce}',
    '{server}:{client}:{nonce}:{cursor}',
    '{server}{client}{nonce}',
    '{server}-{client}-{nonce}',
  ),
];

export const COMMON_DIGESTS = COMMON_FORMS.length;

/** The ways to make a digest that are met in practice, the commonest first. `label` is the site's word for the game. */
export function candidateDigests(label?: string): DigestSpec[] {
  const signed = joinings(SIGNED);
  const rarer: Omit<DigestSpec, 'hash'>[] = [
    ...[
      ...signedBy('{client}:{nonce}'),
      ...plain('{server}:{client}:{nonce}', '{server}{client}{nonce}'),
    ].flatMap((form) => [':{cursor}', '{cursor}', '-{cursor}'].map((suffix) => ({ ...form, suffix }))),
    ...signedBy(
      '{client}:{nonce}:{cursor}:0',
      '{client}:{nonce}:{cursor+1}',
      '{client}-{nonce+cursor}',
      '{client}:{nonce*100+cursor}',
      '{client}:{nonce*1000+cursor}',
      '{client}:{nonce+cursor}:0',
      '{label}:{client}:{nonce}',
      '{label}:{client}:{nonce}:{cursor}',
      '{client}:{label}:{nonce}',
      '{client}:{nonce}:{label}:{row}',
      ...signed,
    ),
    ...plain(
      '{server}:{client}:{nonce+cursor}',
      '{server}:{client}:{nonce}:{cursor+1}',
      '{server}:{client}:{nonce}:{row}',
      '{server}:{client}:{nonce}:{label}',
      '{server}:{client}:{nonce}:{label}:{cursor}',
      '{server}:{client}:{cursor}',
      ...joinings(JOINED),
    ),
    ...signed.map((message) => ({ key: SERVER, message, hexKey: true })),
    ...signed.map((key) => ({ key, message: SERVER })),
    ...joinings([[SERVER, NONCE]]).map((message) => ({ key: CLIENT, message })),
    ...joinings([[SERVER, CLIENT]]).map((key) => ({ key, message: NONCE })),
    ...signedBy(...joinings([[SERVER, CLIENT, NONCE]])),
  ];
  const all: DigestSpec[] = [
    ...COMMON_FORMS.map((form) => ({ hash: 'sha256' as const, ...form })),
    ...COMMON_FORMS.map((form) => ({ hash: 'sha512' as const, ...form })),
    ...rarer.flatMap((form) => [
      { hash: 'sha256' as const, ...form },
      { hash: 'sha512' as const, ...form },
    ]),
  ];
  const labelled = all.flatMap((digest) =>
    usesPlaceholder(digest, '{label}') ? (label === undefined ? [] : { ...digest, label }) : digest,
  );
  return [...new Map(labelled.map((digest) => [JSON.stringify(digest), digest])).values()];
}

const modulo = (digits: number): NumberSpec => ({ digits, reduce: 'modulo' });
/** As where one function gives every game a number such as 0 to 9,999. */
const reduced = (modulus: NumberSpec['modulus']): NumberSpec => ({ ...FLOATS, modulus });
const fresh = (numbers: NumberSpec): NumberSpec => ({ ...numbers, fresh: true });

/** For the first value of a digest. A 52-bit float is left out: a near-identical method stands in for it. */
const LEADING = [FLOATS, modulo(8), modulo(13), UNBIASED_WORDS];
const SINGLE = [
  ...LEADING,
  FIVE_HEX,
  modulo(5),
  modulo(6),
  modulo(10),
  modulo(12),
  modulo(2),
  modulo(4),
  modulo(15),
  modulo(16),
  modulo(64),
  modulo(128),
  { ...FLOATS, digits: 4 },
  { ...FLOATS, digits: 5 },
];
/** For games that read many values. */
const SERIES = [
  FLOATS,
  fresh(FLOATS),
  modulo(8),
  fresh(modulo(8)),
  modulo(2),
  { ...FLOATS, digits: 16 },
  FLOATS_52,
  UNBIASED_WORDS,
  modulo(4),
  { ...FLOATS, digits: 2 },
  modulo(13),
  fresh(UNBIASED_WORDS),
  fresh(modulo(13)),
  ...[modulo(2), FLOATS, modulo(8), modulo(4), { ...FLOATS, digits: 2 }].map((numbers) => ({
    ...numbers,
    wraps: true,
  })),
  { ...FLOATS, digits: 4 },
  fresh(modulo(2)),
  fresh(reduced(10_000)),
  fresh(reduced(1_000_000)),
  fresh(modulo(64)),
];
/** For one value in a small range, which a byte is enough for. */
const SMALL = [...SINGLE, { ...FLOATS, digits: 2 }, reduced(10_000), reduced(1_000_000)];

function combine(numberSpecs: readonly NumberSpec[], draws: readonly Draw[]): Reading[] {
  return numberSpecs.flatMap((numbers) => draws.map((draw) => ({ numbers, draw })));
}

function rollReadings(): Reading[] {
  const rolls: Draw[] = [
    ROLL_TO_100,
    ROLL_TO_99_99,
    { ...ROLL_TO_99_99, first: 1 },
    { kind: 'roll', range: 100, divisor: 1 },
    { kind: 'roll', range: 100, divisor: 1, first: 1 },
    { kind: 'roll', range: 101, divisor: 1 },
    { kind: 'roll', range: 10_000, divisor: 1 },
    { kind: 'roll', range: 100_000, divisor: 1000 },
    { kind: 'roll', range: 100_000, divisor: 1 },
    { kind: 'roll', range: 100_000, divisor: 1, first: 1 },
    { kind: 'roll', range: 1_000_000, divisor: 10_000 },
    { kind: 'roll', range: 1_000_000, divisor: 1 },
    { kind: 'roll', range: 6, divisor: 1, first: 1 },
  ];
  return [
    ...combine(SINGLE, rolls),
    ...combine([{ ...FLOATS, reduce: 'scale-nearest' }], [ROLL_TO_99_99, ROLL_TO_100]),
    { numbers: FLOATS, draw: { kind: 'roll', range: 100, divisor: 1, unrounded: true } },
  ];
}

function limboReadings(): Reading[] {
  const draws = [1, 2, 3, 4, 5, 0, 0.5, 1.5, 2.5].flatMap((edge) =>
    (['inverse', 'complement', 'steps'] as const).map((formula) => limboDraw(formula, edge)),
  );
  const rarer = [
    limboDraw('shifted', 1),
    limboDraw('smooth-steps', 1),
    { ...limboDraw('steps', 1), steps: 1e8 },
  ];
  const cut = [...draws, ...rarer, ...[1, 2, 3, 4, 5].map((edge) => limboDraw('discounted', edge))];
  return combine(
    [FLOATS, reduced(1_000_000), reduced(10_000)],
    [...cut, ...cut.map((draw) => ({ ...draw, nearest: true }))],
  );
}

function sampleReadings(firsts: readonly (0 | 1)[]): Reading[] {
  const draws = firsts.flatMap((first) => [
    sample('remove', first),
    sample('swap-backward', first),
    sample('skip-repeats', first),
    sample('swap-forward', first),
    { ...sample('swap-backward', first), fromEnd: true },
    sample('swap-by-position', first),
    sample('sort', first),
  ]);
  return combine(SERIES, draws).filter(
    // Only a float can be sorted by.
    ({ numbers, draw }) => numbers.reduce === 'scale' || draw.kind !== 'sample' || draw.by !== 'sort',
  );
}

/** They cost the most, so they come last. Rotated keys read no numbers, so one way to read them stands for all. */
function rotatedReadings(firsts: readonly (0 | 1)[]): Reading[] {
  const keys = [undefined, 'sha512', 'sha256'] as const;
  return combine(
    [FLOATS],
    firsts.flatMap((first) => keys.map((once) => ({ ...sample('rotate-sort', first), once }))),
  );
}

/** Each reading as it is, and for digests that count the rows. */
const alsoByRow = (readings: Reading[]): Reading[] =>
  readings.flatMap((reading) => [reading, { ...reading, draw: { ...reading.draw, byRow: true } }]);

function towerReadings(): Reading[] {
  const safe = sampleReadings([0]);
  safe.splice(
    7,
    0,
    ...combine([FLOATS, fresh(FLOATS), { ...FLOATS, digits: 16 }], [sample('swap-by-one', 0)]),
  );
  return alsoByRow(
    safe.flatMap((reading) => [reading, { ...reading, draw: { ...reading.draw, traps: true } }]),
  );
}

const eitherWay = (draw: DrawOf<'each'>): Draw[] => [draw, { ...draw, reversed: true }];

function plinkoReadings(): Reading[] {
  return [
    ...combine([...SERIES, modulo(1), fresh(modulo(1)), { ...FLOATS, digits: 1 }], eitherWay(EACH)),
    ...combine(
      [modulo(2)],
      [...eitherWay({ ...EACH, bits: 'low' }), ...eitherWay({ ...EACH, bits: 'high' })],
    ),
  ];
}

/** A coin needs one bit, so only the first character's size and the parities of a few differ. */
function flipReadings(): Reading[] {
  const parities = [8, 2, 64, 128, 13, 1, 4, 16, 5, 6, 10, 12, 15].map(modulo);
  return combine(
    [FLOATS, ...parities, reduced(100), reduced(10_000), reduced(1_000_000), fresh(FLOATS), fresh(modulo(8))],
    eitherWay({ ...EACH, asShown: true }),
  );
}

const NUMBERS = Array.from({ length: 36 }, (_, index) => index + 1);
const DOUBLE_ZERO_ORDER =
  '0 28 9 26 30 11 7 20 32 17 5 22 34 15 3 24 36 13 1 37 27 10 25 29 12 8 19 31 18 6 21 33 16 4 23 35 14 2';

export const ROULETTE_DRAWS = [
  EACH,
  ...[
    [...WHEEL_ORDER],
    [0, ...NUMBERS, 37],
    [0, 37, ...NUMBERS],
    DOUBLE_ZERO_ORDER.split(' ').map(Number),
  ].map((pockets) => ({ ...EACH, pockets })),
];

const rouletteReadings = (): Reading[] => combine(SMALL, ROULETTE_DRAWS);

/** From an endless deck and from a shuffled one. The search adds the deck. */
function cardReadings(isEndless: boolean): Reading[] {
  const shuffled = sampleReadings([0]);
  const endless = isEndless ? alsoByRow(combine(SERIES, [EACH])) : [];
  // The top card of any other shuffle is just a card from an endless deck.
  const reshuffled = combine(
    isEndless ? SERIES : [],
    [sample('swap-backward', 0), sample('swap-by-position', 0)].map((draw) => ({ ...draw, byRow: true })),
  );
  return SERIES.flatMap((numbers) =>
    [...endless, ...shuffled, ...reshuffled].filter((reading) => reading.numbers === numbers),
  );
}

/** The ways to turn digests into one game's outcome that are met in practice, the commonest first. */
export function candidateReadings(game: string): Reading[] {
  const { draws = [], result } = GAMES.get(game) ?? {};
  if (result === 'cards') return [...cardReadings(draws.includes('each')), ...rotatedReadings([0])];
  if (game === 'tower') return towerReadings();
  if (game === 'plinko') return plinkoReadings();
  if (game === 'flip') return flipReadings();
  if (game === 'roulette') return rouletteReadings();
  if (game === 'wheel') return combine(SMALL, [EACH]);
  if (draws[0] === 'roll') return rollReadings();
  if (draws[0] === 'limbo') return limboReadings();
  if (game === 'mines' || game === 'keno') return [...sampleReadings([0, 1]), ...rotatedReadings([0, 1])];
  return draws[0] === 'sample' ? sampleReadings([0]) : combine(SERIES, [EACH]);
}
