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

/** Few enough that thousands of names share each stand-in. */
const STAND_INS = 36 ** 2;

function namelessKey(key: string): string {
  const isKept = /^([a-z]{0,2}|#\w\w)$/i.test(key) || (/^[a-z][a-z_]*$/i.test(key) && isKnown(wordsOf(key)));
  return isKept ? key : `#${(fingerprint(key) % STAND_INS).toString(36).padStart(2, '0')}`;
}

/** `data.annSmith.roll` gives something like `data.#k3.roll`, which gives itself. */
export const namelessPath = (path: string): string => path.split('.').map(namelessKey).join('.');

/** What the requests of a round held lies under this key, and among it the stake. */
export const SENT_KEY = 'rq';
export const STAKE_PATH = `${SENT_KEY}.bet`;
