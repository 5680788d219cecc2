import { find, type Leaf, type Message, names, numberIn, type Talk } from './message.ts';
import { MINE_COUNT, mineCountIn } from './mines.ts';

/** What an exchange is for, as far as its route and field names tell. */
export type Purpose = 'private' | 'refused' | 'look-up' | 'bet' | 'step' | 'seeds';

const PRIVATE_ROUTE =
  /\b(log ?(in|on|out)|sign ?(in|up|out)|regist\w*|o?auth\w*|password|2fa|otp|kyc|deposits?|withdraw\w*|pay|payments?|billing|checkout|cashier|purchase|invoices?|transactions?|transfer|tip|top ?up|faucet|bonus|vault|chat)\b/;
/** Games and seeds are often served below these. */
const ACCOUNT_ROUTE = /.*\b(sessions?|tokens?|accounts?|profile|me|users?|settings|wallets?|balance)\b/;
const SECRET_FIELD =
  /\b(pass(word|wd|code|phrase)?|pwd?|pin|otp|totp|2fa|cvv|cvc|iban|card number|mnemonic|private key)\b/;
/** Some small sites name the player in this way with every bet. */
const IDENTITY_FIELD = /\b(e ?mail|phone|signature)\b/;
const SEED_ROUTE = /\b(seeds?|fair|fairness|rotate|commit\w*)\b/;
const LOOK_UP_ROUTE =
  /\b(verif\w*|check|calculat\w*|history|details?|recent|stats|leaderboard|simulate|config)\b/;
const BET_ROUTE = /\b(bet|play|roll|spin|flip|toss|drop|deal|start|wager)\b/;
const STEP_ROUTE =
  /\b(reveal|pick|open|click|tile|cell|step|move|guess|next|cash ?out|collect|finish|end|hit|stand|double|split)\b/;

export const STAKE =
  /^(bet|stake|wager|amount)( (amount|size|value))?( (cents|minor|sats|lamports|wei|usd|coins|credits|chips))?$/;
export const GAMES =
  /\b(dice|limbo|mines|plinko|keno|wheel|roulette|blackjack|hilo|baccarat|tower|coinflip|slots|crash)\b/;

const RESULT = /^((dice )?roll|rolled|((dice|roll) )?result|outcome)$/;

const isAboutPlay = (route: string) =>
  [SEED_ROUTE, BET_ROUTE, GAMES, /\b(reveal|pick|cash ?out)\b/].some((words) => words.test(route));

const tellsOfPlay = ({ reply }: Talk): boolean =>
  find(reply, RESULT, numberIn) !== undefined ||
  find(reply, /^nonce$/, numberIn) !== undefined ||
  names(reply, /seed|server hash|mine|multiplier|tile|\bgems?\b|^(is )?(win|won|safe)$/);

/** "Cash out" ends a round of mines, and also takes money off the site. */
function isWithdrawal({ route, request }: Talk): boolean {
  if (!/\bcash ?out\b/.test(route) || GAMES.test(route) || names(request, /^(game|round|bet) id$/))
    return false;
  return (
    ACCOUNT_ROUTE.test(route) || names(request, IDENTITY_FIELD) || names(request, /amount|address|account/)
  );
}

function isPrivate(talk: Talk): boolean {
  const { route, request, reply } = talk;
  if (isWithdrawal(talk) || (talk.isBlind && talk.acts && !tellsOfPlay(talk))) return true;
  if (PRIVATE_ROUTE.test(route) || names(request, SECRET_FIELD)) return true;
  if (names(reply, /^((access|refresh|auth) token|jwt|password)$/)) return true;
  const account = ACCOUNT_ROUTE.exec(route);
  if (account) return !isAboutPlay(route.slice(account[0].length));
  return names(request, IDENTITY_FIELD) && !isAboutPlay(route);
}

function isRefused({ reply, route }: Talk): boolean {
  return (
    /\berror\b/.test(route) ||
    reply.leaves.some(
      ({ name, context, value }) =>
        (/^errors?$/.test(name) && !/^(|0|no|none|false)$/.test(String(value))) ||
        (context === 'error' && Boolean(value)) ||
        (name === 'status' && /^(error|fail\w*)$/i.test(String(value))),
    ) ||
    // Some sites say `success: false` of a bet that lost.
    (find(reply, /^(ok|success)$/, (value) => value) === false &&
      !names(reply, /^(roll|result|outcome|nonce)$|mines/))
  );
}

/** Such as `{ code: 4001, msg: "Insufficient balance" }`: words for the player, and no sign that all went well. */
export function isBareNotice(reply: Message): boolean {
  const isNotice = ({ name, value }: Leaf): boolean =>
    /^(message|msg|reason|detail|code|status)$/.test(name) ||
    (name === 'result' && /^[a-z]+$/i.test(String(value)));
  const isGoodNews = ({ value }: Leaf): boolean =>
    /^(0|200|true)$|\b(ok|success\w*|placed|accepted|updated|changed|saved|won|win|lost|lose|loss)\b/i.test(
      String(value),
    );
  return names(reply, /^(message|msg)$/) && reply.leaves.every(isNotice) && !reply.leaves.some(isGoodNews);
}

export function purposeOf(talk: Talk): Purpose {
  const { route, acts, request, reply } = talk;
  if (isPrivate(talk)) return 'private';
  if (isRefused(talk)) return 'refused';
  const hasStake = find(request, STAKE, numberIn) !== undefined;
  if (LOOK_UP_ROUTE.test(route) || (!hasStake && names(request, /^server seed$/))) return 'look-up';
  const hasResult = find(reply, RESULT, numberIn) !== undefined;
  if (!acts) {
    if (!hasResult) return 'seeds';
    const isOrdered = hasStake && (BET_ROUTE.test(route) || GAMES.test(route));
    if (isOrdered || (names(request, /client seed/) && (BET_ROUTE.test(route) || !names(request, /nonce/))))
      return 'bet';
    // A past bet, or another player's: its hash says nothing of the pair in use.
    return names(reply, STAKE) || names(reply, /^payout$/) ? 'look-up' : 'seeds';
  }
  if (SEED_ROUTE.test(route) && !hasStake && !hasResult) return 'seeds';
  if (STEP_ROUTE.test(route) && !/\bstart\b/.test(route)) return 'step';
  if (find(request, MINE_COUNT, numberIn) !== undefined) return 'bet';
  // Without a stake, "start" opens a table or asks for the hash of the bet to come.
  if (!hasStake && !hasResult && /\bstart\b/.test(route) && mineCountIn(talk) === undefined) {
    if (!GAMES.test(route) || /dice|limbo/.test(route)) return 'seeds';
  }
  const isGame =
    BET_ROUTE.test(route) || hasResult || names(reply, /^(nonce|payout|win|won|is win|profit|multiplier)$/);
  if (hasStake)
    return isGame || GAMES.test(route) || /\b(bets|games?|rounds?)\b/.test(route) ? 'bet' : 'seeds';
  return BET_ROUTE.test(route) || (hasResult && (GAMES.test(route) || names(reply, /^(roll|nonce)$/)))
    ? 'bet'
    : 'seeds';
}
