import { isHashChainGame } from '../../core/games/catalogue.ts';
import { commitmentsOf } from '../../sites/rules.ts';
import { CRASH_FIELDS } from '../crash-rounds.ts';
import { type Field, fieldOf, plainName } from '../field-names.ts';
import { InputError, quote } from '../input-error.ts';
import { likelyFields } from '../likely-names.ts';
import { type ColumnMeanings, meaningGiven, meaningOfField } from '../meanings.ts';
import { gameIdOf } from '../names.ts';
import type { Supplied } from '../supplied.ts';
import { Cell } from './cell.ts';
import type { Header, Layout } from './header.ts';
import { isWinOrLoss } from './play.ts';
import type { Row } from './rows.ts';

const isResult = (field: Field) => meaningOfField(field) === 'result';

/** The filled cells of a column, in the first rows that are no note, total or header. */
export function valuesIn(sample: Row[], { names }: Header, index: number): string[] {
  return sample.flatMap(({ cells }) => {
    const { text } = new Cell(cells[index] ?? '');
    return text === undefined || text === names[index] || isNote(cells) ? [] : text;
  });
}

const TOTAL = /^\s*((grand |sub-?)?totals?|sum|average|summe|gesamt|итого):?\s*$/i;

export const isTotal = (cells: string[]): boolean => TOTAL.test(cells.find((cell) => cell.trim()) ?? '');

/** The line under the names of a Markdown table. */
export const isRule = (cells: string[]): boolean => cells.every((cell) => /^[\s:=-]*$/.test(cell));

const isNote = (cells: string[]) =>
  isTotal(cells) || isRule(cells) || cells.filter((cell) => cell.trim()).length === 1;

function claim(layout: Layout, field: Field, index: number): void {
  const { columns, names, line } = layout;
  const earlier = columns.get(field);
  if (earlier === undefined) columns.set(field, index);
  // "Date" beside "Time", or "Id" beside "Bet Id", changes no verdict. Two results or seeds would.
  else if (field === 'at') columns.set('clock', columns.get('clock') ?? index);
  else if (field === 'id') columns.set(field, plainName(names[index] ?? '') === 'betid' ? index : earlier);
  else {
    layout.clash ??= new InputError(
      `The columns ${quote(names[earlier] ?? '')} and ${quote(names[index] ?? '')} mean the same. Remove one, or mark it as unused.`,
      line,
    );
  }
}

/** Some sites call a bet's id its hash. That is new in every row, and no seed gives it. */
function holdsCommitments(hashes: string[], seeds: string[]): boolean {
  const committed = new Set([...new Set(seeds)].flatMap(commitmentsOf));
  return (
    seeds.length === 0 ||
    new Set(hashes).size < hashes.length ||
    hashes.some((hash) => committed.has(hash.toLowerCase()))
  );
}

function addLikely(layout: Layout, open: number[], sample: Row[], supplied: Supplied): void {
  const { columns, names } = layout;
  const valuesOf = (index = -1) => valuesIn(sample, layout, index);
  const isTaken = (field: Field) =>
    isResult(field)
      ? [...columns].some(([other, index]) => isResult(other) && !valuesOf(index).every(isWinOrLoss))
      : field === 'clientSeed' && supplied.clientSeed !== undefined;
  const added: Field[] = [];
  for (const index of open) {
    const fields = likelyFields(names[index] ?? '', valuesOf(index));
    const field = fields.find((candidate) => !columns.has(candidate) && !isTaken(candidate));
    if (!field) continue;
    columns.set(field, index);
    added.push(field);
  }
  const hash = columns.get('serverSeedHash') ?? -1;
  if (added.includes('serverSeedHash') && !/seed|server/i.test(names[hash] ?? '')) {
    const seeds = [...valuesOf(columns.get('serverSeed')), ...(supplied.serverSeeds ?? [])];
    if (!holdsCommitments(valuesOf(hash), seeds)) columns.delete('serverSeedHash');
  }
}

/** Crash has names of its own. Beside other games they may mean something else, so only the game number is taken. */
function addCrash(
  layout: Layout,
  assign: (fieldFor: (name: string, index: number) => Field | undefined) => void,
  sample: Row[],
  supplied: Supplied,
): void {
  const named = valuesIn(sample, layout, layout.columns.get('game') ?? -1);
  const isCrash = (named.length > 0 ? named : [supplied.game ?? '']).map((name) =>
    isHashChainGame(gameIdOf(name)),
  );
  const isNumber = (index: number) =>
    valuesIn(sample, layout, index).every((value) => /^[\d,]{1,11}$/.test(value));
  for (const [plain, field] of CRASH_FIELDS) {
    if (!isCrash.every(Boolean) && !(plain === 'gamenumber' || (plain === 'round' && isCrash.includes(true))))
      continue;
    assign((name, index) =>
      plainName(name) === plain && (field !== 'round' || isNumber(index)) && !layout.columns.has(field)
        ? field
        : undefined,
    );
  }
}

/**
 * Gives the columns their fields. The player's word comes first, then the dialect's, then the usual names, then likely
 * ones. None takes a meaning that an earlier one gave away.
 */
export function layoutOf(
  header: Header,
  sample: Row[],
  supplied: Supplied,
  ofDialect: ColumnMeanings = {},
): Layout {
  const layout: Layout = { ...header, columns: new Map() };
  let open = [...header.names.keys()];
  const assign = (fieldFor: (name: string, index: number) => Field | 'unused' | undefined) => {
    const taken = [...layout.columns.keys()].map(meaningOfField);
    open = open.filter((index) => {
      const field = fieldFor(header.names[index] ?? '', index);
      if (field && field !== 'unused' && !taken.includes(meaningOfField(field))) claim(layout, field, index);
      return field === undefined;
    });
  };
  assign((name, index) => meaningGiven(supplied.columns ?? {}, name, index));
  assign((name) => meaningGiven(ofDialect, name));
  assign(fieldOf);
  addCrash(layout, assign, sample, supplied);
  addLikely(layout, open, sample, supplied);
  return layout;
}
