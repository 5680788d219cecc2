// Claims and pay tables in replies of any shape. Each is found with the words that lead to it, and is tied to a game
// and its settings only when a bet is made: `payouts.low.8` of `/plinko/config` has `plinko config payouts low 8`.
import { wordsOf } from '../../core/key-words.ts';
import { MAX_PAYS, MAX_WHERE } from '../../core/offer.ts';
import { type FlatJson, flatten, type Leaf, numberIn } from '../toolkit/flat-json.ts';
import { isObject } from '../toolkit/json.ts';
import { each } from './turn.ts';

export type Stated = { words: string; where: string } & ({ percent: string } | { pays: number[] });

const CLAIM =
  /^(?:(?:game|theoretical) )?(?:(rtp|return to player)|(?:house )?edge)(?: (factor|percent(?:age)?|pct|bps))?$/;
const PAYS =
  /\b(multipliers|payouts|pay ?tables?|(multiplier|payout|prize) tables?|tables?|prizes|ladders?|segments|pays|coefficients|buckets)\b/;
const CHANCES = /weight|count|chance|probab/i;
const PAY = /^((payout )?multiplier|mult|payout|value)$/;
/** What a part of a reply says that it is about. */
const SUBJECT =
  /^(game( (name|type|slug|id))?|name|slug|id|risk( level)?|difficulty|mode|level|rows|pins|segments|picks|mines?( count)?)$/;
const NOT_ON_OFFER =
  /\b(promo\w*|bonus\w*|vip|boost\w*|chat|stats|statistics|history|live|recent|last|top|lobby|providers?|slots|rakeback|affiliates?|feed|leaderboard|max|min|user|wins)\b/;
const MAX_ENTRIES = 100;
const MAX_DEPTH = 3;

/**
 * From `rtp` as 99, 0.99 or 9900, `houseEdgeFactor` as 0.99, and `houseEdge` as 1, 0.01 or "1%". An edge of 0.5 may be
 * a percentage or a fraction, and one of 50 may be in hundredths, so neither gives a claim.
 */
export function percentIn({ name, value }: Pick<Leaf, 'name' | 'value'>): string | undefined {
  const [isClaim, isReturn, unit] = CLAIM.exec(name) ?? [];
  if (!isClaim) return undefined;
  const text = String(value);
  const figure = numberIn(text.replace(/ ?%$/, '')) ?? Number.NaN;
  const isPercent = text.endsWith('%') || unit?.startsWith('p');
  const times = unit === 'bps' || figure > 100 ? 0.01 : figure < 1 ? 100 : 1;
  const edge = isPercent
    ? figure
    : unit || figure < 0.1
      ? figure * times
      : figure >= 1 && figure < 10
        ? figure
        : 100;
  const percent = isReturn || unit === 'factor' ? figure * times : 100 - edge;
  return percent >= 80 && percent < 100 ? String(Number(percent.toFixed(4))) : undefined;
}

const payIn = (value: unknown): number | undefined => {
  const pay = numberIn(typeof value === 'string' ? value.replace(/[x×]$/i, '') : value);
  return pay !== undefined && pay >= 0 ? pay : undefined;
};

/** `[5.6, "2.1x"]`, or `[{ multiplier: 5.6, color: "red" }]`. Entries with chances of their own are no table of ours. */
function paysIn(list: unknown[]): number[] | undefined {
  const pays = each(list, (entry) => {
    if (!isObject(entry)) return payIn(entry);
    const keys = Object.keys(entry);
    const pay = keys.find((key) => PAY.test(wordsOf(key)));
    return pay && !CHANCES.test(keys.join()) ? payIn(entry[pay]) : undefined;
  });
  return pays && pays.length > 1 && pays.length <= MAX_PAYS ? pays : undefined;
}

const parentOf = ({ path }: Leaf): string => path.slice(0, path.lastIndexOf('.') + 1);

/** `{ 0: 0, 1: 3.96 }` is a list. */
function withKeyedLists(leaves: Leaf[]): Leaf[] {
  const lists = new Map<string, Leaf & { value: unknown[] }>();
  for (const leaf of leaves) {
    const path = parentOf(leaf);
    if (!/^\d{1,2}$/.test(leaf.name) || Array.isArray(leaf.value)) continue;
    const list = lists.get(path) ?? { path, name: '', context: leaf.context, value: [] };
    lists.set(path, list);
    list.value[Number(leaf.name)] = leaf.value;
  }
  // A ladder's steps are counted from 1, and keno's table may leave out the hits that pay nothing.
  return [
    ...leaves,
    ...[...lists.values()].map((list) => ({ ...list, value: Array.from(list.value, (pay) => pay ?? 0) })),
  ];
}

export const subjectWords = (leaves: Leaf[]): string =>
  wordsOf(
    leaves
      .flatMap(({ name, value }) =>
        SUBJECT.test(name) && typeof value !== 'object' ? String(value).slice(0, 40) : [],
      )
      .join(' '),
  );

/** `above` are the words that lead to `body`. */
export function statedIn({ leaves }: FlatJson, above: string, depth = 0): Stated[] {
  return withKeyedLists(leaves).flatMap((leaf): Stated[] => {
    const { path, name, context, value } = leaf;
    const percent = percentIn(leaf);
    if (!percent && !Array.isArray(value)) return [];
    const beside = leaves.filter((other) => path.startsWith(parentOf(other)));
    const words = `${above} ${context} ${name} ${subjectWords(beside)}`;
    // A game with a provider is another maker's, whatever it is called.
    if (NOT_ON_OFFER.test(words) || beside.some((other) => other.name.startsWith('provider'))) return [];
    const where = name.slice(0, MAX_WHERE);
    return percent ? [{ words, where, percent }] : statedInList(value as unknown[], words, where, depth);
  });
}

function statedInList(list: unknown[], words: string, where: string, depth: number): Stated[] {
  const pays = PAYS.test(words) && !CHANCES.test(where) ? paysIn(list) : undefined;
  if (pays) return [{ words, where, pays }];
  if (depth >= MAX_DEPTH || list.length > MAX_ENTRIES) return [];
  return list.flatMap((entry) =>
    isObject(entry) || Array.isArray(entry) ? statedIn(flatten(entry), words, depth + 1) : [],
  );
}
