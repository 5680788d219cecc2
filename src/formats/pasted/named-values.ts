import { SettingsSchema } from '../../core/play.ts';
import { SITE_RULES } from '../../sites/rules.ts';
import { fieldOf } from '../field-names.ts';
import { gameIdOf, siteIdOf } from '../names.ts';
import type { TypedRound } from './typed-round.ts';

const isGame = (game: string) => Object.values(SITE_RULES).some(({ games }) => game in games);

/** The fields among names and values such as a link's, however the names are spelled. */
export function fromNamedValues(entries: Iterable<[name: string, value: string]>): Partial<TypedRound> {
  const found: Partial<TypedRound> = {};
  for (const [name, value] of entries) {
    const field = /^hash$/i.test(name) && /^[0-9a-f]{64}$/i.test(value) ? 'serverSeedHash' : fieldOf(name);
    if (field === undefined || value === '') continue;
    if (field === 'site') {
      if (SITE_RULES[siteIdOf(value)]) found.site = siteIdOf(value);
    } else if (field === 'game') {
      if (isGame(gameIdOf(value))) found.game = gameIdOf(value);
    } else if (field === 'result' || field === 'roll') found.shown = value;
    else if (field in SettingsSchema.entries)
      found.settings = { ...found.settings, [field]: value.toLowerCase() };
    else if (
      field === 'serverSeed' ||
      field === 'serverSeedHash' ||
      field === 'clientSeed' ||
      field === 'nonce'
    ) {
      found[field] = value;
    }
  }
  return found;
}
