import { GAMES } from '../games/catalogue.ts';
import { usesPlaceholder } from './digest.ts';
import type { Draw, DrawOf, MethodSpec } from './spec.ts';
import { EXACT_DIGITS, spanOf } from './stream.ts';

/** Whether a draw may pass over numbers until it gets one that will do. */
const mayRetry = (draw: Draw): boolean => draw.kind === 'sample' && draw.by === 'skip-repeats';

/** The fewest different values that one read must be able to give. */
function leastSpan(game: string, draw: Draw): number {
  if (draw.kind === 'roll') return Math.max(256, draw.range);
  if (draw.kind === 'sample' && draw.decks) return 16 ** 4;
  return draw.kind === 'each' && !draw.bits && (game === 'plinko' || game === 'flip') ? 16 : 256;
}

function isWorkableSample(
  game: string,
  { by, order, once, first, deck, decks, byRow }: DrawOf<'sample'>,
): boolean {
  // Only a tower's row has few enough sets to list.
  if (by !== 'rotate-sort') return !order && !once && (by !== 'combination' || game === 'tower');
  // All rows of a tower, and all cards of a deck shuffled anew, would be sorted by the same key.
  if (game === 'tower' || byRow || decks) return false;
  return !order || (!deck && order.toSorted((a, b) => a - b).every((item, place) => item === first + place));
}

/** Whether the parts make a method for this game: one that uses the server seed and always comes to an end. */
export function isWorkable(game: string, { digest, numbers, draw }: MethodSpec): boolean {
  if (!GAMES.get(game)?.draws.includes(draw.kind) || !usesPlaceholder(digest, '{server}')) return false;
  if (digest.hexKey && digest.key !== '{server}') return false;
  if (numbers.modulus && (numbers.digits !== 8 || numbers.reduce !== 'scale' || numbers.overMax))
    return false;
  if (digest.suffix !== undefined && (draw.kind === 'sliding-roll' || numbers.wraps)) return false;
  if (numbers.rejectFrom !== undefined && numbers.digits !== 5) return false;
  if (numbers.digits > EXACT_DIGITS && numbers.reduce === 'unbiased') return false;
  if (numbers.digits > { sha1: 40, sha256: 64, sha512: 128 }[digest.hash]) return false;
  if (numbers.reduce === 'scale-nearest' && draw.kind !== 'roll') return false;
  const usesFloats =
    draw.kind === 'roll'
      ? draw.unrounded
      : draw.kind === 'sample' && (draw.by === 'sort' || draw.by === 'swap-by-one');
  if (usesFloats && (numbers.reduce !== 'scale' || numbers.rejectFrom !== undefined)) return false;
  if (draw.kind === 'roll' && draw.unrounded && draw.floatPlaces !== undefined) return false;
  // With fewer digits the top value, which lies outside every range, would really come up.
  if (numbers.overMax && numbers.digits < 8) return false;
  if (draw.kind === 'sample' && !isWorkableSample(game, draw)) return false;
  if (draw.kind === 'sample' && (draw.count ?? 10) >= (draw.size ?? 40)) return false;
  if (draw.kind === 'each' && draw.chances && (game !== 'plinko' || numbers.digits < 8)) return false;
  if (draw.kind === 'each' && draw.pockets && new Set(draw.pockets).size < draw.pockets.length) return false;
  if (draw.kind === 'sample' && draw.by === 'swap-by-one' && draw.deck) return false;
  if (draw.kind === 'each' && draw.rankThenSuit && draw.deck?.length !== 52) return false;
  if (numbers.wraps && (numbers.fresh || usesPlaceholder(digest, '{cursor}'))) return false;
  if (numbers.wraps && (numbers.reduce === 'unbiased' || numbers.rejectFrom || mayRetry(draw))) return false;
  if ('byRow' in draw && draw.byRow && game !== 'tower' && !draw.deck) return false;
  if (usesPlaceholder(digest, '{row}') !== ('byRow' in draw && draw.byRow === true)) return false;
  return spanOf(numbers) >= leastSpan(game, draw);
}
