export const PRIMEDICE_DOMAINS = ['primedice.com', 'primedice.games', 'primedice.blue'];
