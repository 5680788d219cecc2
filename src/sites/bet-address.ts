// Where a site shows one bet. Only addresses that the site's own pages or a client of it are known to use.

const CRYPTOGAMES_SLUGS = new Map([
  ['blackjack', 'blackjack'],
  ['dice', 'dice'],
  ['mines', 'minesweeper'],
  ['plinko', 'plinko'],
  ['roulette', 'roulette'],
  ['video-poker', 'videopoker'],
]);

interface Bet {
  id: string;
  otherId?: string | undefined;
  game: string;
}

function pathOf(site: string, { id, otherId = id, game }: Bet): string | undefined {
  // Stake's address takes the number that a player sees. None is known for the id in a bet's reply.
  if (site === 'stake' && /^house:\d+$/.test(otherId))
    return `/?${new URLSearchParams({ iid: otherId, modal: 'bet' })}`;
  if (site === 'shuffle') return `/?${new URLSearchParams({ 'md-id': id, modal: 'bet' })}`;
  const slug = CRYPTOGAMES_SLUGS.get(game);
  return site === 'cryptogames' && slug && /^\d+$/.test(id) ? `/bet/${slug}/${id}` : undefined;
}

/** The bet at the origin where it was played. A restored file can name any origin, so only a web site's will do. */
export function betAddress(site: string, origin: string, bet: Bet): string | undefined {
  const path = pathOf(site, bet);
  const isWebSite =
    origin.startsWith('https://') && URL.canParse(origin) && new URL(origin).origin === origin;
  return path && isWebSite ? origin + path : undefined;
}
