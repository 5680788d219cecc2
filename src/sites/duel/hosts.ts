export const DUEL_DOMAINS = ['duel.com'];
