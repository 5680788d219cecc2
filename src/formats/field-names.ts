import { OutcomeSchema, SettingsSchema } from '../core/play.ts';

const ROUND_FIELDS = [
  'site',
  'game',
  'serverSeed',
  'serverSeedHash',
  'clientSeed',
  'nonce',
  'params',
  'outcome',
  'amount',
  'payout',
  'multiplier',
  'steps',
  'currency',
  'id',
  'at',
] as const;

/** Only a table has a `link` that holds the seeds, a `clock` beside its date, or the `method` of a set-up site. Only crash has a `round`. */
export type Field =
  | (typeof ROUND_FIELDS)[number]
  | 'link'
  | 'round'
  | 'clock'
  | 'method'
  | keyof typeof SettingsSchema.entries
  | keyof typeof OutcomeSchema.entries;

const OTHER_NAMES: Record<string, Field> = {
  casino: 'site',
  gamename: 'game',
  betid: 'id',
  time: 'at',
  timeutc: 'at',
  date: 'at',
  serverseedhashed: 'serverSeedHash',
  hashedserverseed: 'serverSeedHash',
  seedhash: 'serverSeedHash',
  serverhash: 'serverSeedHash',
  serverseedunhashed: 'serverSeed',
  unhashedserverseed: 'serverSeed',
  revealedserverseed: 'serverSeed',
  minescount: 'mines',
  minecount: 'mines',
  betamount: 'amount',
  holds: 'held',
};

/** A name without its letter case, spaces and punctuation. */
export function plainName(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

const FIELDS = new Map<string, Field>([
  ...(
    [
      ...ROUND_FIELDS,
      ...Object.keys(SettingsSchema.entries),
      ...Object.keys(OutcomeSchema.entries),
    ] as Field[]
  ).map((field) => [plainName(field), field] as const),
  ...Object.entries(OTHER_NAMES),
]);

/** The field that a key or column means, however it is spelled: `Server_Seed` is `serverSeed`. */
export function fieldOf(name: string): Field | undefined {
  return FIELDS.get(plainName(name));
}
