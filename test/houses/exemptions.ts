// The losses that no record can show. docs/audit.md tells them to the player.

/** No pay table of these games is public. */
const UNPRICED = [
  'duel keno',
  'duel plinko',
  'bcgame keno',
  'shuffle wheel',
  'shuffle roulette',
  'shuffle tower',
];
/** Without the table, or at roulette the form of the chips, a win cannot even be told from a loss. */
const UNDECIDED = ['duel keno', 'bcgame keno', 'shuffle wheel', 'shuffle roulette'];

/** Each lowers the payout and the reply's multiplier together. These games' replies have no field for the rest. */
const LOWERS_BOTH = [
  'pays short',
  'pays nothing',
  'leaves the bet open',
  'names another game',
  'names another account',
];

/** Where these games' replies repeat the terms. */
const ECHO = /^3\.11\b|\.(selected_positions|difficulty|rows|risk|risk_level|segments|towerDifficulty)\b/;

export const EXEMPTIONS = [
  {
    reason: 'With no pay table, a lower payout that agrees with its multiplier looks like the one due.',
    applies: ({ site, game, cheat, loss }) =>
      LOWERS_BOTH.includes(cheat) && loss === 'paid less' && UNPRICED.includes(`${site} ${game}`),
  },
  {
    reason: 'Where it is not known which results win, a win that is called a loss looks like one.',
    applies: ({ site, game, cheat, loss }) =>
      LOWERS_BOTH.includes(cheat) && loss === 'not paid' && UNDECIDED.includes(`${site} ${game}`),
  },
  {
    reason: 'With no pay table, other terms show only in their echo, and a reply need not echo them.',
    applies: ({ site, game, cheat, field = '' }) =>
      /^settles another/.test(cheat) && UNPRICED.includes(`${site} ${game}`) && ECHO.test(field),
  },
  {
    reason: "The form of the chips at Shuffle's roulette is not known, so they are not read.",
    applies: ({ site, game, cheat }) =>
      `${site} ${game}` === 'shuffle roulette' && /^settles another/.test(cheat),
  },
  {
    reason: "Which way LIQD's exchange rate converts is not known, so a wallet's stake may be at either.",
    applies: ({ site, field = '', loss }) =>
      site === 'liqd' && loss === 'charged more' && /Wallet|exchangeRate/.test(field),
  },
  {
    reason: "LIQD's reply names no wallet, so another wallet looks like another exchange rate.",
    applies: ({ site, cheat }) => site === 'liqd' && cheat === 'changes the currency',
  },
];
