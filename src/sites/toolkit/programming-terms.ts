import { madeOf, wordsOf } from '../../core/key-words.ts';

/** In the singular. None is a common first name or surname, so `max`, `mark` and `bill` are missing. */
const isKnown = madeOf(`
  a b c d e f g h i j k l m n o p q r s t u v w x y z v1 v2 v3 v4 sha256 sha512 hmac
  api app graphql gql trpc rpc rest ws socket io php json html aspx public private internal
  query mutation variable operation extension typename batch event action method command cmd op channel
  request response reply data body payload param meta info detail item list entry node edge page cursor
  limit offset total count index idx key id uuid iid identifier ref type kind name label title code status state
  message msg error success ok reason version config setting option mode flag value number num raw text
  get set fetch create created update updated delete add change changed new old next prev previous current last
  first initial final start started end ended finish finished open opened close closed active pending complete
  completed settled is has was can by at of to for from in on per my me all no auto manual enabled hidden
  time timestamp date expire duration user player account profile session token auth login logout
  wallet balance available currency coin asset amount fiat usd cent credit transaction deposit withdraw rate
  provably provable fair fairness verify verification seed server client pair hash hashed unhash unhashed nonce
  commit commitment reveal revealed rotate rotation reset randomize salt secret digest counter random float
  casino game original play played round bet betting wager stake place history recent live feed stat
  result outcome win won lose loss lost payout profit prize multiplier odd chance probability house rtp
  cash out cashout collect target condition direction over under above below high low higher lower upper range
  dice roll rolled limbo mine minesweeper bomb gem safe hit bust tile cell field board grid layout position
  location row col column width height size pick picked select selected step move level difficulty risk
  plinko path slot bucket keno drawn draw wheel segment spin roulette pocket color parity chip
  blackjack baccarat hilo card rank suit hand dealer banker tie deal stand double split insurance guess skip
  tower dragon egg crash point flip coinflip side`);

const singular = (word: string) => (isKnown(word) ? word : word.replace(/ies$/, 'y').replace(/s$/, ''));

/** Whether a key or a part of an address is made only of words that programmers use. */
export function isProgrammingTerm(text: string): boolean {
  if (!/^[\w.,-]{1,64}$/.test(text)) return false;
  const words = wordsOf(text).split(' ');
  // `a.n.n` spells a name.
  return words.filter(({ length }) => length === 1).length < 2 && isKnown(words.map(singular).join(' '));
}

const PEOPLE = /\b(users|players|profiles|accounts|by (user|player|account|name))$/;
/** In an address, the singular comes before a name too. */
const PERSON = /^(user|player|profile|account|u)$/;

/** What lies directly below such a key is named after people, even if a name is `dice_player`. */
export const namesPeople = (key: string): boolean => PEOPLE.test(wordsOf(key));

/** Whether a part of an address is surely nobody's name, given the part before it. */
export function isImpersonal(part: string, before = ''): boolean {
  const followsPerson = (PERSON.test(wordsOf(before)) || namesPeople(before)) && part !== 'transactions';
  return !part || (isProgrammingTerm(part) && !followsPerson);
}
