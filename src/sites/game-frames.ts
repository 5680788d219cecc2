import { FORTUNEJACK_FRAME } from './fortunejack/hosts.ts';
import { WINNA_FRAME } from './winna/hosts.ts';

/** Another host from which a listed site frames its own games. It is always an optional permission. */
export interface GameFrame {
  site: string;
  origin: string;
  /** How the paths begin. Nothing else at that host is the site's. */
  games: { page: string; socket?: string }[];
}

export const GAME_FRAMES: readonly GameFrame[] = [
  { site: 'fortunejack', ...FORTUNEJACK_FRAME },
  { site: 'winna', ...WINNA_FRAME },
];

export const gameFramesOf = (site: string | undefined): GameFrame[] =>
  GAME_FRAMES.filter((frame) => frame.site === site);

/** The site and the page of the game whose page or socket has this address. */
export function gameFrameAt(address: string | undefined): { site: string; page: string } | undefined {
  const web = address?.replace(/^ws/, 'http');
  for (const { site, origin, games } of GAME_FRAMES) {
    const game = games.find(({ page, socket = page }) =>
      [page, socket].some((path) => web?.startsWith(origin + path)),
    );
    if (game) return { site, page: origin + game.page };
  }
  return undefined;
}
