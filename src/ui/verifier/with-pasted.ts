// A paste is a new round, and nothing of the last one stays. Only one that contradicts nothing completes the round
// that is there, such as the seed for a hash that was waiting.
import * as v from 'valibot';
import { isHashChainGame } from '../../core/games/catalogue.ts';
import { HashSchema } from '../../core/observation.ts';
import type { Pasted } from '../../formats/pasted/pasted.ts';
import type { TypedRound } from '../../formats/pasted/typed-round.ts';
import { isSeedPlaceholder } from '../../formats/seed-text.ts';
import { commitmentsOf, SITE_RULES } from '../../sites/rules.ts';
import { withPastedCrash } from './crash/with-pasted-crash.ts';
import { changed, cleared, type Form, NO_RESULT, type Taken } from './form.ts';

type Found = Partial<TypedRound>;

const SEEDS = ['serverSeed', 'serverSeedHash', 'clientSeed'] as const;

const fits = (seed = '', hash = '') => commitmentsOf(seed).includes(hash.trim().toLowerCase());
const hasSeeds = (fields: Found) => SEEDS.some((name) => fields[name]);
export const isPair = (found: Found): boolean =>
  Boolean(found.clientSeed && (found.serverSeed || found.serverSeedHash));

/** A value with no label goes where its hash or its shape puts it, or else into the first gap. */
function placeLone(form: Form, value: string): Found {
  if (fits(value, form.serverSeedHash)) return { serverSeed: value };
  if (form.serverSeed && fits(form.serverSeed, value)) return { serverSeedHash: value };
  if (v.is(HashSchema, value.toLowerCase())) {
    return form.serverSeed && !form.serverSeedHash ? { serverSeedHash: value } : { serverSeed: value };
  }
  if (!hasSeeds(form) || isSeedPlaceholder(value)) return {};
  if (/^\d{1,9}$/.test(value) && !form.nonce) return { nonce: value };
  if (/^[\d.,]{1,12}[x×]?$/.test(value)) return { shown: value };
  return form.clientSeed ? {} : { clientSeed: value };
}

function completes(form: Form, found: Found): boolean {
  if (!hasSeeds(form)) return true;
  const isProven = fits(found.serverSeed, form.serverSeedHash) || fits(form.serverSeed, found.serverSeedHash);
  const given = SEEDS.filter((name) => found[name] && form[name]);
  const differing = given.filter((name) => found[name] !== form[name]);
  // A seed that fits the hash mends the one that did not, and the other way round.
  if (differing.some((name) => name === 'clientSeed' || !isProven)) return false;
  return !isPair(found) || (!form.serverSeed && (isProven || given.length > 0));
}

function gameOf(form: Form, { fields, likelyGames = [] }: Pasted, isAdded: boolean): string {
  const games = Object.keys(SITE_RULES[fields.site ?? form.site]?.games ?? {}).filter(
    (game) => !isHashChainGame(game),
  );
  const likely = likelyGames.find((game) => games.includes(game));
  const stays = isAdded && likelyGames.includes(form.game);
  return (
    fields.game ?? (stays ? form.game : likely) ?? (games.includes(form.game) ? form.game : (games[0] ?? ''))
  );
}

export function withPasted(typed: Form, pasted: Pasted): Taken {
  const crash = withPastedCrash(typed, pasted);
  if (crash) return crash;
  // A crash round's hash is no seed of the pair that is pasted.
  const isSeedless = isSeedPlaceholder(typed.serverSeed) || isHashChainGame(typed.game);
  const form = isSeedless ? { ...typed, serverSeed: '' } : typed;
  const found = pasted.lone === undefined ? pasted.fields : placeLone(form, pasted.lone);
  const givesNothing = Object.keys(found).every((name) => name === 'site' || name === 'game');
  // Text that cannot be read must not seem to have the last round's verdict.
  const isAdded = givesNothing ? !(form.serverSeed && form.clientSeed) : completes(form, found);
  const isOtherBet = found.nonce !== undefined && form.nonce !== '' && found.nonce !== form.nonce;
  const kept = isAdded ? { ...form, ...((isOtherBet || found.shown) && NO_RESULT) } : cleared(form);
  const game = gameOf(form, pasted, isAdded);
  const base = changed(kept, { site: found.site ?? form.site, game });
  return {
    form: { ...base, ...found, settings: { ...base.settings, ...found.settings } },
    found: { ...found, ...(pasted.likelyGames?.includes(game) && { game }) },
    isAdded: isAdded && hasSeeds(form),
  };
}
