import { describe, expect, it } from 'vitest';
import { type Cheat, House } from '../house.ts';
import { Player } from '../player.ts';
import type { Casino } from './casino.ts';
import { CASINOS } from './casinos.ts';
import { MORE_CASINOS } from './more-casinos.ts';

const BETS = 12;

function play(casino: Casino, cheat?: Cheat) {
  const [player, house] = [new Player(), new House(casino.name, casino.form)];
  const tab = player.tab();
  house.cheat = cheat;
  casino.open?.(tab, house);
  for (let bet = 0; bet < BETS; bet++) casino.bet(tab, house);
  casino.rotate?.(tab, house);
  return player;
}

const NAMED = [...CASINOS, ...MORE_CASINOS].map((casino) => [casino.name, casino] as const);

describe.each(NAMED)('in the manner of %s', (_, casino) => {
  const { revealed = BETS, warnings = [] } = casino;

  it('records every bet and finds its seed', () => {
    expect(play(casino).total()).toEqual({
      rounds: BETS,
      revealed,
      match: 0,
      accusations: [],
      warnings,
    });
  });

  it('catches a swapped seed', () => {
    expect(play(casino, 'swap-seed').total().accusations).toEqual(['seed-mismatch']);
  });

  if (casino.hasOwnMethod) {
    it('offers no method', { tags: 'release', timeout: 120_000 }, async () => {
      expect(await play(casino).findMethod()).toBeUndefined();
    });
    return;
  }
  it('finds the method, which clears honest play and not an altered round', {
    timeout: 120_000,
  }, async () => {
    const [honest, altered] = [play(casino), play(casino, 'alter-result')];
    const method = await honest.findMethod();
    expect(method).toBeDefined();
    for (const player of [honest, altered]) player.trust(method);
    expect(honest.total()).toMatchObject({ match: revealed, accusations: [], warnings });
    expect(altered.total()).toMatchObject({
      match: revealed - 1,
      accusations: casino.hidesNonce ? [] : ['outcome-mismatch'],
    });
  });
});
