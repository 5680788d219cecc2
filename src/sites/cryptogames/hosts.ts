export const CRYPTOGAMES_DOMAINS = ['crypto.games'];
