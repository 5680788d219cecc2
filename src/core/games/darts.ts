import type { Row } from '../payouts/prizes.ts';
import { lazily } from '../payouts/prizes.ts';
import type { Outcome, Params } from '../play.ts';
import type { DrawOf } from '../schemes/spec.ts';
import { alike, assign, code, join, print } from './shapes/code.ts';
import { areBetween, repeat } from './shapes/counting.ts';
import { joined } from './shapes/notation.ts';
import { withPay } from './shapes/pay.ts';
import { atLevel, byLevel, type Levels } from './shapes/settings.ts';

type Colour = 'dark' | 'light' | 'yellow' | 'orange' | 'red' | 'green';

export interface Dartboard {
  /** How far from the middle the green, the dark, the light and the ring of wedges end. The rim is dark again. */
  ends: readonly [number, number, number, number];
  /** The wedges that are not yellow, counted from 0 at the top. */
  orange: readonly number[];
  red: readonly number[];
  pays: Record<Colour, number>;
}

export const RADIUS = 500;
export const WEDGES = 18;

/** From Kyran121/provably-fair-verifierform-stake. The ten published throws agree with these borders, but test few of them. */
// biome-ignore format: a table
export const DARTBOARDS: Levels<Dartboard> = new Map<string, Dartboard>([
  ['easy', {
    ends: [62.5, 275, 375, 450], orange: [1, 5, 9, 13, 15], red: [3, 7, 11, 17],
    pays: { dark: 0.5, light: 0.8, yellow: 1.2, orange: 1.5, red: 2.7, green: 8.5 },
  }],
  ['medium', {
    ends: [50, 225, 350, 400], orange: [1, 5, 9, 13, 15], red: [3, 7, 11, 17],
    pays: { dark: 0.4, light: 0.6, yellow: 1.3, orange: 3.1, red: 6, green: 16 },
  }],
  ['hard', {
    ends: [30, 200, 330, 375], orange: [1, 3, 7, 9, 13, 15], red: [5, 11, 17],
    pays: { dark: 0.2, light: 0.5, yellow: 2.5, orange: 3.6, red: 8.8, green: 63 },
  }],
  ['expert', {
    ends: [10, 250, 355, 375], orange: [1, 7, 10, 16], red: [4, 13],
    pays: { dark: 0.1, light: 0.5, yellow: 4.8, orange: 9.6, red: 42, green: 500 },
  }],
]);

export const wedgeColour = ({ orange, red }: Dartboard, wedge: number): Colour =>
  orange.includes(wedge) ? 'orange' : red.includes(wedge) ? 'red' : 'yellow';

/** From the middle out. */
const coloursAlong = (board: Dartboard, wedge: number): Colour[] => [
  'green',
  'dark',
  'light',
  wedgeColour(board, wedge),
  'dark',
];

/** The root spreads the darts evenly over the board's area. */
export const radiusOf = (distance: number): number => Math.sqrt(distance) * RADIUS;

const threePlaces = (float: number): number => Math.round(float * 1000) / 1000;

const zoneAt = ({ ends }: Dartboard, radius: number): number => ends.filter((end) => radius > end).length;

/** How far a border may be from where we draw it: a hundredth of the radius, and a degree. */
const RADIUS_DOUBT = 5;
const TURN_DOUBT = 1 / 360;

/** The prizes of the fields that a dart lies in or just beside. Its distance is known to three places. */
export function prizesNearDart(terms: Params, { rotation = 0, distance = 0 }: Outcome): number[] {
  const board = atLevel(DARTBOARDS, terms);
  const inner = zoneAt(board, radiusOf(Math.max(0, distance - 0.0005)) - RADIUS_DOUBT);
  const outer = zoneAt(board, radiusOf(distance + 0.0005) + RADIUS_DOUBT);
  return [1 - TURN_DOUBT, TURN_DOUBT]
    .map((turn) => Math.floor(((rotation + turn) % 1) * WEDGES))
    .flatMap((wedge) => coloursAlong(board, wedge).slice(inner, outer + 1))
    .map((colour) => board.pays[colour]);
}

const prizes = lazily((difficulty: string) => {
  const board = atLevel(DARTBOARDS, { difficulty });
  const within = [0, ...board.ends, RADIUS].map((end) => (end / RADIUS) ** 2);
  const slice = (wedge: number) =>
    coloursAlong(board, wedge).map(
      (colour, zone): Row<number> => [
        board.pays[colour],
        ((within[zone + 1] ?? 0) - (within[zone] ?? 0)) / WEDGES,
      ],
    );
  return repeat(WEDGES, slice).flat();
});

export const darts = withPay<'difficulty', 'rotation' | 'distance' | 'multiplier', DrawOf<'each'>>(
  {
    ...byLevel(DARTBOARDS),
    draws: ['each'],
    result: 'multiplier',
    alsoShows: ['rotation', 'distance'],
    deal(stream, _draw, terms) {
      const board = atLevel(DARTBOARDS, terms);
      const rotation = stream.float();
      const wedge = Math.floor(rotation * WEDGES);
      if (stream.trace)
        stream.note({ range: WEDGES, product: rotation * WEDGES, index: wedge, name: `wedge ${wedge}` });
      const distance = stream.float();
      const radius = radiusOf(distance);
      const colour = coloursAlong(board, wedge)[zoneAt(board, radius)] ?? 'dark';
      const multiplier = board.pays[colour];
      if (stream.trace)
        stream.note({
          gives: multiplier,
          formula: `${RADIUS} × √${distance.toFixed(6)} = ${radius.toFixed(1)}: ${colour}, ${multiplier}×`,
        });
      return { rotation: threePlaces(rotation), distance: threePlaces(distance), multiplier };
    },
    shows: ({ rotation, distance, multiplier }) => (rotation ?? distance ?? multiplier) !== undefined,
    // The pay holds the multiplier.
    fits: (dealt, shown) =>
      (['rotation', 'distance'] as const).every(
        (float) => threePlaces(shown[float] ?? dealt[float] ?? Number.NaN) === dealt[float],
      ),
    canGive: ({ rotation = 0, distance = 0 }) => areBetween([rotation, distance], 0, 1),
    falseFitChance: ({ rotation, distance }) =>
      0.001_001 ** [rotation, distance].filter((float) => float !== undefined).length,
    notation: {
      holds: 'decimals',
      write: ({ rotation, distance, multiplier }) =>
        rotation === undefined || distance === undefined
          ? multiplier?.toString()
          : joined(multiplier === undefined ? [rotation, distance] : [rotation, distance, multiplier]),
      read(text) {
        const [rotation, distance, multiplier] = text.decimals(3);
        return distance === undefined ? { multiplier: rotation } : { rotation, distance, multiplier };
      },
    },
    program(terms) {
      const board = atLevel(DARTBOARDS, terms);
      const { green, dark, light } = board.pays;
      const wedges = repeat(WEDGES, (wedge) => board.pays[wedgeColour(board, wedge)]).join(', ');
      const [ends, radius] = [`[${board.ends.join(', ')}]`, alike(`math.sqrt(distance) * ${RADIUS}`)];
      const rounded = (name: string) => print(name, alike(`math.floor(${name} * 1000 + 0.5) / 1000`));
      return join(
        '\n',
        assign('rotation', alike('fraction()')),
        assign('distance', alike('fraction()')),
        assign('wedge', alike(`[${wedges}][math.floor(rotation * ${WEDGES})]`)),
        assign(
          'zone',
          code(
            `sum(${radius.python} > end for end in ${ends})`,
            `${ends}.filter((end) => ${radius.javascript} > end).length`,
          ),
        ),
        rounded('rotation'),
        rounded('distance'),
        print('multiplier', alike(`[${green}, ${dark}, ${light}, wedge, ${dark}][zone]`)),
      );
    },
  },
  {
    // Three places do not say on which side of a border a dart lies, so only the multiplier tells.
    prize: ({ difficulty }, { multiplier }) => (DARTBOARDS.has(difficulty) ? multiplier : undefined),
    prizes: ({ difficulty = '' }) => (DARTBOARDS.has(difficulty) ? prizes(difficulty) : undefined),
  },
);
