/** Real rounds, from ProvablyFair-org/duel-crash. `beaconAt` is when drand published each beacon. */
export const DUEL_ROUNDS = [
  {
    serverSeed: '3c9c71aa9ffa2691d29fd754cb0caf8ce1fa87d57804196967de81088fab1d23',
    params: {
      drandRound: 27798178,
      beacon:
        'b18fa6dc92304844fc4e868d708953e6b628b3f88d4381249d32264df1bfe5bc20aa0905e57fe54063010881767fd56d',
    },
    outcome: { result: 2.81 },
    beaconAt: 1776197898000,
  },
  {
    serverSeed: 'bcab4a378ed50c5ed7f11bf282989cf4e3a61a99e845d6beadf64e4259ca85b2',
    params: {
      drandRound: 27798188,
      beacon:
        '94eb0ae0069459bae7e748c109c6955a6d2d0c87b0a239c269970dbf3ec359292f4f74abf1c63915eb01e453aa0e5ee5',
    },
    outcome: { result: 4.63 },
    beaconAt: 1776197928000,
  },
];
