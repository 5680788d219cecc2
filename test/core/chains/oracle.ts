// Each site's crash as its own verifier describes it, in whole numbers. It shares no code with src.
import { createHash, createHmac } from 'node:crypto';

const E = 2n ** 52n;
const bytes = (hex) => Buffer.from(hex, 'hex');
const mac = (key, message) => createHmac('sha256', key).update(message).digest('hex');
const first = (digest, digits) => BigInt(`0x${digest.slice(0, digits)}`);

/** `tenths` is the return in tenths of a percent. */
const from32 = (tenths) => (digest) => (tenths * 2n ** 32n) / (10n * (first(digest, 8) + 1n));
const shifted = (every, part) => (digest) => {
  const x = first(digest, 13);
  return first(digest, 64) % every === 0n ? 100n : (100n * E - part * x) / (E - x);
};

/** The float is rounded, half up, to nine significant digits. Undefined where that makes it 1. */
function nineDigits(digest) {
  const x = first(digest, 13);
  let scale = 10n ** 9n;
  while (x > 0n && x * scale < E * 10n ** 8n) scale *= 10n;
  const rounded = (2n * x * scale + E) / (2n * E);
  return rounded === scale ? undefined : (99n * scale) / (scale - rounded);
}

/** From a digest to the result in hundredths, before it is raised to 1. */
export const HUNDREDTHS = {
  stake: from32(990n),
  slide: from32(980n),
  duel: from32(999n),
  bcgame: nineDigits,
  bustabit: (digest) => (99n * E) / (E - first(digest, 13)),
  aviator: (digest) => (97n * E) / (E - first(digest, 13)),
  gamdom: shifted(100n, 2n),
  roobet: shifted(25n, 1n),
};

function digestOf(site, hash, salt) {
  if (site === 'duel') return mac(bytes(hash), `${bytes(salt).toString('utf8')}:0`);
  if (site === 'aviator') return createHash('sha512').update(`${hash}${salt}`).digest('hex');
  if (site === 'bcgame' && salt === '') return hash;
  return site === 'bcgame' || site === 'bustabit' ? mac(salt, bytes(hash)) : mac(hash, salt);
}

export const resultOf = (site, digest) => Math.max(100, Number(HUNDREDTHS[site](digest))) / 100;
export const dealt = (site, hash, salt) => resultOf(site, digestOf(site, hash, salt));

export function before(hash, steps = 1, step = 'text') {
  let link = hash;
  for (let i = 0; i < steps; i++)
    link = createHash('sha256')
      .update(link, step === 'text' ? 'utf8' : 'hex')
      .digest('hex');
  return link;
}

/** Honest rounds `first` to `first + count - 1`, the oldest first, of which the last has the hash `newest`. */
export function chain(site, salt, first, count, newest = before(`${site} ${first}`)) {
  const rounds = [];
  for (let hash = newest, round = first + count - 1; round >= first; round--, hash = before(hash))
    rounds.unshift({
      site,
      game: 'crash',
      round,
      serverSeed: hash,
      params: {},
      outcome: { result: dealt(site, hash, salt) },
    });
  return rounds;
}
