import memoizeOne from 'memoize-one';
import type { StatedRound } from '../../core/check-round.ts';
import { isHashChainGame } from '../../core/games/catalogue.ts';
import { fieldOf } from '../field-names.ts';
import { InputError } from '../input-error.ts';
import type { NoticeTally } from '../notice-tally.ts';
import { isProven } from '../proven.ts';
import { isSeedPlaceholder } from '../seed-text.ts';
import { type Supplied, seedFiller } from '../supplied.ts';
import { CarriedSeeds } from './carried-seeds.ts';
import type { Cells } from './cells.ts';
import { RETYPE } from './exact-text.ts';
import type { Layout } from './header.ts';
import type { Table } from './table.ts';

const HASH = /^([0-9a-f]{64}|[0-9a-f]{128})$/;
const NO_CLIENT_SEED = /^\s*([-–—?]+|[•●*]{3,}|#?n\/a|unknown|hidden)\s*$/i;
const LONGEST_SEED = 4096;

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

/** Reads the seeds of a table's rows, from their own cells, a link, the rows above or the player. */
export class SeedReader {
  private readonly header: Layout;
  private readonly clientSeed: string | undefined;
  private readonly pricesSuffice: boolean | undefined;
  readonly #hashOf = memoizeOne(hashOf);
  readonly #fillSeed: (round: StatedRound) => void;
  /** In the log's own file, a blank seed is one that is not known. */
  readonly #carried: CarriedSeeds | undefined;
  readonly #chosen = new Set<string>();

  constructor(
    { layout, dialect }: Table,
    supplied: Supplied,
    private readonly tally: NoticeTally,
  ) {
    this.header = layout;
    this.clientSeed = supplied.clientSeed;
    this.pricesSuffice = supplied.pricesSuffice;
    this.#fillSeed = seedFiller(supplied.serverSeeds, tally);
    this.#carried = dialect?.isRecord ? undefined : new CarriedSeeds();
  }

  hash(cells: Cells): string | undefined {
    if (cells.text('serverSeedHash') === undefined || cells.isBlank('serverSeedHash')) return undefined;
    const hash = this.#hashOf(cells.exact('serverSeedHash')?.text ?? '');
    if (hash) return hash;
    if (!isSeedPlaceholder(cells.raw('serverSeedHash')))
      throw cells.fault('serverSeedHash', `is not a hash of 64 or 128 hex digits. ${RETYPE}`);
    this.tally.add('hash', cells.row.line, () =>
      cells.describe('serverSeedHash', 'is not a whole hash, and was left out.'),
    );
    return undefined;
  }

  read(cells: Cells, round: StatedRound): void {
    const seeds = [
      ['serverSeed', cells.text('serverSeed') === undefined ? undefined : cells.exact('serverSeed')],
      ['clientSeed', cells.exact('clientSeed')],
    ] as const;
    for (const [field, read] of seeds) {
      if (!read) continue;
      if (read.state === 'destroyed')
        throw cells.fault(field, `is a seed that a spreadsheet destroyed. ${RETYPE}`);
      if (read.text.length > LONGEST_SEED) throw cells.fault(field, 'is too long for a seed.');
      round[field] = read.text;
    }
    if (this.#carried) this.#dropMarks(cells, round);
    addLinkedSeeds(cells.text('link'), round);
    // Each round of crash has its own hash, and no client seed.
    const isCrash = isHashChainGame(round.game);
    if (!isCrash) this.#carried?.fill(round, cells);
    if (cells.isBlank('link') && !this.header.columns.has('serverSeed')) round.isSeedAwaited = true;
    if (round.clientSeed === undefined && this.clientSeed !== undefined) {
      round.clientSeed = this.clientSeed;
      round.typed = 'clientSeed';
    }
    const { columns } = this.header;
    if (
      round.clientSeed === undefined &&
      !isCrash &&
      !columns.has('clientSeed') &&
      !columns.has('link') &&
      !this.pricesSuffice
    ) {
      throw new InputError('The file has no column for the client seed.', this.header.line, 'clientSeed');
    }
    this.#fillSeed(round);

    for (const [field, read] of seeds) {
      if (read?.state === 'padded' && round[field] === read.text) this.#settlePadding(cells, round, field);
      if (read?.state === 'doubtful' && !isProven(round)) {
        throw cells.fault(
          field,
          `looks like a seed that a spreadsheet rewrote as a number. ${RETYPE} If it is exact, put an apostrophe before it.`,
        );
      }
    }
  }

  /** A ditto mark, `-` or `unknown` is no seed. A player may choose one, though, and it then gives a result. */
  #dropMarks(cells: Cells, round: StatedRound): void {
    if (cells.isBlank('serverSeed')) round.serverSeed = undefined;
    const { clientSeed } = round;
    if (clientSeed === undefined || this.#chosen.has(clientSeed)) return;
    if (!cells.isBlank('clientSeed') && !NO_CLIENT_SEED.test(cells.raw('clientSeed'))) return;
    const filled = { ...round };
    this.#fillSeed(filled);
    if (isProven(filled)) this.#chosen.add(clientSeed);
    else round.clientSeed = undefined;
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
