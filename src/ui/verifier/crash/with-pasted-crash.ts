// As for other games, a paste with another hash is a new round, and one without completes the round that is there.
import { isBeacon } from '../../../core/chains/beacon.ts';
import { crashRuleOf } from '../../../core/chains/crash-rule.ts';
import { isHashChainGame } from '../../../core/games/catalogue.ts';
import { placeOfSalt } from '../../../formats/pasted/crash.ts';
import type { Pasted } from '../../../formats/pasted/pasted.ts';
import type { TypedRound } from '../../../formats/pasted/typed-round.ts';
import { commitmentsOf, SITE_RULES } from '../../../sites/rules.ts';
import { cleared, type Form, type Taken } from '../form.ts';

type Found = Partial<TypedRound>;

const given = <T extends object>(fields: T): Partial<T> =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value)) as Partial<T>;

const fits = (seed = '', hash = '') => commitmentsOf(seed).includes(hash.trim().toLowerCase());

/** The site and the game, if the paste is of crash: by its own words, by its labels, or by what the form is set to. */
function placeOf(
  form: Form,
  { fields, crash, likelyGames }: Pasted,
): Pick<Form, 'site' | 'game'> | undefined {
  const likely = crash?.isTelling || isHashChainGame(fields.game ?? '') ? crash?.likely : undefined;
  const isOfPair = fields.clientSeed !== undefined || fields.nonce !== undefined || likelyGames !== undefined;
  const stays = isHashChainGame(form.game) && (crash?.isTelling || !isOfPair);
  const site = fields.site ?? likely?.site ?? ((!stays && crash?.isTelling && crash.usualSite) || form.site);
  const games = Object.keys(SITE_RULES[site]?.games ?? {});
  const isCrash = stays || crash?.isTelling || (fields.site !== undefined && games.every(isHashChainGame));
  const unnamed = stays && games.includes(form.game) ? form.game : 'crash';
  const game = fields.game ?? likely?.game ?? (isCrash ? unnamed : '');
  // Some casinos deal crash to each player alone, from a seed pair.
  if (!isHashChainGame(game) || (fields.nonce !== undefined && !crash?.salt && !crash?.beacon))
    return undefined;
  // The form may still be at a site without this game, and the paste names none.
  const isLost = !games.includes(game) && !fields.site && !stays;
  const first = Object.values(SITE_RULES).find((rules) => crashRuleOf(rules, game));
  return { site: isLost && first ? first.id : site, game };
}

function placeLone(form: Form, value: string, kind: string | undefined): Found {
  if (kind === 'beacon' && isBeacon(value)) return { settings: { beacon: value } };
  if (placeOfSalt(value)) return { settings: { salt: value } };
  if (kind !== 'chain' && fits(form.serverSeed, value)) return { serverSeedHash: value };
  if (/^#?\d{4,12}$/.test(value) && kind === 'chain') return { round: value };
  if (/^[\d.,]{1,12}[x×]?$/i.test(value)) return { shown: value };
  return value.length >= 16 ? { serverSeed: value } : {};
}

function fieldsOf({ fields, crash }: Pasted, kind: string | undefined): Found {
  const { round, hash, salt, beacon, drandRound, shown, target } = crash ?? {};
  const { serverSeed, serverSeedHash, clientSeed = '', amount, payout } = fields;
  // Some verifiers call the round's hash its server seed, and the salt its client seed.
  const onChain = hash ?? (fits(serverSeed, serverSeedHash) ? serverSeed : (serverSeedHash ?? serverSeed));
  const anySalt = salt ?? (/^(0x)?[\da-f]{32,}$/i.test(clientSeed) ? clientSeed : undefined);
  const settings = { ...fields.settings, ...given({ salt: anySalt, beacon, drandRound, target }) };
  return given({
    ...(kind === 'chain' ? { serverSeed: onChain } : { serverSeed, serverSeedHash }),
    round: round ?? fields.round,
    amount,
    payout,
    shown: shown ?? fields.shown,
    settings: Object.keys(settings).length > 0 ? settings : undefined,
  });
}

/** Undefined unless the paste is of a round that all players share. */
export function withPastedCrash(form: Form, pasted: Pasted): Taken | undefined {
  const place = placeOf(form, pasted);
  if (!place) return undefined;
  const rule = crashRuleOf(SITE_RULES[place.site], place.game);
  const { kind = 'chain' } = rule?.crash ?? {};
  const found = pasted.lone === undefined ? fieldsOf(pasted, kind) : placeLone(form, pasted.lone, kind);
  const contradicts = (['serverSeed', 'serverSeedHash', 'round'] as const).some(
    (name) => found[name] && form[name] && found[name] !== form[name],
  );
  // Text that cannot be read must not seem to have the last round's verdict.
  const isAdded =
    place.site === form.site && place.game === form.game && !contradicts && Object.keys(found).length > 0;
  const base = isAdded ? form : cleared(form);
  const isPlaced = pasted.fields.site !== undefined || pasted.crash?.likely?.site === place.site;
  const isNamed = isPlaced || pasted.fields.game !== undefined || place.game !== form.game;
  return {
    form: { ...base, ...found, ...place, settings: { ...base.settings, ...found.settings } },
    found: { ...found, ...(isPlaced && { site: place.site }), ...(isNamed && { game: place.game }) },
    isAdded: isAdded && form.serverSeed + form.serverSeedHash !== '',
  };
}
