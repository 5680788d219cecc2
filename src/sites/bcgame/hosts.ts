export const BCGAME_DOMAINS = ['bc.game', 'hash.game', 'bc.fun', 'bcgame.top'];
