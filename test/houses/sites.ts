// Each listed site as public captures and clients describe it. None was compared with the live site. A site has:
//
//   games      for each, `deal(seeds, terms)` and `pays(terms, result)`, and its own `terms` if it needs any
//   request    a move as the page sends it: `{ route, body }`, or `{ namespace, event, body }` on a socket
//   reply      the answer to a move that was carried out; `refusal` is the answer to one that was not
//   read       what a reply that ends a round tells the player: its money, and `result()`
import { bcgame } from './bcgame.ts';
import { cryptogames } from './cryptogames.ts';
import { duel } from './duel.ts';
import { housebets } from './housebets.ts';
import { liqd } from './liqd.ts';
import { primedice } from './primedice.ts';
import { shuffle } from './shuffle.ts';
import { stake } from './stake.ts';

export const SITES = { stake, primedice, shuffle, duel, liqd, housebets, bcgame, cryptogames };
