// What an unlisted site's exchange says of a game's result and settings, under the keys of `NamedPath`. None of it is
// believed until it has fitted the seeds round after round.
import { fingerprint } from '../../core/fingerprint.ts';
import { gamesRecordedAs, MAX_LIST, type ResultGame, type Values } from '../../core/result-fields.ts';
import { type Leaf, numberIn, wholeIn } from '../toolkit/flat-json.ts';
import { isObject } from '../toolkit/json.ts';
import { cardValues } from './card-values.ts';
import type { ParsedExchange } from './exchange.ts';
import { CASH_OUT } from './mines.ts';
import { currencyIn } from './terms.ts';
import { towerValues } from './tower-values.ts';
import { each, type Named, type Turn, upTo } from './turn.ts';

const ABOUT_OTHERS =
  /\b(user|account|profile|wallet|balances?|stats|config|limits?)\b|\b(last|previous|recent)\b(?! card)/;
const SETTING = /^(risk|difficulty|mode|level|variant|preset|wheel|board)( (level|type|mode|id|index))?$/;
const MODE =
  /^((game|dice|wheel|roulette|keno) )?(mode|variant|sides|faces|decks)$|^(game|dice|wheel|roulette) type$/;
/** What a `mode` may hold that changes nothing in the deal. */
const WAY_TO_BET = /over|under|above|below|hi|lo|auto|manual/i;
const AMERICAN = /american|double.?zero/i;
const SIZE =
  /^((num|number of|total) )?(rows?|lines|pins|segments?|sectors|slices|columns|cols|size)( count)?$/;
const TOWER_SIZE = /^((num|total) )?(tiles|columns|cols|width|bombs?|mines?|traps?|safe)( (count|per row))?$/;

/** The names of a result, the surest first. */
const RESULTS: Partial<Record<ResultGame, RegExp[]>> = {
  keno: [/^(drawn?|winning|result|lucky)( (numbers|tiles|balls|result))?$/, /^(outcome|results|balls)$/],
  plinko: [
    /^((final|landing|landed|result) )?(slot|bucket|bin)( (index|idx|id|number))?$/,
    /^(final|landing|result|multiplier) (position|index)$/,
  ],
  wheel: [
    /^((winning|result|landed) )?(segment|sector|slice|slot)( (index|idx|id|number))?$/,
    /^((winning|result) )?(index|position)$/,
  ],
  roulette: [/^(winning|result|landed|spin) (number|pocket)$|^pocket$/, /^(roll|result|outcome|number)$/],
  'solo-crash': [/^(crash|crashed|bust|busted)( (point|at|multiplier|value))?$/, /^(roll|result|outcome)$/],
};

/** The first value that `read` accepts, by the order of the names and then of the leaves. */
function firstNamed<T>(
  leaves: Leaf[],
  names: RegExp[],
  read: (value: unknown) => T | undefined,
): T | undefined {
  const values = names.flatMap((name) =>
    leaves.filter((leaf) => name.test(leaf.name)).map(({ value }) => read(value)),
  );
  return values.find((value) => value !== undefined);
}

function resultIn(game: ResultGame, value: unknown): number | number[] | undefined {
  if (game === 'keno') return each(value, (entry) => upTo(MAX_LIST, wholeIn(entry)));
  if (game === 'solo-crash') return Number(value) > 0 ? upTo(1e8, numberIn(value)) : undefined;
  return game === 'roulette' && (value === '00' || value === -1) ? 37 : upTo(255, wholeIn(value));
}

function bounceIn(entry: unknown): number | undefined {
  const word = String(isObject(entry) ? (entry.direction ?? entry.dir ?? entry.decision) : entry);
  return /^(r|right|1|true)$/i.test(word) ? 1 : /^(l|left|0|-1|false)$/i.test(word) ? 0 : undefined;
}

/** From `LRRL`, `["left", "right"]`, `[0, 1, 1]`, `[-1, 1]`, or the places passed, as in `[0, 1, 1, 2]`. */
function pathIn(value: unknown): number[] | undefined {
  const entries =
    typeof value === 'string' && value.length <= MAX_LIST
      ? value.split(/[, ]|(?<=[lr01])(?=[lr01])/i)
      : value;
  const places = each(entries, numberIn);
  const steps = places?.slice(1).map((place, row) => place - (places[row] ?? 0));
  const isPlaces = places?.some((place) => Math.abs(place) > 1);
  const path = each(isPlaces ? steps : entries, bounceIn);
  return path && path.length >= 5 && path.length <= 64 ? path : undefined;
}

const sideIn = (value: unknown): number | undefined =>
  /^(heads?|h)$/i.test(String(value)) ? 1 : /^(tails?|t)$/i.test(String(value)) ? 0 : undefined;

/** A step adds its flip to those before. A side under a name that the request used is the player's own. */
function sidesIn({ request, reply, earlier, isCashOut }: Turn): Named {
  const own = reply.filter(
    ({ name }) =>
      !/\b(choice|chosen|guess\w*|pick\w*|predict\w*|selected|bet|call|player|user|history|last|recent|previous)\b/.test(
        name,
      ),
  );
  const fresh = own.filter(
    ({ name }) => !request.some((sent) => sent.name === name && sideIn(sent.value) !== undefined),
  );
  const list = firstNamed(fresh, [/./], (value) => each(value, sideIn));
  const side = isCashOut ? undefined : firstNamed(fresh, [/result|outcome|landed/, /./], sideIn);
  const before = Array.isArray(earlier?.$sides) ? earlier.$sides : [];
  return { $sides: list ?? (side === undefined ? undefined : [...before, side].slice(0, MAX_LIST)) };
}

function fingerprintOf(settings: Leaf[]): number | undefined {
  const texts = settings.map(({ name, value }) => `${name}=${value}`.toLowerCase());
  return texts.length > 0 ? fingerprint(texts.sort().join()) % 100_000 : undefined;
}

/** The size is the request's, or else the reply's. The level is the request's alone, so no reply can leave a known one. */
function settingsIn(game: ResultGame, { request, reply, earlier }: Turn): Named {
  if (earlier) return {};
  const isSetting = ({ name }: Leaf) =>
    SETTING.test(name) || SIZE.test(name) || (game === 'tower' && TOWER_SIZE.test(name));
  const sizeIn = (value: unknown) => upTo(256, Array.isArray(value) ? value.length : wholeIn(value));
  const plural = (leaves: Leaf[]) => leaves.filter(({ name }) => !/^(row|segment)$/.test(name));
  return {
    $level: fingerprintOf(request.filter(isSetting)),
    $size: game === 'tower' ? undefined : firstNamed(plural([...request, ...reply]), [SIZE], sizeIn),
  };
}

function modeIn({ request, earlier }: Turn): number | undefined {
  const modes = request.filter(({ name, value }) => MODE.test(name) && !WAY_TO_BET.test(String(value)));
  return earlier ? undefined : fingerprintOf(modes);
}

/** From the request alone, like the level. */
function tableIn(
  [game, another]: readonly ResultGame[],
  { route, request }: ParsedExchange,
): number | undefined {
  if (another) return undefined;
  if (game === 'roulette') {
    const words = request.leaves.map(({ name, value }) => (value === true ? name : String(value)));
    return [route, ...words].some((word) => AMERICAN.test(word)) ? 1 : undefined;
  }
  const currency = game === 'limbo' || game === 'solo-crash' ? currencyIn(game, request) : undefined;
  return currency === undefined ? undefined : fingerprint(currency) % 100_000;
}

function namedIn(game: ResultGame, turn: Turn, isOnlyGame: boolean): Named {
  const { request, reply } = turn;
  const own = reply.filter(({ name }) => !request.some((sent) => sent.name === name));
  const $result = isOnlyGame
    ? firstNamed(own, RESULTS[game] ?? [], (value) => resultIn(game, value))
    : undefined;
  switch (game) {
    case 'plinko':
      return {
        $result,
        $path: firstNamed(reply, [/path|direction|bounce|moves|steps|drop|decision|result/], pathIn),
        ...settingsIn(game, turn),
      };
    case 'wheel':
      return { $result, ...settingsIn(game, turn) };
    case 'tower':
      return { ...towerValues(turn), ...settingsIn(game, turn) };
    case 'flip':
      return sidesIn(turn);
    case 'hilo':
    case 'video-poker':
    case 'blackjack':
    case 'baccarat':
      return cardValues(game, turn);
    default:
      return { $result };
  }
}

/** `earlier` is what was kept of the round so far, and is undefined for the exchange that placed it. */
export function gameValuesOf(
  recordedAs: string,
  exchange: ParsedExchange,
  earlier: Values | undefined,
): Values {
  const games = gamesRecordedAs(recordedAs);
  const turn: Turn = {
    request: exchange.request.leaves,
    reply: exchange.reply.leaves.filter(({ context }) => !ABOUT_OTHERS.test(context)),
    earlier,
    isCashOut: CASH_OUT.test(exchange.route),
  };
  const named: Named[] = [
    ...games.map((game) => namedIn(game, turn, games.length === 1)),
    { $mode: modeIn(turn), $table: earlier ? undefined : tableIn(games, exchange) },
  ];
  const entries = named.flatMap((values) => Object.entries(values));
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
