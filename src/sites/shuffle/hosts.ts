const ENDINGS =
  'com us game gg bet casino net vip site money global online gold digital club ag vegas red blue black';
const NUMBERS = [71, 72, 73, 888, 1060, 1061, 1062, 1063, 1064, 1065, 1066, 1067, 1068, 1069, 1070];

/** The site's own list of mirrors, as quoted by limbowin100mc/fastbet. */
export const SHUFFLE_DOMAINS = [
  ...ENDINGS.split(' ').map((ending) => `shuffle.${ending}`),
  ...NUMBERS.map((number) => `shuffle${number}.com`),
  ...[1, 2, 4, 5, 6, 7, 8, 9, 10, 11].map((number) => `disorder${number}.com`),
];
