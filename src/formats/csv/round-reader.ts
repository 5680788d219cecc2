import memoizeOne from 'memoize-one';
import * as v from 'valibot';
import type { StatedRound } from '../../core/check-round.ts';
import { isCommonGame } from '../../core/games/catalogue.ts';
import type { SettingName } from '../../core/play.ts';
import type { GameRule } from '../../core/rules.ts';
import { type MethodChoice, MethodChoiceSchema } from '../../core/schemes/method-choice.ts';
import { rulesOfStated } from '../../core/stated-rules.ts';
import { SITE_RULES } from '../../sites/rules.ts';
import { type Field, fieldOf, plainName } from '../field-names.ts';
import { InputError } from '../input-error.ts';
import { gameIdOf, siteIdOf } from '../names.ts';
import { NoticeTally } from '../notice-tally.ts';
import { isProven } from '../proven.ts';
import { isSeedPlaceholder } from '../seed-text.ts';
import { type Supplied, seedFiller } from '../supplied.ts';
import { type DateOrder, dateOrderOf, isSwappable, timeOf } from '../time.ts';
import { CarriedSeeds } from './carried-seeds.ts';
import { Cells } from './cells.ts';
import { isTotal } from './columns.ts';
import { lostVerdict, mayBeMisread, refuseDamagedResult, refuseLoneNumber } from './doubts.ts';
import { RETYPE } from './exact-text.ts';
import { columnNamed, type Layout, SEED_FIELDS } from './header.ts';
import { MONEY_FIELDS, readMoney } from './money.ts';
import { learnMarks, type NumberStyle } from './numbers.ts';
import { hasDecimalResult, isParam, readOutcome, readParams, resultField } from './play.ts';
import { isFilled, type Row } from './rows.ts';
import type { Table } from './table.ts';

const HASH = /^([0-9a-f]{64}|[0-9a-f]{128})$/;
const LONGEST = { site: 300, game: 64, currency: 64, id: 128, serverSeed: 4096, clientSeed: 4096 };
const DECIMAL_FIELDS: Field[] = [...MONEY_FIELDS, 'target', 'lower', 'upper', 'edge'];

function hashOf(text: string): string | undefined {
  const hash = text.toLowerCase();
  return HASH.test(hash) ? hash : undefined;
}

function addLinkedSeeds(link: string | undefined, round: StatedRound): void {
  if (link === undefined) return;
  for (const [key, value] of new URLSearchParams(link.split('?')[1]?.replaceAll('&amp;', '&'))) {
    const field = fieldOf(key);
    if (field === 'nonce' && /^\d{1,15}$/.test(value)) round.nonce = Number(value);
    if (field === 'clientSeed' && value !== '') round.clientSeed ??= value;
    if (field === 'serverSeed' && !isSeedPlaceholder(value)) round.serverSeed ??= value;
  }
}

const MAX_METHODS = 1000;

function methodOf(cells: Cells, json: string): MethodChoice {
  const method = v.safeParse(v.pipe(v.string(), v.parseJson(), MethodChoiceSchema), json);
  if (method.success) return method.output;
  throw cells.fault('method', 'is not a method as the log writes it.');
}

function timeText(cells: Cells): string | undefined {
  const [date, clock] = [cells.text('at'), cells.text('clock')];
  return date && clock && date.includes(':') !== clock.includes(':') ? `${date} ${clock}` : date;
}

/** Turns the rows under one header into rounds. */
export class RoundReader {
  readonly tally = new NoticeTally();
  readonly #style: NumberStyle;
  readonly #cells: Cells;
  readonly #paramFields: SettingName[];
  readonly #verdictColumn: number;
  readonly #fillSeed: (round: StatedRound) => void;
  readonly #siteIdOf = memoizeOne(siteIdOf);
  readonly #gameIdOf = memoizeOne(gameIdOf);
  readonly #methods = new Map<string, MethodChoice>();
  readonly #isBlank = (field: Field) => this.#cells.isBlank(field);
  readonly #hashOf = memoizeOne(hashOf);
  private readonly header: Layout;
  private readonly supplied: Supplied;
  readonly #noNonce: string | undefined;
  readonly #isAmountLikely: boolean;
  /** In the log's own file, a blank seed is one that is not known. */
  readonly #carried: CarriedSeeds | undefined;
  #above: StatedRound | undefined;
  #dateOrder: DateOrder | undefined;

  constructor({ layout: header, dialect, sample }: Table, supplied: Supplied) {
    this.header = header;
    this.supplied = {
      ...supplied,
      site: dialect?.site ?? supplied.site,
      game: supplied.game ?? dialect?.game,
    };
    this.#noNonce = dialect?.noNonce;
    this.#isAmountLikely = fieldOf(header.names[header.columns.get('amount') ?? -1] ?? 'amount') !== 'amount';
    this.#carried = dialect?.isRecord ? undefined : new CarriedSeeds();
    this.#dateOrder = supplied.dateOrder;
    this.#style = { marks: new Set(), groupMarks: new Set(), delimiter: header.delimiter };
    this.#cells = new Cells(header, this.#style);
    this.#paramFields = [...header.columns.keys()].filter(isParam);
    this.#verdictColumn = columnNamed(header, 'Verdict');
    this.#fillSeed = seedFiller(supplied.serverSeeds, this.tally);
    for (const row of sample) this.#learnStyle(row);
  }

  /** Learns from a row whether the file writes decimal points or commas, and the day or the month first. */
  #learnStyle(row: Row): void {
    const cells = this.#cells;
    cells.moveTo(row);
    this.#dateOrder ??= dateOrderOf(timeText(cells) ?? '');
    const game = this.#gameIdOf(cells.text('game') ?? this.supplied.game ?? '');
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
    if (this.#isNote(cells)) {
      this.tally.add('skipped', row.line, () => 'The row holds no round, and was skipped.');
      return undefined;
    }
    if (this.#repeatsHeader(cells)) return undefined;

    const site = this.#name(cells, 'site', this.#siteIdOf);
    const game = this.#name(cells, 'game', this.#gameIdOf);
    const round: StatedRound = {
      line: row.line,
      site,
      game,
      params: {},
      outcome: undefined,
      nonce: cells.text('nonce') === this.#noNonce ? undefined : cells.whole('nonce'),
      serverSeedHash: this.#hash(cells),
      id: this.#label(cells, 'id'),
      at: this.#time(cells),
      currency: this.#label(cells, 'currency'),
    };
    this.#readMethod(cells, round);
    if (this.#verdictColumn >= 0 && mayBeMisread(row.cells[this.#verdictColumn], round))
      round.readByGuess = true;
    const rule = rulesOfStated(SITE_RULES, round)?.games[game];
    if (rule || isCommonGame(game)) this.#sparingFile(round, () => this.#readPlay(cells, round, rule));
    readMoney(cells, this.tally, round, this.#isAmountLikely);
    this.#readSeeds(cells, round);
    this.#sparingFile(round, () => {
      refuseDamagedResult(cells, round);
      refuseLoneNumber(cells, round);
    });
    this.#noteLostVerdict(row, round);
    this.#above = round;
    return round;
  }

  #time(cells: Cells): number | undefined {
    const text = timeText(cells);
    if (text === undefined) return undefined;
    const time = timeOf(text, this.#dateOrder) ?? timeOf(cells.text('at'), this.#dateOrder);
    if (time !== undefined) {
      this.#dateOrder ??= text[4] === '-' ? undefined : dateOrderOf(text);
      return time;
    }
    const lacks = !this.#dateOrder && isSwappable(text) ? 'dateOrder' : undefined;
    const problem = lacks ? 'may have the day or the month first' : 'is not a date that can be read';
    this.tally.add(
      problem,
      cells.row.line,
      () => cells.describe('at', `${problem}, and was left out.`),
      lacks,
    );
    return undefined;
  }

  #readMethod(cells: Cells, round: StatedRound): void {
    const json = cells.text('method');
    if (json === undefined || SITE_RULES[round.site]) return;
    if (this.#methods.size > MAX_METHODS) this.#methods.clear();
    round.method = this.#methods.get(json) ?? methodOf(cells, json);
    this.#methods.set(json, round.method);
    this.tally.add(
      'method',
      round.line,
      () => 'Its site is not a listed one, so the round was checked by the method that the file names.',
    );
  }

  #readPlay(cells: Cells, round: StatedRound, rule: GameRule | undefined): void {
    round.params = readParams(cells, round.game, this.#paramFields);
    round.outcome = readOutcome(cells, round.game, rule);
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
    if (resultField(cells, this.#gameIdOf(cells.text('game') ?? this.supplied.game ?? '')) !== undefined)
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
    // What is written on a pair's first row only, or in merged cells, holds for the rows below.
    const isBelow = () =>
      cells.isBlank(field) &&
      cells.text('serverSeed') === undefined &&
      cells.text('clientSeed') === undefined;
    const text =
      cells.exact(field)?.text ?? this.supplied[field] ?? (isBelow() ? this.#above?.[field] : undefined);
    if (text === undefined)
      throw new InputError(`The row does not say which ${field} it is from.`, cells.row.line, field);
    if (text.length > LONGEST[field]) throw cells.fault(field, 'is too long.');
    return idOf(text);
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

  #hash(cells: Cells): string | undefined {
    if (cells.text('serverSeedHash') === undefined) return undefined;
    const hash = this.#hashOf(cells.exact('serverSeedHash')?.text ?? '');
    if (hash) return hash;
    if (!isSeedPlaceholder(cells.raw('serverSeedHash')))
      throw cells.fault('serverSeedHash', `is not a hash of 64 or 128 hex digits. ${RETYPE}`);
    this.tally.add('hash', cells.row.line, () =>
      cells.describe('serverSeedHash', 'is not a whole hash, and was left out.'),
    );
    return undefined;
  }

  #readSeeds(cells: Cells, round: StatedRound): void {
    const seeds = [
      ['serverSeed', cells.text('serverSeed') === undefined ? undefined : cells.exact('serverSeed')],
      ['clientSeed', cells.exact('clientSeed')],
    ] as const;
    for (const [field, read] of seeds) {
      if (!read) continue;
      if (read.state === 'destroyed')
        throw cells.fault(field, `is a seed that a spreadsheet destroyed. ${RETYPE}`);
      if (read.text.length > LONGEST[field]) throw cells.fault(field, 'is too long for a seed.');
      round[field] = read.text;
    }
    addLinkedSeeds(cells.text('link'), round);
    this.#carried?.fill(round, this.#isBlank);
    round.clientSeed ??= this.supplied.clientSeed;
    const { columns } = this.header;
    if (round.clientSeed === undefined && !columns.has('clientSeed') && !columns.has('link')) {
      throw new InputError('The file has no column for the client seed.', this.header.line, 'clientSeed');
    }
    this.#fillSeed(round);

    for (const [field, read] of seeds) {
      if (read?.state === 'padded') this.#settlePadding(cells, round, field);
      if (read?.state === 'doubtful' && !isProven(round)) {
        throw cells.fault(
          field,
          `looks like a seed that a spreadsheet rewrote as a number. ${RETYPE} If it is exact, put an apostrophe before it.`,
        );
      }
    }
  }

  /** Spaces around a cell are mostly layout, but a seed may really end in one. */
  #settlePadding(cells: Cells, round: StatedRound, field: 'serverSeed' | 'clientSeed'): void {
    if (!isProven(round) && isProven({ ...round, [field]: cells.raw(field) }))
      round[field] = cells.raw(field);
    else
      this.tally.add('padded', cells.row.line, () =>
        cells.describe(field, 'was read without the spaces around it.'),
      );
  }
}
