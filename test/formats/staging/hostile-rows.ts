import fc from 'fast-check';
import { ARCHIVED_MINES, EXAMPLE } from '../saved-files.ts';

// Files of sound rounds in which a few fields hold something at or past the edge of what a field takes.

const TEXTS = [
  ...['', ' ', '=""', '=" "', "'=1", '-', 'null', '__proto__', 'constructor', '\0', '\uD800', 'a\nb'],
  ...['-1', '-0', '0', '1.5', '1,234', '1e21', '1e999', '1e-999', '9007199254740992', '9'.repeat(90), '2x'],
  ...[64, 65, 128, 129, 300, 301, 4096, 4097].map((length) => 'x'.repeat(length)),
  // Twice as long in lower case.
  ...[33, 64, 151].map((length) => 'İ'.repeat(length)),
  ...['L'.repeat(65), '1 '.repeat(129), '1|'.repeat(33), '1 2|3 4', '{"roll":1e999}', '{"roll":1,"more":2}'],
  ...['1969-12-31', '9999-12-31T23:59:59.9999Z', '9'.repeat(13), EXAMPLE.hash.toUpperCase(), 'cryptogames'],
];
const VALUES = [
  null,
  true,
  -1,
  0.5,
  1e21,
  2 ** 53,
  8.64e15 + 1,
  [],
  [-1],
  [[1]],
  Array(129).fill(1),
  { more: 1 },
];

const text = fc.constantFrom(...TEXTS);
const value = fc.oneof(text, fc.constantFrom(...VALUES));

const PLAYS = [
  { game: 'dice', params: { target: 50, condition: 'over' }, outcome: { roll: 12.5 } },
  { game: 'limbo', params: { target: 2 }, outcome: { result: 1.5 } },
  { game: 'mines', params: { picks: [0, 1] }, outcome: { mines: [19, 13, 18] } },
  { game: 'plinko', params: { risk: 'low' }, outcome: { path: 'LRLRLRLR' } },
  { game: 'tower', params: { difficulty: 'easy' }, outcome: { rows: [[1, 2]] } },
  { game: 'hilo', params: {}, outcome: { cards: [1, 2] } },
];
const BET = {
  site: 'stake',
  serverSeed: EXAMPLE.seed,
  serverSeedHash: EXAMPLE.hash,
  clientSeed: EXAMPLE.client,
  nonce: 3,
  id: '',
  at: 1769601600000,
  amount: '1',
  payout: '2',
  multiplier: '2',
  steps: '',
  currency: 'usdt',
};
const SETTINGS = [
  'target',
  'condition',
  'inverted',
  'version',
  'mines',
  'picks',
  'risk',
  'difficulty',
  'label',
];
const COLUMNS = [...Object.keys(BET), 'game', ...SETTINGS, 'result', 'outcome', 'safe', 'hands'];

const changes = (fields: string[], values, maxKeys = 1) =>
  fc.dictionary(fc.constantFrom(...fields, 'more'), values, { maxKeys });

const csvRow = fc.tuple(fc.constantFrom(...PLAYS), changes(COLUMNS, text, 2)).map(([play, changed]) => {
  const row = { ...BET, game: play.game, ...play.params, result: Object.values(play.outcome), ...changed };
  return COLUMNS.map((column) => `"${String(row[column] ?? '').replaceAll('"', '""')}"`).join();
});

const roundsLine = fc
  .tuple(
    fc.constantFrom(...PLAYS),
    changes([...Object.keys(BET), 'game', 'params', 'outcome'], value),
    changes(SETTINGS, value),
    changes(['roll', 'mines', 'path', 'rows', 'hands'], value),
  )
  .map(([{ game, params, outcome }, changed, settings, shown]) =>
    JSON.stringify({
      ...BET,
      game,
      params: { ...params, ...settings },
      outcome: { ...outcome, ...shown },
      ...changed,
    }),
  );

const STATES = {
  mines: ARCHIVED_MINES.stateMines,
  plinko: { path: ['L', 'R'], rows: 8, risk: 'low' },
  keno: { drawnNumbers: [1, 2], risk: 'low' },
  tower: { difficulty: 'easy', _rounds: [[1]] },
};
const { stateMines: _, ...ARCHIVED } = ARCHIVED_MINES;

const archivedBet = fc
  .constantFrom(...Object.entries(STATES))
  .chain(([gameName, state]) =>
    fc
      .tuple(changes(Object.keys(ARCHIVED), value), changes(Object.keys(state), value))
      .map(([changed, inState]) => ({ ...ARCHIVED, gameName, state: { ...state, ...inState }, ...changed })),
  );

const few = (item) => fc.array(item, { minLength: 1, maxLength: 2 });

export const HOSTILE_FILES = {
  CSV: few(csvRow).map((rows) => `${COLUMNS.join()}\n${rows.join('\n')}\n`),
  'rounds file': few(roundsLine).map((lines) => lines.join('\n')),
  archive: few(archivedBet).map((bets) => JSON.stringify(bets)),
};
