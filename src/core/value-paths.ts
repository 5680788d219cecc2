// A key of an unlisted site's reply may be a person's name, so only keys made of known words are written down.
// Stored rounds and saved methods hold these paths: a word added to a list would part old ones from new.
import { fingerprint } from './fingerprint.ts';
import { madeOf, wordsOf } from './key-words.ts';

const WRAPPERS = `data json result results response body payload bet round game play state outcome details info
  dice roll limbo mines casino place`;
const RESULTS = `result outcome roll rolled dice die face lucky number num value multiplier point points final
  raw random float drawn crash limbo mine mines bomb bombs board grid layout tiles cells positions locations`;

/** Whether these keys only wrap the bet, as `data.bet` does and `user.wallet` does not. */
export const isWrapper = madeOf(WRAPPERS);
export const isResultName = madeOf(RESULTS);
const isKnown = madeOf(`${WRAPPERS} ${RESULTS}`);

/**
 * Values that the adapter knows by their meaning, wherever they stood in the replies.
 * - `$result`: the number or the list that the reply calls its result, such as a slot or keno's draw
 * - `$path`, `$sides`: bounces and flips, with 1 for right and for heads
 * - `$safe`, `$traps`: for each row of a tower, those columns as bits, so 5 is columns 0 and 2
 * - `$cards`, or `$player` and `$dealer`: cards in the order shown
 * - `$size`: the rows, segments or columns that were stated
 * - `$level`: a fingerprint of the bet's settings, such as its risk
 * - `$mode`: the same of those that may make it another game, such as a die's sides
 * - `$table`: the same of what may change the deal a little: a multiplier's currency, or an American wheel
 * - `$cashedOut`: 1 if the round's last move was a cash-out, and was answered
 */
const NAMED = [
  '$result',
  '$path',
  '$sides',
  '$safe',
  '$traps',
  '$cards',
  '$player',
  '$dealer',
  '$size',
  '$level',
  '$mode',
  '$table',
  '$cashedOut',
] as const;
export type NamedPath = (typeof NAMED)[number];

export const isNamedPath = (path: string): path is NamedPath => NAMED.some((named) => named === path);

/** Few enough that thousands of names share each stand-in. */
const STAND_INS = 36 ** 2;

function namelessKey(key: string): string {
  const isKept = /^([a-z]{0,2}|#\w\w)$/i.test(key) || (/^[a-z][a-z_]*$/i.test(key) && isKnown(wordsOf(key)));
  return isKept ? key : `#${(fingerprint(key) % STAND_INS).toString(36).padStart(2, '0')}`;
}

/** `data.annSmith.roll` gives something like `data.#k3.roll`, which gives itself. */
export const namelessPath = (path: string): string =>
  isNamedPath(path) ? path : path.split('.').map(namelessKey).join('.');

/** What the requests of a round held lies under this key. */
export const SENT_KEY = 'rq';
export const isSentPath = (path: string): boolean => path.startsWith(`${SENT_KEY}.`);
