export const FORTUNEJACK_DOMAINS = ['fortunejack.com'];

/** The provider may serve other casinos from this host, and its other games here send other fields. */
export const FORTUNEJACK_FRAME = {
  origin: 'https://prod02.orbitalgaming.com',
  games: ['plinko', 'keno'].map((game) => ({ page: `/fj/${game}`, socket: `/wsbridge/v1/game/fj.${game}` })),
};
