import { settingsOf } from '../../core/check-round.ts';
import { SITE_RULES } from '../../sites/rules.ts';
import { InputError } from '../input-error.ts';
import { parseRoundLine } from '../rounds-file.ts';
import { crashIn, crashRowsIn } from './crash.ts';
import { entriesOfHeading } from './heading.ts';
import { entriesOfJson } from './json.ts';
import type { Entry } from './labels.ts';
import { entriesOfText } from './lines.ts';
import { entriesOfLink, linksAndText } from './link.ts';
import { bareValue, withoutMarkup } from './markup.ts';
import { seedsIn } from './pair.ts';
import type { Pasted } from './pasted.ts';
import { termsIn } from './terms.ts';
import { asTyped, type TypedRound } from './typed-round.ts';

const MAX_PASTED_LENGTH = 20_000;

function fromRoundLine(text: string): Partial<TypedRound> | undefined {
  try {
    const round = parseRoundLine(text);
    if (!SITE_RULES[round.site]?.games[round.game]) return undefined;
    return Object.fromEntries(
      Object.entries(asTyped(round, settingsOf(round))).filter(([, value]) => value !== ''),
    );
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

const keyOf = ({ label, isHint }: Entry) => JSON.stringify([label, isHint]);

/** A seed or nonce that is given twice, and differs, shows several rounds. Each begins where a label comes again. */
function roundsIn(entries: Entry[]): Entry[][] {
  const seeds = entries.filter(({ label }) => label.kind === 'seed' && label.name !== 'count');
  const values = new Map(seeds.map((entry) => [keyOf(entry), entry.value]));
  if (seeds.every((entry) => values.get(keyOf(entry)) === entry.value)) return [entries];
  const rounds: Map<string, Entry>[] = [];
  for (const entry of entries) {
    if (rounds.at(-1)?.has(keyOf(entry)) ?? true) rounds.push(new Map());
    rounds.at(-1)?.set(keyOf(entry), entry);
  }
  return rounds.map((round) => [...round.values()]);
}

function fromEntries(entries: Entry[]): Pasted {
  const rounds = roundsIn(entries);
  const hasSeed = ({ label }: Entry) => label.name === 'serverSeed' || label.name === 'revealed';
  const round = rounds.findLast((each) => each.some(hasSeed)) ?? rounds[0] ?? [];
  const [seeds, terms] = [seedsIn(round), termsIn(round)];
  const remarks: Pasted['remarks'] = rounds.length > 1 ? ['several-rounds', ...seeds.remarks] : seeds.remarks;
  return { ...terms, fields: { ...terms.fields, ...seeds.fields }, remarks, crash: crashIn(round) };
}

/** Prose names no site, but "Stake crash" can mean nothing else. */
function crashNamedIn(text: string): Entry[] {
  const named = (text.match(/[\p{L}.]{1,20} (?:crash|slide)\b/giu) ?? []).map(entriesOfHeading);
  return named.find((entries) => entries.length === 2) ?? [];
}

function withCrashRow(read: Pasted, text: string): Pasted {
  const rows = crashRowsIn(text);
  if (rows.length === 0) return read;
  return { ...read, crash: rows.at(-1), remarks: rows.length > 1 ? ['several-rounds'] : [] };
}

/** The fields in a link, taken exactly as it is. */
export const readLink = (link: string): Pasted => fromEntries(entriesOfLink(link));

/** The fields in a fairness dialog's text, a post, a verify link, JSON or a line of a rounds file. */
export function readPasted(pasted: string): Pasted {
  const text = pasted.slice(0, MAX_PASTED_LENGTH).trim();
  const unfenced = text.replace(/^```\w*|```$/g, '').trim();
  const line = fromRoundLine(unfenced);
  if (line) return { fields: line, remarks: [] };
  const members = entriesOfJson(unfenced);
  if (members) return fromEntries(members);

  const plain = withoutMarkup(text).trim();
  const pieces = [...linksAndText(plain)];
  const entries = pieces.flatMap((piece) =>
    'link' in piece ? entriesOfLink(piece.link) : entriesOfText(piece.text),
  );
  const read = fromEntries([...entries, ...crashNamedIn(plain)]);
  if (pieces.length === 1) {
    if (entries.length === 0 && /^\S+$/.test(plain)) return { ...read, lone: bareValue(plain) };
    return entries.every(({ isHint }) => isHint) ? withCrashRow(read, plain) : read;
  }
  return entries.some(({ label }) => label.kind === 'seed' || label.name === 'roundHash')
    ? read
    : { ...read, remarks: ['link-without-seeds'] };
}
