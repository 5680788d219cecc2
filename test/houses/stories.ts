// Sessions that every site is put through, on the rig and in the browsers, with what the log must then say.
import { CHEATS } from './cheats.ts';
import { cryptogames } from './cryptogames.ts';
import { range } from './deal.ts';
import { Player, planRound } from './player.ts';

export const ROUNDS = 12;
const CHEATED = 4;

function play(site, begin, cheat?) {
  const player = new Player(site, 'story');
  const [game] = player.games;
  const { hash } = player.house.pair(game);
  player[begin]();
  for (const index of range(ROUNDS)) {
    player.cheat = index === CHEATED ? CHEATS[cheat] : undefined;
    player.play(planRound(site, game, index));
  }
  player.reveal();
  return { player, hash };
}

export const STORIES = {
  'honest play': (site) => ({ ...play(site, 'read'), verdict: 'match' }),
  'a swapped seed': (site) => ({
    ...play(site, 'read', 'swaps the seed'),
    verdict: 'mismatch',
    findings: ['seed-mismatch'],
  }),
  'an altered round': (site) => ({
    ...play(site, 'read', 'deals from another server seed'),
    verdict: 'mismatch',
    findings: ['outcome-mismatch'],
  }),
  'a hash that was only on screen': (site) => ({
    ...play(site, 'showPair'),
    verdict: 'match',
    without: ['no-prior-commitment'],
  }),
};

/** Three rounds of CryptoGames' Minesweeper. Its traffic is not known, so only the panel tells of their seeds. */
export function minesweeper(cheat?) {
  const player = new Player({ ...cryptogames, page: '/minesweeper/playmoney' }, 'minesweeper');
  const { house, page } = player;
  const { hash } = house.pair();
  player.showPair();
  for (const round of range(3)) {
    player.note({ event: 'wait', ms: 1000 });
    // No board is shown, so any bet will do to move the seeds on.
    const move = { do: 'bet', ...planRound(cryptogames, 'dice'), clientSeed: player.nextClientSeed };
    if (cheat && round === 1) CHEATS[cheat](house, move);
    else house.answer(move);
    page.replies++;
    player.showPair();
  }
  return { player, hash };
}
