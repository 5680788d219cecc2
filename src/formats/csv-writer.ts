import memoizeOne from 'memoize-one';
import Papa from 'papaparse';
import type { AuditedRound } from '../core/audit/report.ts';
import { ruleOf } from '../core/checks/result.ts';
import { type Cost, costOfAudited } from '../core/cost.ts';
import { resultText } from '../core/games/catalogue.ts';
import { joined, joinedLists } from '../core/games/shapes/notation.ts';
import { minus } from '../core/money.ts';
import { type SettingName, SettingsSchema } from '../core/play.ts';
import type { SiteRules } from '../core/rules.ts';
import type { MethodChoice } from '../core/schemes/method-choice.ts';
import { rulesFor, SITE_RULES } from '../sites/rules.ts';
import { guardText } from './csv-guard.ts';
import { streamRounds } from './pick-rounds.ts';
import type { Disclosure } from './redaction/disclose.ts';
import { type OnProgress, withProgress } from './session-file.ts';

type Cell = string | number | boolean | undefined;
type Column = [
  name: string,
  cell: (round: AuditedRound, site: string, cost: Cost | undefined, method: Cell) => Cell,
];

/** Tells Excel that the file is UTF-8. */
const BYTE_ORDER_MARK = '\uFEFF';

const text = (value: string | undefined) => (value === undefined ? undefined : guardText(value));

/** Numbers stay as they are. Words may be a casino's. */
const values = (list: string | undefined) => (list && /^[\d .|]+$/.test(list) ? list : text(list));

function paramColumn(key: SettingName): Column {
  return [
    key.charAt(0).toUpperCase() + key.slice(1),
    ({ round }) => {
      const value = round.params[key];
      if (Array.isArray(value)) return values(joined(value));
      return typeof value === 'string' ? text(value) : value;
    },
  ];
}

const netOf = ({ round: { amount, payout } }: AuditedRound): Cell =>
  amount === undefined || payout === undefined ? undefined : minus(payout, amount);

function owedNote(cost: Cost | undefined): Cell {
  if (cost && cost.owed === undefined) return 'unknown';
  return cost?.isLeast && 'at least';
}

const SETTINGS = Object.keys(SettingsSchema.entries).filter((name) => name !== 'gameSeed') as SettingName[];
/** Later settings go at the end, so that no column moves. */
const FIRST_SETTINGS = SETTINGS.indexOf('end') + 1;
const METHOD_PLACE = SETTINGS.indexOf('secondUpper') + 1;

/** What a player looks for comes first. `Amount` repeats `Stake`, under the name that programs read. */
const COLUMNS: Column[] = [
  ['Time', ({ round }) => new Date(round.at).toISOString()],
  ['Site', (_, site) => site],
  ['Game', ({ round }) => text(round.game)],
  ['Stake', ({ round }) => round.amount],
  ['Payout', ({ round }) => round.payout],
  ['Net', netOf],
  ['Verdict', ({ verdict }) => verdict],
  ['Owed', (_, __, cost) => cost?.owed],
  ['Currency', ({ round }) => text(round.currency)],
  ['Owed Note', (_, __, cost) => owedNote(cost)],
  ['Bet ID', ({ round }) => text(round.id)],
  ['Server Seed', ({ serverSeed }) => text(serverSeed)],
  ['Server Seed Hash', ({ hash }) => text(hash)],
  ['Client Seed', ({ clientSeed }) => text(clientSeed)],
  ['Nonce', ({ nonce }) => nonce],
  ['Result', ({ round }) => values(resultText(round.game, round.outcome))],
  ['Amount', ({ round }) => round.amount],
  ['Multiplier', ({ round }) => round.multiplier],
  ...SETTINGS.slice(0, FIRST_SETTINGS).map(paramColumn),
  ['Safe', ({ round }) => joined(round.outcome?.safe)],
  ['Hit', ({ round }) => joined(round.outcome?.hit)],
  ['Hands', ({ round }) => joinedLists(round.outcome?.hands)],
  ['Steps', ({ round }) => joined(round.steps)],
  ...SETTINGS.slice(FIRST_SETTINGS, METHOD_PLACE).map(paramColumn),
  ['Method', (_, __, ___, method) => method],
  ...SETTINGS.slice(METHOD_PLACE).map(paramColumn),
  ['Game Number', ({ shared }) => shared?.number],
];

// A spreadsheet may split on these as well as on commas.
const quotes = (cell: Cell) => typeof cell === 'string' && /[;\t]/.test(cell);

const lines = (rows: Cell[][]) => `${Papa.unparse(rows, { quotes })}\r\n`;

export const csvHeader = (): string => BYTE_ORDER_MARK + lines([COLUMNS.map(([name]) => name)]);

/** A row is judged as it stands, so a result that we may have misread would accuse when the file is read back. */
function withoutDoubtedResult(rules: SiteRules | undefined, audited: AuditedRound): AuditedRound {
  const { round, verdict } = audited;
  const isDoubted = verdict === 'unchecked' && ruleOf(rules, round.game)?.guessedReading;
  return isDoubted ? { ...audited, round: { ...round, outcome: undefined } } : audited;
}

/** As much of a set-up site's method as it takes to deal this game again. */
function methodOfGame(method: MethodChoice | undefined, game: string): Cell {
  if (!method) return undefined;
  const { published, like, games, seeding } = method;
  return JSON.stringify({ published, like, seeding, games: games?.[game] && { [game]: games[game] } });
}

/** Firefox keeps the garbage of a longer piece of text until its next full collection. */
const ROWS_AT_ONCE = 20;

/** A row for each of a session's rounds that is wanted. */
export async function* csvRows(
  { file, result, withLostVerdict }: Disclosure,
  isWanted: (round: AuditedRound) => boolean,
  onProgress?: OnProgress,
) {
  const site = guardText(file.site);
  const rules = rulesFor(file.site, result.report.method);
  const methodText = memoizeOne((game: string) =>
    SITE_RULES[file.site] ? undefined : methodOfGame(result.report.method, game),
  );
  const rowOf = (audited: AuditedRound): Cell[] => {
    const round = withLostVerdict(withoutDoubtedResult(rules, audited));
    const cost = costOfAudited(rules, round);
    return COLUMNS.map(([, cell]) => cell(round, site, cost, methodText(round.round.game)));
  };
  for await (const rounds of streamRounds(
    result,
    new Uint32Array(result.table.states.length).map((_, index) => index),
    withProgress(file, onProgress).read(),
  )) {
    for (let from = 0; from < rounds.length; from += ROWS_AT_ONCE) {
      const wanted = rounds.slice(from, from + ROWS_AT_ONCE).filter(isWanted);
      if (wanted.length > 0) yield lines(wanted.map(rowOf));
    }
  }
}

/** One session, one round a row. */
export async function* writeCsv(disclosure: Disclosure, onProgress?: OnProgress) {
  const encoder = new TextEncoder();
  yield encoder.encode(csvHeader());
  for await (const rows of csvRows(disclosure, () => true, onProgress)) yield encoder.encode(rows);
}
