import { SITE_RULES } from '../sites/rules.ts';
import { plainName } from './field-names.ts';

const SITES = new Map(
  Object.values(SITE_RULES).flatMap(({ id, name }) =>
    [id, name].map((word) => [plainName(word), id] as const),
  ),
);

const GAMES = new Map([
  ...Object.values(SITE_RULES).flatMap(({ games }) =>
    Object.keys(games).map((id) => [plainName(id), id] as const),
  ),
  ['dragontower', 'tower'],
  ['minesweeper', 'mines'],
  ['classicdice', 'dice'],
  ['originaldice', 'dice'],
]);

/** `BC.Game` is `bcgame`. An unknown name stays, in lower case. */
export function siteIdOf(name: string): string {
  return SITES.get(plainName(name)) ?? name.trim().toLowerCase();
}

/** `Video Poker` is `video-poker`. An unknown name stays, in lower case. */
export function gameIdOf(name: string): string {
  return GAMES.get(plainName(name)) ?? name.trim().toLowerCase();
}
