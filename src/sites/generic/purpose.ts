import { type FlatJson, findLeaf, hasLeaf, type Leaf, numberIn } from '../toolkit/flat-json.ts';
import { GAMES } from '../toolkit/game-words.ts';
import type { ParsedExchange } from './exchange.ts';
import { gameNamedIn, hasSteps } from './game-names.ts';
import { idIn } from './ids.ts';
import { MINE_COUNT, mineCountIn, pickIn } from './mines.ts';
import { STAKE_FIELD, stakeIn } from './stakes.ts';

/** What an exchange is for, as far as its route and field names tell. Any that may tell of the pair is `seeds`. */
export type Purpose = 'private' | 'refused' | 'look-up' | 'bet' | 'step' | 'seeds';

const PRIVATE_ROUTE =
  /\b(log ?(in|on|out)|sign ?(in|up|out)|regist\w*|o?auth\w*|password|2fa|otp|kyc|deposits?|withdraw\w*|pay|payments?|billing|checkout|cashier|purchase|invoices?|transactions?|transfer|tip|top ?up|faucet|bonus|rain|promo|vault|chat)\b/;
/** Games and seeds are often served below these. */
const ACCOUNT_ROUTE = /.*\b(sessions?|tokens?|accounts?|profile|me|users?|settings|wallets?|balance)\b/;
const SECRET_FIELD =
  /\b(pass(word|wd|code|phrase)?|pwd?|pin|otp|totp|2fa|cvv|cvc|iban|card number|mnemonic|private key)\b/;
/** Some small sites name the player in this way with every bet. */
const IDENTITY_FIELD = /\b(e ?mail|phone|signature)\b/;
export const SEED_ROUTE = /\b(seeds?|fair|fairness|rotate|commit\w*|unhash\w*)\b/;
const LOOK_UP_ROUTE =
  /\b(verif\w*|check|calculat\w*|history|details?|recent|stats|leaderboard|simulate|config)\b/;
const BET_ROUTE = /\b(bet|play|roll|spin|flip|toss|drop|deal|start|wager)\b/;
const STEP_ROUTE =
  /\b(reveal|pick|open|click|tile|cell|step|move|guess|next|cash ?out|collect|finish|end|hit|stand|double|split|skip|insurance|surrender)\b/;

export const POLL_ROUTE = /\b(status|state|poll|tick|active|current|resume)\b/;
export const START_ROUTE = /\b(start|begin|create|new)\b/;

const RESULT = /^((dice )?roll|rolled|((dice|roll) )?result|outcome)$/;

const isAboutPlay = (route: string) =>
  [SEED_ROUTE, BET_ROUTE, GAMES, /\b(reveal|pick|cash ?out)\b/].some((words) => words.test(route));

const tellsOfPlay = ({ reply }: ParsedExchange): boolean =>
  findLeaf(reply, RESULT, numberIn) !== undefined ||
  findLeaf(reply, /^nonce$/, numberIn) !== undefined ||
  hasLeaf(reply, /seed|server hash|mine|multiplier|tile|\bgems?\b|^(is )?(win|won|safe)$/);

/** "Cash out" ends a round of mines, and also takes money off the site. */
function isWithdrawal({ route, request }: ParsedExchange): boolean {
  if (!/\bcash ?out\b/.test(route) || GAMES.test(route) || hasLeaf(request, /^(game|round|bet) id$/))
    return false;
  return (
    ACCOUNT_ROUTE.test(route) ||
    hasLeaf(request, IDENTITY_FIELD) ||
    hasLeaf(request, /amount|address|account/)
  );
}

function isPrivate(exchange: ParsedExchange): boolean {
  const { route, request, reply } = exchange;
  if (isWithdrawal(exchange) || (exchange.isServerAction && exchange.isWrite && !tellsOfPlay(exchange)))
    return true;
  if (PRIVATE_ROUTE.test(route) || hasLeaf(request, SECRET_FIELD)) return true;
  if (hasLeaf(reply, /^((access|refresh|auth) token|jwt|password)$/)) return true;
  const account = ACCOUNT_ROUTE.exec(route);
  if (account) return !isAboutPlay(route.slice(account[0].length));
  return hasLeaf(request, IDENTITY_FIELD) && !isAboutPlay(route);
}

function isRefused({ reply, route }: ParsedExchange): boolean {
  return (
    /\berror\b/.test(route) ||
    reply.leaves.some(
      ({ name, context, value }) =>
        (/^errors?$/.test(name) && !/^(|0|no|none|false)$/.test(String(value))) ||
        (context === 'error' && Boolean(value)) ||
        (name === 'status' && /^(error|fail\w*)$/i.test(String(value))),
    ) ||
    // Some sites say `success: false` of a bet that lost.
    (findLeaf(reply, /^(ok|success)$/, (value) => value) === false &&
      !hasLeaf(reply, /^(roll|result|outcome|nonce)$|mines/))
  );
}

/** Such as `{ code: 4001, msg: "Insufficient balance" }`: words for the player, and no sign that all went well. */
export function isBareNotice(reply: FlatJson): boolean {
  const isNotice = ({ name, value }: Leaf): boolean =>
    /^(message|msg|reason|detail|code|status)$/.test(name) ||
    (name === 'result' && /^[a-z]+$/i.test(String(value)));
  const isGoodNews = ({ value }: Leaf): boolean =>
    /^(0|200|true)$|\b(ok|success\w*|placed|accepted|updated|changed|saved|won|win|lost|lose|loss)\b/i.test(
      String(value),
    );
  return hasLeaf(reply, /^(message|msg)$/) && reply.leaves.every(isNotice) && !reply.leaves.some(isGoodNews);
}

export const hasStake = ({ request }: ParsedExchange): boolean => stakeIn(request) !== undefined;
const hasResult = ({ reply }: ParsedExchange) => findLeaf(reply, RESULT, numberIn) !== undefined;

/** Some small sites take a bet by GET, as in `/roll?amount=1&clientSeed=abc`. */
function purposeOfRead(exchange: ParsedExchange): Purpose {
  const { route, request, reply } = exchange;
  if (!hasResult(exchange)) return /\b(bets?|rolls?) (\w+ )?\w*\d\w*\b/.test(route) ? 'look-up' : 'seeds';
  const isStaked = hasStake(exchange) && (BET_ROUTE.test(route) || GAMES.test(route));
  const isSeeded = hasLeaf(request, /client seed/) && (BET_ROUTE.test(route) || !hasLeaf(request, /nonce/));
  if (isStaked || isSeeded) return 'bet';
  // A past bet, or another player's: its hash says nothing of the pair in use.
  return hasLeaf(reply, STAKE_FIELD) || hasLeaf(reply, /^payout$/) ? 'look-up' : 'seeds';
}

/** Without a stake or a result, `/dice/start` opens a table or asks for the hash of the bet to come. */
const opensTable = (exchange: ParsedExchange): boolean =>
  /\bstart\b/.test(exchange.route) &&
  mineCountIn(exchange) === undefined &&
  !hasSteps(gameNamedIn(exchange.route));

/** `/mines/play-round` with a tile and no stake is a step, whatever it is called and whoever began the round. */
function isStep(exchange: ParsedExchange): boolean {
  const { route, request } = exchange;
  if (/\bstart\b/.test(route)) return false;
  if (STEP_ROUTE.test(route)) return true;
  if (hasStake(exchange) || hasLeaf(request, MINE_COUNT) || START_ROUTE.test(route)) return false;
  const isMove = pickIn(request) !== undefined || (idIn(request) !== undefined && !POLL_ROUTE.test(route));
  return isMove && hasSteps(gameNamedIn(route));
}

function looksLikeBet(exchange: ParsedExchange): boolean {
  const { route, reply } = exchange;
  if (!hasStake(exchange) && !hasResult(exchange)) return BET_ROUTE.test(route) && !opensTable(exchange);
  if (BET_ROUTE.test(route) || GAMES.test(route)) return true;
  if (!hasStake(exchange)) return hasLeaf(reply, /^(roll|nonce)$/);
  return (
    hasResult(exchange) ||
    hasLeaf(reply, /^(nonce|payout|win|won|is win|profit|multiplier)$/) ||
    /\b(bets|games?|rounds?)\b/.test(route)
  );
}

function purposeOfWrite(exchange: ParsedExchange): Purpose {
  const { route, request } = exchange;
  if (SEED_ROUTE.test(route) && !hasStake(exchange) && !hasResult(exchange)) return 'seeds';
  // The server then bets by itself, and this answer is none of those bets.
  if (/\bauto ?(bet|play) (start|stop)\b/.test(route) && !hasResult(exchange)) return 'look-up';
  if (isStep(exchange)) return 'step';
  return findLeaf(request, MINE_COUNT, numberIn) !== undefined || looksLikeBet(exchange) ? 'bet' : 'seeds';
}

export function purposeOf(exchange: ParsedExchange): Purpose {
  if (isPrivate(exchange)) return 'private';
  if (isRefused(exchange)) return 'refused';
  // Only a calculator is sent a server seed.
  const sendsSeed = !hasStake(exchange) && hasLeaf(exchange.request, /^server seed$/);
  if (LOOK_UP_ROUTE.test(exchange.route) || sendsSeed) return 'look-up';
  return exchange.isWrite ? purposeOfWrite(exchange) : purposeOfRead(exchange);
}
