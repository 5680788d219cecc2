export const WINNA_DOMAINS = ['winna.com'];

export const WINNA_FRAME = { origin: 'https://games.winna.com', games: [{ page: '/' }] };
