import { commitmentsOf } from '../../sites/rules.ts';
import { type Meaning, meaningOf, type Tense, tenseOf } from '../../sites/toolkit/labels/label-text.ts';
import { fromNamedValues } from './named-values.ts';
import type { TypedRound } from './typed-round.ts';

type Pair = Partial<Pick<TypedRound, 'serverSeed' | 'serverSeedHash' | 'clientSeed' | 'nonce'>>;

const HASH = /^([0-9a-f]{64}|[0-9a-f]{128})$/i;
const SEPARATED = /^([^:=\t：]{1,80}?)["']?\s*[:=\t：]\s*(.*)$/;
/** After a plain space, a word is a value only if it cannot be part of the label. */
const SPACED = /^(.{1,80}?)\s+(?!\(|sha-?\d)(\S{16,}|\S*\d\S*|(?<=client seed\s+)\S+)$/i;
/** "Total bets made with pair" is a count, not this bet's nonce. */
const NONCE = /nonce|нонс|ノンス|ナンス|随机数|隨機數/i;
const NEXT_LABEL = /([:=]\s*\S+?)[,;]?\s+(?=(?:server|client)[ _]?seed[^:=\n]{0,12}[:=]|nonce\s*[:=])/gi;
const AROUND_JSON_MEMBER = /[{,]\s*(?="\w+"\s*:)|(?<=["\d])\}+$/g;

const unquoted = (value: string) => value.replace(/^["'](.*)["'],?$/, '$1');

/** Each label with its value, whether that follows on the same line or on the next. */
function* labelledValues(text: string): Generator<[label: string, value: string]> {
  const lines = text
    .replace(NEXT_LABEL, '$1\n')
    .replace(AROUND_JSON_MEMBER, '\n')
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter((line) => line !== '' && !/^copy$/i.test(line));
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? '';
    const spaced = SPACED.exec(line);
    const [, label = line, value = ''] =
      SEPARATED.exec(line) ?? (spaced && meaningOf(spaced[1] ?? '') ? spaced : []);
    const next = lines[at + 1] ?? '';
    const nextIsLabel = meaningOf(SEPARATED.exec(next)?.[1] ?? next) !== undefined && /\s|^nonce/i.test(next);
    if (value !== '' || nextIsLabel) yield [label, unquoted(value)];
    else if (meaningOf(label)) yield [label, lines[++at] ?? ''];
    else yield [label, tenseOf(label) ? '' : next];
  }
}

function fieldOfLabel(
  label: string,
  { subject, revealed }: Meaning,
  value: string,
  tense?: Tense,
): keyof Pair | undefined {
  if (subject === 'counter') return NONCE.test(label) && /^\d[\d,. ]*$/.test(value) ? 'nonce' : undefined;
  if (subject === 'clientSeed') return subject;
  // A seed in use is never shown, whatever its label says, and prose may stand in for a hidden one.
  if (subject === 'hash' || (tense === 'active' && !revealed))
    return HASH.test(value) ? 'serverSeedHash' : undefined;
  return value.split(' ').length > 2 ? undefined : 'serverSeed';
}

/** The fields in the text of a fairness dialog. Of several seed pairs it takes the revealed one, never the next. */
export function fromDialog(text: string): Partial<TypedRound> {
  const pairs: Record<Tense | 'unnamed', Pair> = { previous: {}, active: {}, next: {}, unnamed: {} };
  const others: [string, string][] = [];
  let section: Tense | undefined;
  for (const [label, value] of labelledValues(text)) {
    const meaning = meaningOf(label.replaceAll('_', ' '));
    if (!meaning) {
      if (value === '' && label.length <= 40) section = tenseOf(label) ?? section;
      others.push([label, value]);
      continue;
    }
    const tense = meaning.tense ?? (meaning.revealed ? 'previous' : section);
    const field = value === '' ? undefined : fieldOfLabel(label, meaning, value, tense);
    if (field) pairs[tense ?? 'unnamed'][field] ??= value;
  }
  const { previous, active, unnamed } = pairs;
  const pair = previous.serverSeed
    ? { ...unnamed, serverSeedHash: undefined, ...previous }
    : { ...active, ...unnamed };
  if (pair.serverSeed) {
    // A dialog may show the new hash beside the old seed, so a hash of another pair counts only if it fits.
    const own = commitmentsOf(pair.serverSeed);
    const hashes = Object.values(pairs).flatMap(({ serverSeedHash }) => serverSeedHash ?? []);
    const stated = previous.serverSeed ? previous.serverSeedHash : unnamed.serverSeedHash;
    pair.serverSeedHash = hashes.find((hash) => own.includes(hash.toLowerCase())) ?? stated;
  }
  const found = Object.entries(pair).filter(([, value]) => value !== undefined);
  return found.length === 0 ? {} : { ...fromNamedValues(others), ...Object.fromEntries(found) };
}
