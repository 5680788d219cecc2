import { describe, expect, it } from 'vitest';
import { type Cheat, House } from '../house.ts';
import { Player } from '../player.ts';
import { CASINOS, type Casino } from './casinos.ts';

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

describe.each(CASINOS.map((casino) => [casino.name, casino] as const))('in the manner of %s', (_, casino) => {
  it('records every bet and finds its seed', () => {
    expect(play(casino).total()).toEqual({
      rounds: BETS,
      revealed: BETS,
      match: 0,
      accusations: [],
      warnings: casino.warnings ?? [],
    });
  });

  it('catches a swapped seed', () => {
    expect(play(casino, 'swap-seed').total().accusations).toEqual(['seed-mismatch']);
  });

  if (casino.hasOwnMethod) return;
  it('finds the method, which clears honest play and catches an altered round', {
    timeout: 120_000,
  }, async () => {
    const [honest, altered] = [play(casino), play(casino, 'alter-result')];
    const method = await honest.findMethod();
    expect(method).toBeDefined();
    for (const player of [honest, altered]) player.trust(method);
    expect(honest.total()).toMatchObject({ match: BETS, accusations: [], warnings: casino.warnings ?? [] });
    expect(altered.total()).toMatchObject({ match: BETS - 1, accusations: ['outcome-mismatch'] });
  });
});
