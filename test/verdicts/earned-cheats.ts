// The practice casino's cheats that leave every seed in order, played with the page's own buttons as its hints say.
import { CHEATS } from '../casino/switches.mjs';
import { safeTiles } from '../e2e/harness/expect-session.ts';

const rollDice = ({ player }) => player.rollDice();
const pressButtonOf =
  (game: string) =>
  ({ player }) =>
    player.playMore(game);

async function playSafeMines(table) {
  await table.player.click('#tab-mines');
  await table.player.click('#mines [data-testid="bet-button"]');
  await table.player.playMines(safeTiles(table).slice(0, 2));
}

async function rollAndOpenDetails(table) {
  await rollDice(table);
  await table.player.click('#history button');
  await table.player.closeDialog();
}

async function rollFifty({ player }) {
  for (let press = 0; press < 5; press++) await player.rollDice(10);
}

const BET_CHANGED = {
  verdict: 'mismatch',
  finding: 'bet-changed',
  words: 'The casino settled a different bet than you sent',
};
const TERMS_DIFFER = {
  verdict: 'warning',
  finding: 'terms-differ',
  words: 'A bet came back with different terms',
};
const UNPAID = {
  verdict: 'mismatch',
  finding: 'payout-mismatch',
  words: 'A win paid nothing',
};
const OTHER_RESULT = {
  verdict: 'mismatch',
  finding: 'outcome-mismatch',
  words: "A result doesn't match the seeds",
};
const UNACCOUNTED = {
  verdict: 'warning',
  finding: 'bet-unaccounted',
  words: 'A bet never got its own result',
};
const NO_END = {
  verdict: 'incomplete',
  unchecked: 'end-not-seen',
  words: "We didn't see how this round ended",
};

/** What each must give, by kind. `words` is what the session's page says. */
export const KINDS = [
  [
    { cheat: 'change-target', play: rollDice, ...BET_CHANGED },
    { cheat: 'flip-direction', play: rollDice, ...BET_CHANGED },
    { cheat: 'change-tile', play: playSafeMines, ...BET_CHANGED },
    { cheat: 'add-mines', play: playSafeMines, ...BET_CHANGED },
    { cheat: 'pick-on-cashout', play: playSafeMines, ...BET_CHANGED },
  ],
  [
    { cheat: 'shrink-stake', play: rollDice, ...TERMS_DIFFER },
    { cheat: 'change-currency', play: rollDice, ...TERMS_DIFFER },
  ],
  [
    { cheat: 'unpaid-limbo', play: pressButtonOf('limbo'), ...UNPAID },
    { cheat: 'nudge-target', play: rollDice, ...UNPAID, words: 'A round paid less than the rules give' },
  ],
  [
    {
      cheat: 'omit-payout',
      play: rollDice,
      verdict: 'incomplete',
      unchecked: 'payout-not-seen',
      words: "The casino didn't say what this win paid",
    },
    { cheat: 'leave-active', play: rollDice, ...NO_END },
  ],
  [
    { cheat: 'swap-hands', play: pressButtonOf('baccarat'), ...OTHER_RESULT },
    { cheat: 'unpaid-roulette', play: pressButtonOf('roulette'), ...UNPAID },
    { cheat: 'rearrange-cards', play: pressButtonOf('blackjack'), ...OTHER_RESULT },
    { cheat: 'hide-egg', play: pressButtonOf('dragonTower'), ...UNPAID },
  ],
  ['replay-loss', 'omit-id', 'other-game', 'other-account'].map((cheat) => ({
    cheat,
    play: rollDice,
    ...UNACCOUNTED,
  })),
  [
    {
      cheat: 'refuse-wins',
      play: rollFifty,
      verdict: 'warning',
      finding: 'refused-wins',
      words: 'Refused bets would have won unusually often',
    },
  ],
  [
    {
      cheat: 'replace-pair',
      play: rollDice,
      verdict: 'warning',
      finding: 'pair-changed-unasked',
      words: 'Your seeds changed, but not from this browser',
    },
  ],
  [
    { cheat: 'hide-moved-mine', play: playSafeMines, ...NO_END },
    { cheat: 'hide-short-pay', play: playSafeMines, ...NO_END },
  ],
  [
    {
      cheat: 'other-client-seed',
      play: rollAndOpenDetails,
      verdict: 'mismatch',
      finding: 'client-seed-changed',
      words: "The casino didn't use your client seed",
    },
  ],
];

/** Plays a session with the cheat between honest rolls, reveals its seed, and gives its hash. */
export async function playRigged(table, { cheat, play }): Promise<string> {
  const { account } = table;
  await table.begin();
  await table.player.betMany('dice', 3);
  await table.player.cheat(cheat);
  do await play(table);
  while (CHEATS[cheat].once && account.switches.has(cheat));
  await table.player.cheat('');
  await table.player.betMany('dice', 4);
  const { hash } = account;
  await table.reveal();
  return hash;
}
