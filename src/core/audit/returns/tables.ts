// Which pay table each bet was offered.
import { TABLE_SETTINGS, type TableOffer } from '../../offer.ts';
import type { Bet } from '../../returns/bet.ts';
import { isTableGame, type PayTable } from '../../returns/offer.ts';
import type { GameReturn } from '../../returns/report.ts';
import { lengthOfTable } from '../../returns/table-games.ts';
import { sizeOfBet } from '../../returns/tables.ts';
import { ReturnTally } from '../../returns/tally.ts';
import type { SiteRules } from '../../rules.ts';
import { type Entry, entryAt, type OfferTimeline, type Track } from './timeline.ts';

const tableIn = (entry: Entry | undefined): TableOffer | undefined =>
  entry?.item.offer.type === 'table' ? entry.item.offer : undefined;

/** The tables for one game. It is asked about its bets in their order. */
export class GameTables {
  private readonly tracks: Track[];
  /** By the settings of a bet: its table, until the bet at which that may change. */
  private readonly held = new Map<string, { until: number; table: PayTable | undefined }>();
  /** For a table, seen `at`, that replaced one before the session's first bet on it: that one, and such a bet. */
  private readonly replaced: { at: number; before: PayTable; bet: Bet }[] = [];

  constructor(
    timeline: OfferTimeline,
    private readonly names: readonly [string, string],
  ) {
    this.tracks = timeline.tracks.filter(({ entries }) => names.includes(tableIn(entries[0])?.game ?? ''));
  }

  of(bet: Bet, place: number): PayTable | undefined {
    if (this.tracks.length === 0) return undefined;
    const { game, params } = bet;
    const size = isTableGame(game) ? sizeOfBet(game, bet) : undefined;
    const settings = `${params.risk ?? params.difficulty} ${size ?? params.mines} ${params.tiles}`;
    let held = this.held.get(settings);
    if (!held || place >= held.until) {
      held = this.find(bet, size, place, held === undefined);
      this.held.set(settings, held);
    }
    return held.table;
  }

  private find(bet: Bet, size: number | undefined, place: number, isFirst: boolean) {
    const { game, params } = bet;
    const level = params.risk ?? params.difficulty;
    const terms = { ...params, risk: level, difficulty: level, ...(game === 'plinko' && { rows: size }) };
    const length = isTableGame(game) ? lengthOfTable(game, size ?? 0) : undefined;
    const isFor = (table: TableOffer | undefined): boolean =>
      table !== undefined &&
      table.pays.length === (length ?? table.pays.length) &&
      TABLE_SETTINGS.every((name) => (table.params[name] ?? terms[name]) === terms[name]);
    const tracks = this.tracks.filter(({ entries }) => entries.some((entry) => isFor(tableIn(entry))));
    const changes = tracks.flatMap(({ entries }) =>
      entries.flatMap(({ from }) => (from > place ? from : [])),
    );
    const [found] = tracks
      .flatMap((track) => {
        const entry = entryAt(track, place);
        const offer = tableIn(entry);
        return entry && offer && isFor(offer) && offer.pays.some((pay) => pay !== null)
          ? { track, entry, offer }
          : [];
      })
      .sort((a, b) => Number(b.track.isOwn) - Number(a.track.isOwn) || b.entry.time - a.entry.time);
    const until = Math.min(...changes);
    if (!found) return { until, table: undefined };
    const { track, entry, offer } = found;
    const [{ source, entries }, { at }] = [track, entry.item];
    const before = isFirst && tableIn(entries[entries.indexOf(entry) - 1]);
    if (before) this.replaced.push({ at, before: { pays: before.pays, source }, bet: { game, params } });
    return { until, table: { pays: offer.pays, source, at } };
  }

  /** The tally sees a change between two bets. This notes one that came before the session's first. */
  noteChanges(returns: GameReturn[], rules: SiteRules | undefined): void {
    const tables = returns.find(({ game }) => game === this.names[0])?.tables ?? [];
    for (const { at, before, bet } of this.replaced) {
      const tally = new ReturnTally(rules);
      tally.add(bet, 0, 0, { table: before });
      const [old] = tally.report().returns[0]?.tables ?? [];
      const table = tables.find((one) => one.at === at && one.size === old?.size && one.risk === old.risk);
      if (!old || !table) continue;
      const { lowest, highest, isRange } = old;
      Object.assign(table, { changedAt: at, before: { lowest, highest, ...(isRange && { isRange }) } });
    }
  }
}
