import { GAMES } from '../games/catalogue.ts';
import { isWorkable } from './method-choice.ts';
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
import type { DigestSpec, Draw, MethodSpec, NumberSpec } from './spec.ts';

type Reading = Omit<MethodSpec, 'digest'>;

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

/** The ways to make a digest that are met in practice, the commonest first. */
export function candidateDigests(): DigestSpec[] {
  const signed = joinings(SIGNED);
  const forms: Omit<DigestSpec, 'hash'>[] = [
    ...signed.map((message) => ({ key: SERVER, message })),
    { key: SERVER, message: `${CLIENT}:{nonce+cursor}` },
    ...joinings(JOINED).map((message) => ({ message })),
    ...signed.map((message) => ({ key: SERVER, message, hexKey: true })),
    ...signed.map((key) => ({ key, message: SERVER })),
    ...joinings([[SERVER, NONCE]]).map((message) => ({ key: CLIENT, message })),
    ...joinings([[SERVER, CLIENT]]).map((key) => ({ key, message: NONCE })),
    ...joinings([[SERVER, CLIENT, NONCE]]).map((message) => ({ key: SERVER, message })),
  ];
  return forms.flatMap((form) => [
    { hash: 'sha256', ...form },
    { hash: 'sha512', ...form },
  ]);
}

const modulo = (digits: number): NumberSpec => ({ digits, reduce: 'modulo' });
const fresh = (numbers: NumberSpec): NumberSpec => ({ ...numbers, fresh: true });

const WIDE = [FLOATS, modulo(8), FLOATS_52, modulo(13), UNBIASED_WORDS];
/** For the first value of a digest. A 52-bit float is left out: a near-identical method stands in for it. */
const LEADING = WIDE.filter((numbers) => numbers !== FLOATS_52);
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
const SERIES = [...WIDE, modulo(2), modulo(4), { ...FLOATS, digits: 2 }, ...LEADING.map(fresh)];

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
  const cut = [...draws, ...rarer];
  return combine([FLOATS], [...cut, ...cut.map((draw) => ({ ...draw, nearest: true }))]);
}

function sampleReadings(firsts: readonly (0 | 1)[]): Reading[] {
  const draws = firsts.flatMap((first) => [
    sample('remove', first),
    sample('swap-backward', first),
    { ...sample('swap-backward', first), fromEnd: true },
    sample('swap-forward', first),
    sample('skip-repeats', first),
  ]);
  const sorts = firsts.map((first) => sample('sort', first));
  return [
    ...combine(SERIES, draws),
    ...combine([FLOATS, FLOATS_52, fresh(FLOATS)], sorts),
    ...combine([FLOATS, fresh(FLOATS), fresh(modulo(8))], [sample('swap-by-position', 0)]),
  ];
}

/** The ways to turn digests into one game's outcome that are met in practice, the commonest first. */
export function candidateReadings(game: string): Reading[] {
  switch (GAMES.get(game)?.draws[0]) {
    case 'roll':
      return rollReadings();
    case 'limbo':
      return limboReadings();
    case 'sample':
      return sampleReadings(game === 'mines' || game === 'keno' ? [0, 1] : [0]);
    case 'each':
      return combine(SERIES, [EACH]);
    default:
      return [];
  }
}

/**
 * Every method worth trying on an unlisted site's game, the commonest first. There are tens of thousands, so
 * a fit means something only if the product of its rounds' luck is far below one in that many.
 */
export function* candidateMethods(game: string): Generator<MethodSpec> {
  const readings = candidateReadings(game);
  for (const digest of candidateDigests()) {
    for (const reading of readings) {
      const spec = { digest, ...reading };
      if (isWorkable(game, spec)) yield spec;
    }
  }
}
