import Papa from 'papaparse';
import type { AuditedRound } from '../core/audit/report.ts';
import { type Outcome, type SettingName, SettingsSchema } from '../core/play.ts';
import { guardText } from './csv-guard.ts';
import { streamRounds } from './pick-rounds.ts';
import type { Disclosure } from './redaction/disclose.ts';
import { type OnProgress, withProgress } from './session-file.ts';

type Cell = string | number | boolean | undefined;
type Column = [name: string, cell: (round: AuditedRound) => Cell];

/** Tells Excel that the file is UTF-8. */
const BYTE_ORDER_MARK = '\uFEFF';

const text = (value: string | undefined) => (value === undefined ? undefined : guardText(value));
const list = (values: readonly (number | string)[] | undefined) => values?.join(' ');
const lists = (values: number[][] | undefined) => values?.map(list).join(' | ');

/** The part of an outcome that is its game's result. */
export function resultText(outcome: Outcome = {}): string | undefined {
  const { roll, result, path, slot, segment, pocket, mines, drawn, cards, rows } = outcome;
  const single = roll ?? result ?? path ?? slot ?? segment ?? pocket;
  return single?.toString() ?? list(mines ?? drawn ?? cards) ?? lists(rows);
}

function paramColumn(key: SettingName): Column {
  return [
    key.charAt(0).toUpperCase() + key.slice(1),
    ({ round }) => {
      const value = round.params[key];
      if (Array.isArray(value)) return list(value);
      return typeof value === 'string' ? text(value) : value;
    },
  ];
}

const COLUMNS: Column[] = [
  ['Game', ({ round }) => text(round.game)],
  ['Bet ID', ({ round }) => text(round.id)],
  ['Time', ({ round }) => new Date(round.at).toISOString()],
  ['Verdict', ({ verdict }) => verdict],
  ['Server Seed', ({ serverSeed }) => text(serverSeed)],
  ['Server Seed Hash', ({ hash }) => text(hash)],
  ['Client Seed', ({ clientSeed }) => text(clientSeed)],
  ['Nonce', ({ nonce }) => nonce],
  ['Result', ({ round }) => resultText(round.outcome)],
  ['Amount', ({ round }) => round.amount],
  ['Payout', ({ round }) => round.payout],
  ['Multiplier', ({ round }) => round.multiplier],
  ['Currency', ({ round }) => text(round.currency)],
  ...(Object.keys(SettingsSchema.entries) as SettingName[]).map(paramColumn),
  ['Safe', ({ round }) => list(round.outcome?.safe)],
  ['Hit', ({ round }) => list(round.outcome?.hit)],
  ['Hands', ({ round }) => lists(round.outcome?.hands)],
  ['Steps', ({ round }) => list(round.steps)],
];

// Where Excel expects semicolons or tabs, an unquoted one would start a new cell, and so a formula.
const quotes = (cell: Cell) => typeof cell === 'string' && /[;\t]/.test(cell);

/** One round a row. */
export async function* writeCsv({ file, result }: Disclosure, onProgress?: OnProgress) {
  const encoder = new TextEncoder();
  const lines = (rows: Cell[][]) => `${Papa.unparse(rows, { quotes })}\r\n`;
  yield encoder.encode(BYTE_ORDER_MARK + lines([['Site', ...COLUMNS.map(([name]) => name)]]));

  const site = guardText(file.site);
  for await (const rounds of streamRounds(
    result,
    new Uint32Array(result.table.states.length).map((_, index) => index),
    withProgress(file, onProgress).read(),
  )) {
    const rows = rounds.map((round) => [site, ...COLUMNS.map(([, cell]) => cell(round))]);
    if (rows.length > 0) yield encoder.encode(lines(rows));
  }
}
