import type { StatedRound } from '../../core/check-round.ts';
import { isCommonGame } from '../../core/games/catalogue.ts';
import type { SettingName } from '../../core/play.ts';
import type { GameRule } from '../../core/rules.ts';
import { rulesOfStated } from '../../core/stated-rules.ts';
import { SITE_RULES } from '../../sites/rules.ts';
import { hostNamed } from '../crash-rounds.ts';
import { type Field, fieldOf, plainName } from '../field-names.ts';
import { InputError } from '../input-error.ts';
import { gameIdOf, siteIdOf } from '../names.ts';
import { NoticeTally } from '../notice-tally.ts';
import type { Supplied } from '../supplied.ts';
import { type DateOrder, dateOrderOf, timeOf } from '../time.ts';
import { Cells } from './cells.ts';
import { isRule, isTotal } from './columns.ts';
import {
  lostVerdict,
  mayBeMisread,
  refuseDamagedResult,
  refuseLoneNumber,
  refuseMistyped,
  refuseTwoResults,
} from './doubts.ts';
import { columnNamed, type Layout, SEED_FIELDS } from './header.ts';
import { methodReader } from './method-column.ts';
import { MONEY_FIELDS, readMoney } from './money.ts';
import { learnMarks, type NumberStyle } from './numbers.ts';
import {
  hasDecimalResult,
  isParam,
  multiplierForResult,
  readOutcome,
  readParams,
  resultField,
} from './play.ts';
import { isFilled, type Row } from './rows.ts';
import { SeedReader } from './seed-reader.ts';
import type { Table } from './table.ts';
import { readTime, timeText } from './times.ts';

const LONGEST = { site: 300, game: 64, currency: 64, id: 128 };
const DECIMAL_FIELDS: Field[] = [...MONEY_FIELDS, 'target', 'lower', 'upper', 'edge'];

/** Turns the rows under one header into rounds. */
export class RoundReader {
  readonly tally = new NoticeTally();
  readonly #style: NumberStyle;
  readonly #cells: Cells;
  readonly #paramFields: SettingName[];
  readonly #verdictColumn: number;
  readonly #seeds: SeedReader;
  readonly #readMethod = methodReader();
  private readonly header: Layout;
  private readonly supplied: Supplied;
  readonly #isRecord: boolean;
  readonly #noNonce: string | undefined;
  readonly #isAmountLikely: boolean;
  #above: StatedRound | undefined;
  #dateOrder: DateOrder | undefined;

  constructor(table: Table, supplied: Supplied) {
    const { layout: header, dialect, sample } = table;
    this.header = header;
    this.supplied = {
      ...supplied,
      site: dialect?.site ?? supplied.site,
      game: supplied.game ?? dialect?.game,
    };
    this.#isRecord = dialect?.isRecord === true;
    this.#noNonce = dialect?.noNonce;
    this.#isAmountLikely = fieldOf(header.names[header.columns.get('amount') ?? -1] ?? 'amount') !== 'amount';
    this.#dateOrder = supplied.dateOrder;
    this.#style = { marks: new Set(), groupMarks: new Set(), delimiter: header.delimiter };
    this.#cells = new Cells(header, this.#style);
    this.#paramFields = [...header.columns.keys()].filter(isParam);
    this.#verdictColumn = columnNamed(header, 'Verdict');
    this.#seeds = new SeedReader(table, supplied, this.tally);
    for (const row of sample) this.#learnStyle(row);
  }

  /** Learns from a row whether the file writes decimal points or commas, and the day or the month first. */
  #learnStyle(row: Row): void {
    const cells = this.#cells;
    cells.moveTo(row);
    this.#dateOrder ??= dateOrderOf(timeText(cells) ?? '');
    const game = gameIdOf(cells.text('game') ?? this.supplied.game ?? '');
    const result = hasDecimalResult(game) ? resultField(cells, game) : undefined;
    for (const field of result ? [result, ...DECIMAL_FIELDS] : DECIMAL_FIELDS) {
      const text = cells.text(field);
      if (text !== undefined) learnMarks(text, this.#style);
    }
  }

  /** Undefined for a row that is no round: a total, a note or the header again. */
  read(row: Row): StatedRound | undefined {
    const cells = this.#cells;
    cells.moveTo(row);
    if (isRule(row.cells) || this.#repeatsHeader(cells)) return undefined;
    if (this.#isNote(cells)) {
      this.tally.add('skipped', row.line, () => 'The row holds no round, and was skipped.');
      return undefined;
    }

    const site = this.#name(cells, 'site', siteIdOf);
    const game = this.#name(cells, 'game', gameIdOf);
    const round: StatedRound = {
      line: row.line,
      site,
      game,
      params: {},
      outcome: undefined,
      serverSeed: undefined,
      clientSeed: undefined,
      nonce: cells.text('nonce') === this.#noNonce ? undefined : cells.whole('nonce'),
      serverSeedHash: this.#seeds.hash(cells),
      id: this.#label(cells, 'id'),
      at: readTime(cells, this.tally, this.#dateOrder),
      currency: this.#label(cells, 'currency'),
    };
    if (round.at === undefined && cells.text('at')) round.roughlyAt = timeOf(cells.text('at'), 'day-first');
    this.#readMethod(cells, this.tally, round);
    if (this.#verdictColumn >= 0 && mayBeMisread(row.cells[this.#verdictColumn], round))
      round.readByGuess = true;
    const rule = rulesOfStated(SITE_RULES, round)?.games[game];
    if (rule?.crash) this.#readCrash(cells, round);
    if (rule || isCommonGame(game)) this.#sparingFile(round, () => this.#readPlay(cells, round, rule));
    readMoney(cells, this.tally, round, this.#isAmountLikely);
    this.#seeds.read(cells, round);
    this.#sparingFile(round, () => {
      refuseDamagedResult(cells, round);
      if (!this.#isRecord) refuseMistyped(cells, round, rule);
      refuseLoneNumber(cells, round);
      refuseTwoResults(cells, round);
    });
    this.#noteLostVerdict(row, round);
    this.#above = round;
    return round;
  }

  #readCrash(cells: Cells, round: StatedRound): void {
    round.round = cells.whole('round');
    round.host = hostNamed(round, cells.text('site') ?? this.supplied.site ?? '');
  }

  #readPlay(cells: Cells, round: StatedRound, rule: GameRule | undefined): void {
    round.params = readParams(cells, round.game, this.#paramFields);
    const paid = multiplierForResult(cells, round.game);
    if (!paid) round.outcome = readOutcome(cells, round.game, rule);
    else {
      this.tally.add('multiplier', cells.row.line, () =>
        cells.describe(paid, 'is what the round paid, and not its result. The row is unchecked.'),
      );
    }
  }

  /** Sheets say "Win" or "2.00" for Stake's other Originals. That costs the row its check, and the file nothing. */
  #sparingFile(round: StatedRound, read: () => void): void {
    try {
      read();
    } catch (error) {
      if (!(error instanceof InputError) || isCommonGame(round.game)) throw error;
      round.outcome = undefined;
      this.tally.add(
        `result of ${round.game}`,
        this.#cells.row.line,
        () => `${error.reason} The row is unchecked.`,
      );
    }
  }

  #noteLostVerdict({ cells, line }: Row, round: StatedRound): void {
    const lost = this.#verdictColumn < 0 ? undefined : lostVerdict(cells[this.#verdictColumn], round);
    if (!lost) return;
    this.tally.add(
      lost,
      line,
      () =>
        `The row is marked "${lost}" for a reason that a CSV cannot show. Check its session's evidence file.`,
    );
  }

  #isNote(cells: Cells): boolean {
    const all = cells.row.cells;
    if (isTotal(all)) return true;
    if (resultField(cells, gameIdOf(cells.text('game') ?? this.supplied.game ?? '')) !== undefined)
      return false;
    if (all.filter(isFilled).length === 1) return true;
    return SEED_FIELDS.every((field) => cells.text(field) === undefined) && cells.text('game') === undefined;
  }

  #repeatsHeader({ row }: Cells): boolean {
    const first = row.cells[0]?.trim().replace('\uFEFF', '');
    return (
      first === this.header.names[0] &&
      [...this.header.columns].every(
        ([, column]) =>
          column === 0 || plainName(row.cells[column] ?? '') === plainName(this.header.names[column] ?? ''),
      )
    );
  }

  #name(cells: Cells, field: 'site' | 'game', idOf: (name: string) => string): string {
    const text = cells.exact(field)?.text ?? this.supplied[field] ?? this.#nameAbove(cells, field);
    if (text === undefined)
      throw new InputError(`The row does not say which ${field} it is from.`, cells.row.line, field);
    if (text.length > LONGEST[field]) throw cells.fault(field, 'is too long.');
    return idOf(text);
  }

  /** What is written on a pair's first row only, or in merged cells, holds for the rows below. */
  #nameAbove(cells: Cells, field: 'site' | 'game'): string | undefined {
    const isBelow =
      cells.isBlank(field) && cells.text('nonce') && !cells.text('serverSeed') && !cells.text('clientSeed');
    return isBelow ? this.#above?.[field] : undefined;
  }

  /** A damaged bet id would join unrelated bets, and nothing is recomputed from it, so it is left out. */
  #label(cells: Cells, field: 'id' | 'currency'): string | undefined {
    const read = cells.text(field) === undefined ? undefined : cells.exact(field);
    if (!read?.text) return undefined;
    if (read.state !== 'destroyed' && read.text.length <= LONGEST[field]) return read.text;
    this.tally.add(field, cells.row.line, () =>
      cells.describe(field, 'is damaged or too long, and was left out.'),
    );
    return undefined;
  }
}
