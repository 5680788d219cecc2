import { isOffer } from '../journal/offers.ts';
import type { Outline } from '../journal/outline.ts';
import { isKind, type Run } from '../journal/outline-contents.ts';
import { momentOf } from '../moment.ts';
import type { BatchHead, Observation, ObservationOf } from '../observation.ts';
import {
  LONGEST_ROUND,
  partWith,
  type RoundName,
  RUN_OF_RESULTS,
  type SharedRound,
  SharedRounds,
  seenTime,
  told,
} from './shared-rounds.ts';

const FIELDS = [
  'roundId',
  'number',
  'after',
  'result',
  'revealed',
  'salt',
  'commitment',
  'drandRound',
  'beacon',
] as const;

type Public = ObservationOf<'shared-round'>;
type Bet = RoundName & { game: string; time: number; isImported?: boolean };

/** What a journal holds of shared rounds. It is kept beside the outline, so that a delivery reads only what is new. */
class Held {
  readonly rounds = new SharedRounds();
  private readonly betIn = new Set<string>();
  /** The bets for which no hash of their round, or of a later one, is held yet. */
  unchecked: Bet[] = [];
  private read = { notes: 0, runs: 0 };
  /** By game: when a hash was last seen, and the highest number that has one. */
  private readonly latest = new Map<string, { time: number; number: number }>();

  catchUp({ notes, runs }: Outline): this {
    for (const note of notes.slice(this.read.notes).filter(isKind('shared-round'))) {
      const { game, number = -1 } = this.rounds.add(note);
      if (note.item.revealed === undefined || note.item.source === 'typed') continue;
      const last = this.latest.get(game) ?? { time: 0, number };
      this.latest.set(game, {
        time: Math.max(last.time, seenTime(note)),
        number: Math.max(last.number, number),
      });
    }
    for (const run of runs.slice(this.read.runs)) this.addRun(run);
    this.read = { notes: notes.length, runs: runs.length };
    this.unchecked = this.unchecked.filter((bet) => !this.hasHashFor(bet));
    return this;
  }

  addBet(bet: Bet): void {
    if (!bet.isImported) for (const key of keysOf(bet.game, bet)) this.betIn.add(key);
    this.unchecked.push(bet);
  }

  isBetIn = (game: string, name: RoundName): boolean => keysOf(game, name).some((key) => this.betIn.has(key));

  private addRun({ inRound, ended, isImported }: Run): void {
    if (inRound) this.addBet({ ...inRound, time: ended.time, isImported });
  }

  private hasHashFor(bet: Bet): boolean {
    const round = this.rounds.find(bet.game, bet);
    const latest = this.latest.get(bet.game);
    if (told(round, 'revealed') !== undefined) return true;
    if (!latest) return false;
    if (bet.number !== undefined && latest.number >= 0) return latest.number >= bet.number;
    const end = partWith(round, 'result');
    return latest.time > (end ? seenTime(end) : bet.time + LONGEST_ROUND);
  }
}

const keysOf = (game: string, { roundId, number }: RoundName): string[] => [
  ...(roundId === undefined ? [] : [`${game} id ${roundId}`]),
  ...(number === undefined ? [] : [`${game} number ${number}`]),
];

const heldBy = new WeakMap<Outline, Held>();

/**
 * What may be written of a delivery about shared rounds. Of the public ones, only those stay that check a bet of the
 * player's: its own, the hash before it, the rounds just after it, and a later hash where its own was never seen.
 */
export function admittedShared(
  outline: Outline,
  head: BatchHead,
  items: readonly Observation[],
): Observation[] {
  const held = (heldBy.get(outline) ?? new Held()).catchUp(outline);
  heldBy.set(outline, held);
  const arrived = new SharedRounds();
  const parts = new Map<Observation, SharedRound>();
  const placed = new Set<string>();
  for (const [position, item] of items.entries()) {
    if (item.kind === 'shared-round') arrived.add({ ...momentOf(head, item), position, item });
    if (item.kind !== 'round' && item.kind !== 'unanswered') continue;
    placed.add(item.game);
    held.addBet({ game: item.game, ...item.inRound, time: item.at });
  }
  for (const round of arrived.all) for (const { item } of round.parts) parts.set(item, round);

  const known = (game: string, name: RoundName): SharedRound[] =>
    [arrived.find(game, name), held.rounds.find(game, name)].filter((round) => round !== undefined);
  const isBetIn = (game: string, name: RoundName): boolean =>
    [name, ...known(game, name)].some((one) => held.isBetIn(game, one));

  function followsBet(game: string, start: RoundName): boolean {
    let name = start;
    for (let steps = 1; steps <= RUN_OF_RESULTS; steps++) {
      const rounds = known(game, name);
      const [number] = [name, ...rounds].flatMap((one) => one.number ?? []);
      const [roundId] = rounds.flatMap((round) => told(round, 'after') ?? []);
      name = { roundId, number: number ? number - 1 : undefined };
      if (!isBetIn(game, name)) continue;
      return steps === 1 || known(game, name).every((round) => told(round, 'revealed') === undefined);
    }
    return false;
  }

  const wanted = new Set<SharedRound | undefined>();
  for (const round of arrived.all) {
    const isHeldBack = placed.has(round.game) && told(round, 'seenAt') !== undefined;
    const isOwn = isBetIn(round.game, round);
    // The rounds before it in a list show that the salt holds.
    let before = isOwn ? arrived.before(round) : undefined;
    for (let steps = 0; before && steps < RUN_OF_RESULTS; steps++, before = arrived.before(before))
      wanted.add(before);
    if (isOwn || isHeldBack || held.rounds.find(round.game, round) || followsBet(round.game, round))
      wanted.add(round);
  }
  for (const game of new Set([...arrived.all].map((round) => round.game))) {
    const lacksHash = (bet: Bet): boolean =>
      bet.game === game && known(game, bet).every((round) => told(round, 'revealed') === undefined);
    if (held.unchecked.some(lacksHash)) wanted.add(latestHashIn(arrived, game));
  }

  const isNews = (item: Public): boolean => {
    const stored = held.rounds.find(item.game, item)?.parts ?? [];
    const isTold = (field: (typeof FIELDS)[number]): boolean =>
      item[field] === undefined || stored.some((part) => part.item[field] === item[field]);
    return !FIELDS.every(isTold);
  };
  const isNewOffer = outline.offers.news();
  return items.filter((item) => {
    if (isOffer(item)) return isNewOffer(item);
    return item.kind !== 'shared-round' || (wanted.has(parts.get(item)) && isNews(item));
  });
}

/** The one with the highest number or, in a list without numbers, the one that no other comes after. */
function latestHashIn(arrived: SharedRounds, game: string): SharedRound | undefined {
  const hashed = [...arrived.all].filter(
    (round) => round.game === game && told(round, 'revealed') !== undefined,
  );
  const earlier = new Set(hashed.map((round) => arrived.before(round)));
  return hashed.filter((round) => !earlier.has(round)).sort((a, b) => (b.number ?? 0) - (a.number ?? 0))[0];
}
