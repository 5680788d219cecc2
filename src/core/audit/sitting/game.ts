import type { CrashRule } from '../../chains/crash-rule.ts';
import { type CrashAnswers, judgeCrashRounds } from '../../chains/judge.ts';
import type { CrashRound } from '../../chains/result.ts';
import { partWith, type SharedRound, told } from '../../sittings/shared-rounds.ts';
import { type Exit, exitOf } from './bets.ts';
import { placeByResults } from './placing.ts';
import type { Bet, SittingRecord } from './record.ts';
import type { AuditWalks } from './walking.ts';

/** One version of a round as the site told it, with the player's bet if there was one, and what the rules make of it. */
export interface Entry {
  stated: CrashRound;
  answers: CrashAnswers;
  round?: SharedRound;
  bet?: Bet;
  exit?: Exit;
}

/** A site may contradict itself without end, and a few cases prove that as well as all. */
const MOST_VERSIONS = 4;

const valuesOf = <F extends 'revealed' | 'result' | 'salt' | 'beacon'>({ parts }: SharedRound, field: F) => [
  ...new Set(parts.flatMap(({ item }) => item[field] ?? [])),
];

/** The round as first told, and again for each thing that was later told otherwise: all of them have to fit. */
function versionsOf(round: SharedRound, placedHash: string | undefined): CrashRound[] {
  const [serverSeed = placedHash, ...hashes] = valuesOf(round, 'revealed');
  const [result, ...results] = valuesOf(round, 'result');
  const [salt, ...salts] = valuesOf(round, 'salt');
  const [beacon, ...beacons] = valuesOf(round, 'beacon');
  const params = { salt, beacon, drandRound: told(round, 'drandRound') };
  const outcome = result === undefined ? undefined : { result };
  const isSupplied = partWith(round, 'revealed')?.item.source === 'typed' || undefined;
  const first = { round: round.number, serverSeed, params, outcome, isSupplied };
  return [
    first,
    ...results.map((other) => ({ ...first, outcome: { result: other } })),
    ...hashes.map((other) => ({ ...first, serverSeed: other })),
    ...salts.map((other) => ({ ...first, params: { ...params, salt: other } })),
    ...beacons.map((other) => ({ ...first, params: { ...params, beacon: other } })),
  ].slice(0, MOST_VERSIONS);
}

/** What a file's rows say of one bet. A row that has the round's hash outranks one that waits for it. */
function asRow({ sightings }: Bet): CrashRound {
  const { item } = sightings.find(({ item }) => item.serverSeed !== undefined) ?? sightings[0] ?? {};
  const { inRound, serverSeed, params = {}, outcome, readByGuess } = item ?? {};
  return { round: inRound?.number, serverSeed, params, outcome, readByGuess };
}

function withBet(stated: CrashRound, { sightings }: Bet, exit: Exit): CrashRound {
  const items = sightings.map(({ item }) => item);
  const ended = items.filter(({ open }) => !open);
  const { payout, multiplier, currency } =
    ended.findLast((item) => item.payout !== undefined) ?? ended.at(-1) ?? {};
  const amount = items.find((item) => item.amount !== undefined)?.amount;
  // An archive gives the number that a recorded bet at Stake lacks.
  const row =
    stated.serverSeed === undefined &&
    stated.round === undefined &&
    items.find(({ inRound }) => inRound?.number);
  const numbered = row ? { ...stated, round: row.inRound?.number, readByGuess: row.readByGuess } : stated;
  return { ...numbered, params: { ...stated.params, ...exit.params }, amount, payout, multiplier, currency };
}

/** Judges all that a sitting holds of one game. The first entry of each bet is its round as first told. */
export function* judgeGame(
  rule: CrashRule,
  game: string,
  record: SittingRecord,
  walks: AuditWalks,
): Generator<void, Entry[]> {
  const rounds = [...record.rounds.all].filter((round) => round.game === game);
  const bets = record.bets.filter((bet) => bet.game === game);
  const betIn = new Set(bets.flatMap(({ round }) => round ?? []));
  const unplaced = [...betIn].filter((round) => round.number === undefined && !partWith(round, 'revealed'));
  const placed =
    rule.crash.kind === 'chain' && unplaced.length > 0
      ? yield* placeByResults(rule, record, rounds, new Set(unplaced))
      : undefined;
  const versions = (round: SharedRound): CrashRound[] => versionsOf(round, placed?.get(round));
  const asked: Omit<Entry, 'answers'>[] = [
    ...rounds.flatMap((round) =>
      betIn.has(round) ? [] : versions(round).map((stated) => ({ stated, round })),
    ),
    ...bets.flatMap((bet) => {
      const [{ round }, exit] = [bet, exitOf(bet)];
      const own = round ? versions(round) : [asRow(bet)];
      return own.map((stated) => ({ stated: withBet(stated, bet, exit), round, bet, exit }));
    }),
  ];
  for (const { stated } of asked) stated.host = record.host;
  const answers = yield* walks.drive(
    rule,
    judgeCrashRounds(
      rule,
      asked.map(({ stated }) => stated),
    ),
  );
  return asked.map((entry, index) => ({ ...entry, answers: answers[index] as CrashAnswers }));
}
