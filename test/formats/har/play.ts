import { command } from '../../cli/command.ts';
import { CHEATS } from '../../houses/cheats.ts';
import { range } from '../../houses/deal.ts';
import { exportHar, withSecrets } from '../../houses/har.ts';
import { Player, planRound } from '../../houses/player.ts';

/** One session by the book. With `cheat`, its fifth round is rigged. */
export function playDice(site, rounds = 12, cheat?) {
  const player = new Player(site, 'har');
  player.sitDown();
  for (const index of range(rounds)) {
    player.cheat = index === 4 ? CHEATS[cheat] : undefined;
    player.play(planRound(site, player.games[0], index));
  }
  player.reveal();
  return player;
}

export const harOfPlay = (player) => exportHar(player, withSecrets(player.script));

const asText = (har) => (typeof har === 'string' || Symbol.asyncIterator in har ? har : JSON.stringify(har));

export const verify = (har, ...flags) => command(['verify', '-', '--json', ...flags], asText(har));
export const scrub = (har, ...flags) => command(['scrub', '-', ...flags], asText(har));

export async function sessionsIn(har, ...flags) {
  const { code, json, stderr } = await verify(har, ...flags);
  if (code === 2) throw new Error(stderr);
  return json().sessions;
}
