import { madeOf, wordsOf } from '../core/key-words.ts';
import type { Field } from './field-names.ts';
import { remembered } from './remembered.ts';
import { isSeedPlaceholder } from './seed-text.ts';

/** A name that often means a field and can mean something else, as `Server` or `Bet Number` can. */
interface Likely {
  field: Field;
  /** The name matches this, and has no word outside `words`. So `Expected Roll` is not the casino's result. */
  core: RegExp;
  words: string;
  /** Whether the column's first values can be that field's. None is empty. */
  fits?(values: string[]): boolean;
}

const each = (pattern: RegExp) => (values: string[]) => values.every((value) => pattern.test(value));
const eachSeed = (pattern: RegExp) => (values: string[]) =>
  values.every((value) => pattern.test(value) || isSeedPlaceholder(value));

const countsRows = (values: string[]) =>
  values.length > 2 && values.slice(1).every((value, i) => Math.abs(Number(value) - Number(values[i])) === 1);

const LIKELY: Likely[] = [
  {
    field: 'serverSeedHash',
    core: /hash(?<!unhash)|sha ?256|commitment/,
    words: 'server seed hash hashed sha256 sha 256 commitment active current of the',
    fits: eachSeed(/^([\da-f]{64}){1,2}$/i),
  },
  {
    field: 'serverSeed',
    core: /(server|revealed|unhashed|secret) seed|seed (server|revealed|unhashed)/,
    words: 'server seed revealed unhashed plain plaintext text raw secret value',
  },
  { field: 'serverSeed', core: /server|secret/, words: 'server secret', fits: eachSeed(/^[\w+/=-]{16,}$/) },
  {
    field: 'clientSeed',
    core: /client|(player|user|my|your) seed/,
    words: 'client seed player user my your active current used value',
  },
  {
    field: 'nonce',
    core: /nonce|(bet|round) (number|no|nr|num|count|index)/,
    words: 'nonce bet round number no nr num count index value used',
    // A site's running number of all bets is longer.
    fits: each(/^(\d{1,7}|\d{1,3}[,. ]\d{3})([.,]0+)?$/),
  },
  {
    field: 'roll',
    core: /lucky|roll|result|outcome|ergebnis|(winning|drawn) number|crash point|mines? (position|location)/,
    words: `lucky roll rolled result results outcome number numbers value dice limbo game round final shown actual
      ergebnis resultado winning drawn casino site crash point mine mines position positions location locations`,
    fits: (values) => each(/^[[(]?\d[\d\s.,;|)\]]*[x×]?$/i)(values) && !countsRows(values),
  },
  // Without decimals, a bare `Number` may count the bets.
  {
    field: 'roll',
    core: /number|dice/,
    words: 'number dice',
    fits: (values) =>
      each(/^\d{1,3}([.,]\d\d?)?$/)(values) && values.some((value) => /[.,]0?[1-9]/.test(value)),
  },
  {
    field: 'mines',
    core: /mines?|bombs/,
    words: 'number no of count mine mines bombs',
    fits: each(/^\d\d?$/),
  },
  {
    field: 'rows',
    core: /rows|row count/,
    words: 'number no of count plinko row rows',
    fits: each(/^\d\d?$/),
  },
  { field: 'risk', core: /risk/, words: 'risk level', fits: each(/^(low|medium|high|classic)$/i) },
  {
    field: 'amount',
    core: /stake|wager|bet size/,
    words: 'stake wager wagered amount bet size',
    fits: each(/^[$€£]?[\d.,]+(e-\d+)?$/i),
  },
  {
    field: 'id',
    core: /(bet|round|game) (id|number|no|nr)/,
    words: 'bet round game id number no nr',
    fits: (values) => new Set(values).size === values.length,
  },
  {
    field: 'at',
    core: /date|time|created|placed/,
    words: 'date time datetime timestamp stamp created placed at bet utc',
  },
  { field: 'link', core: /link|url/, words: 'link url verification verify verifier', fits: each(/seed=/i) },
];

const TESTS = LIKELY.map((likely) => ({ ...likely, hasOnlyItsWords: madeOf(likely.words) }));

const likelyFor = remembered((name): Likely[] => {
  const words = wordsOf(name.replace('#', ' number '));
  return TESTS.filter(({ core, hasOnlyItsWords }) => hasOnlyItsWords(words) && core.test(words));
});

/** What a column or a key may hold, by its name alone. */
export const likelyField = (name: string): Field | undefined => likelyFor(name)[0]?.field;

/** What it may hold, by its name and its first values, the likeliest first. */
export const likelyFields = (name: string, values: string[]): Field[] =>
  likelyFor(name).flatMap(({ field, fits }) => (fits?.(values) === false ? [] : field));
