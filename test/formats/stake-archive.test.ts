import { expect, it } from 'vitest';
import { floatsOf } from '../houses/deal.ts';
import { ORIGINALS } from '../houses/originals.ts';
import { ARCHIVE, ARCHIVED_MINES, EXAMPLE, enveloped, read } from './saved-files.ts';

const supplied = { serverSeeds: [EXAMPLE.seed, 'server seed'] };
const readBets = (...bets) => read(JSON.stringify(bets), { supplied });
const withState = (state) => ({ ...ARCHIVED_MINES, stateMines: { ...ARCHIVED_MINES.stateMines, ...state } });

it('reads a bet with or without its envelope, and keeps nothing of the player', async () => {
  const { rounds, verdicts } = await readBets(enveloped(ARCHIVED_MINES), ARCHIVED_MINES);
  expect(verdicts).toEqual(['match', 'match']);
  expect(rounds[0]).toEqual(rounds[1]);
  expect(rounds[0]).toMatchObject({
    id: 'bet-1',
    at: 1769601600000,
    params: { mines: 3, picks: [0, 1] },
    steps: ['1.125', '1.2857142857142856'],
  });
  expect(JSON.stringify(rounds)).not.toMatch(/203\.0\.113|the-user-id/);
});

it('keeps every digit of an amount', async () => {
  const text = ARCHIVE.replace('"amount": 0.1', '"amount": 2.1758e-05').replace(
    '0.12857142857142856',
    '0.123456789012345678901234',
  );
  expect((await read(text)).rounds[0]).toMatchObject({
    amount: '2.1758e-05',
    payout: '0.123456789012345678901234',
  });
});

it('finds a moved mine, a false hit and a short payout', async () => {
  const falseHit = {
    ...withState({ rounds: [{ field: 0, payoutMultiplier: 0 }] }),
    payout: 0,
    payoutMultiplier: 0,
  };
  const { verdicts } = await readBets(withState({ _mines: [19, 13, 17] }), falseHit, {
    ...ARCHIVED_MINES,
    payout: 0.124,
  });
  expect(verdicts).toEqual(['mismatch', 'mismatch', 'mismatch']);
});

it('accuses neither a loss nor a round that is still open', async () => {
  const unpaid = { payout: 0, payoutMultiplier: 0 };
  const rounds = [
    { field: 0, payoutMultiplier: 1.125 },
    { field: 13, payoutMultiplier: 0 },
  ];
  const open = { ...withState({ _mines: null }), ...unpaid, active: true };
  expect((await readBets({ ...withState({ rounds }), ...unpaid }, open)).verdicts).toEqual([
    'match',
    'match',
  ]);
});

it('takes several zeros as a loss, which one mine among the picks bears out', async () => {
  const lost = (...fields) => ({
    ...withState({ rounds: fields.map((field) => ({ field, payoutMultiplier: 0 })) }),
    payout: 0,
    payoutMultiplier: 0,
  });
  expect((await readBets(lost(0, 13, 1), lost(0, 1, 2))).verdicts).toEqual(['match', 'mismatch']);
});

it('skips sports and crash bets, and counts a game that it cannot read', async () => {
  const { stateMines: _, ...bet } = ARCHIVED_MINES;
  const { verdicts, notices } = await readBets(
    enveloped({ type: 'sportsbook' }),
    enveloped({ type: 'crash', gameName: 'crash', result: 2, nonce: null }),
    { ...bet, gameName: 'pinball', statePinball: { depth: 4 } },
    { ...bet, gameName: 'dice', stateDice: { unknown: 'shape' } },
  );
  expect(verdicts).toEqual(['unchecked', 'unchecked']);
  expect(notices[0].message).toMatch(/^2 sports or crash bets were skipped/);
});

it('reads the other games in the units of the rounds file', async () => {
  const { stateMines: _, gameName: __, ...bet } = ARCHIVED_MINES;
  const { rounds } = await readBets(
    { ...bet, gameName: 'plinko', statePlinko: { path: ['L', 'R'], rows: 2, risk: 'high', point: 395.87 } },
    { ...bet, gameName: 'keno', stateKeno: { drawnNumbers: [0, 39], selectedNumbers: [4], risk: 'low' } },
    { ...bet, gameName: 'dice', stateDice: { result: 74.67, target: 50.5, condition: 'above' } },
    {
      ...bet,
      gameType: 'Dragon Tower',
      stateDragonTower: { difficulty: 'hard', _rounds: [[1]], tilesSelected: [0] },
    },
  );
  expect(rounds.map(({ game, params, outcome }) => [game, params, outcome])).toEqual([
    ['plinko', { rows: 2, risk: 'high' }, { path: 'LR' }],
    ['keno', { picks: [5], risk: 'low' }, { drawn: [1, 40] }],
    ['dice', { target: 50.5, condition: 'over' }, { roll: 74.67 }],
    ['tower', { difficulty: 'hard', picks: [0] }, { rows: [[1]] }],
  ]);
});

it('judges the other Originals by their level and multiplier, and leaves those with steps or reels unchecked', async () => {
  const { stateMines: _, ...bet } = ARCHIVED_MINES;
  const archived = (game, change = {}) => {
    const { route, request = {}, play } = ORIGINALS[game];
    const floats = floatsOf({ serverSeed: EXAMPLE.seed, clientSeed: bet.clientSeed, nonce: bet.nonce });
    const { state, multiplier } = play(floats, { held: [], ...request });
    const gameName = route.split('/')[0].replace(/-(.)/g, (_, letter) => letter.toUpperCase());
    const paid = { payoutMultiplier: Math.fround(multiplier), payout: bet.amount * multiplier };
    return { ...bet, gameName, [`state${gameName}`]: state, ...paid, ...change };
  };
  const decided = [
    'diamonds',
    'cases',
    'bars',
    'darts',
    'tarot',
    'packs',
    'prime-dice',
    'drill',
    'video-poker',
  ];
  const games = Object.keys(ORIGINALS).filter((game) => game !== 'dice');
  const { rounds, verdicts } = await readBets(...games.map((game) => archived(game)));
  expect(rounds.map(({ game }) => game)).toEqual(games);
  expect(verdicts).toEqual(games.map((game) => (decided.includes(game) ? 'match' : 'unchecked')));

  const others = await readBets(
    archived('diamonds', { statediamonds: undefined }),
    archived('diamonds', { statediamonds: { hand: 'hidden' } }),
    archived('cases', { payoutMultiplier: 23, payout: 2.3 }),
    archived('cases', { statecases: { difficulty: 'insane' } }),
    archived('cases', { active: true }),
  );
  expect(others.verdicts).toEqual(['match', 'match', 'unchecked', 'unchecked', 'unchecked']);
});

const first = JSON.stringify(ARCHIVED_MINES);

it.each([
  [`[${first},${first.slice(0, 99)}`, /^Entry 2: The file is cut off/],
  [`[${first},{"a":oops}]`, /^Entry 2: It is not valid JSON/],
  [`[${first}] and more`, /More text follows/],
  [`[${first.replace('"nonce":3', '"nonce":-3')}]`, /^Entry 1: Its "nonce" is not valid: "-3"/],
  [`[${first.replace('"clientSeed"', '"other"')}]`, /^Entry 1: It has no "clientSeed"/],
  [`[${first.replace('[19,13,18]', '"x"')}]`, /^Entry 1: Its "_mines" is not valid/],
  ['[{"name":"Ada"}]', /^Entry 1: It is not a bet/],
  ['['.repeat(1_000_000), /nested more than 32 levels/],
])('says where and why a file is wrong (%#)', async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});
