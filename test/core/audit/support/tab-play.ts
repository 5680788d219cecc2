import fc from 'fast-check';
import { altered, House } from './house.ts';
import { type Tab, Witness } from './witness.ts';

const PAUSE = 11 * 60_000;

/** What a site tells: whose pair it is, the next hash, a bet's nonce and hash, and the hash beside a seed. */
export const SHAPES = {
  account: { account: true, next: true, seedHash: true },
  nonce: { nonce: true, next: true, seedHash: true },
  'nonce, bare seed': { nonce: true, next: true },
  'nonce, no next hash': { nonce: true },
  hash: { nonce: true, hash: true, next: true, seedHash: true },
  nothing: { next: true, seedHash: true },
};

export const shape = fc.constantFrom(...(Object.keys(SHAPES) as (keyof typeof SHAPES)[]));
const step = fc.tuple(fc.constantFrom(...'obbbbrRRph'), fc.nat(2)).map(([code, number]) => code + number);
export const steps = fc
  .tuple(
    fc.constantFrom([], ['b0', 'p0', 'p0', 'o0'], ['b0', 'p0', 'o0'], ['b0', 'o0', 'R1'], ['b0', 'o1']),
    fc.array(step, { minLength: 3, maxLength: 10, size: 'max' }),
    fc.constantFrom([], ['h0'], ['R0', 'R1', 'h1']),
  )
  .map((parts) => parts.flat());
// A rotation here within ten minutes of one elsewhere leaves the record of a cheat.
export const withPauses = (plan: string[]) => plan.flatMap((one) => (one[0] === 'p' ? [one, 'w0'] : one));

/**
 * Plays steps such as `b0 p0 o1`, after tab 0 has opened on account 0. With an account's number: `o` opens a
 * tab, `p` rotates on a phone, `e` makes three bets there. With a tab's: `b` makes three bets, `x` one that is altered, `r` reads the seeds,
 * `R` rotates, `h` shows the seeds that the phone retired. `w` waits eleven minutes.
 */
export function witnessTabs(shape: keyof typeof SHAPES, steps: string[], game = 'dice') {
  const tells = SHAPES[shape];
  const witness = new Witness();
  const houses = [new House('ann'), new House('bob')];
  houses[1].pair.clientSeed = "bob's";
  const tabs: Tab[] = [];
  const retired = [];
  const shown = new Set();
  let victim: { id: string; hash: string; wasShown: boolean } | undefined;
  let bets = 0;

  const see = (tab: Tab, fact) => tab.see(tells.account ? fact : { ...fact, account: undefined });
  const read = (tab: Tab) => {
    shown.add(tab.house.pair);
    see(tab, { ...tab.house.reading(), ...(tells.next ? {} : { nextHash: undefined }) });
  };
  const open = (account: number) => {
    tabs.push(witness.tab(houses[account], `account ${account}`));
    read(tabs.at(-1));
  };
  const bet = (tab: Tab, isAltered = false) => {
    const { id, pair, nonce, play } = tab.house.bet(game);
    const { hash, clientSeed } = pair;
    const said = { ...(tells.nonce && { nonce }), ...(tells.hash && { hash, clientSeed }) };
    see(tab, { kind: 'round', id, ...(isAltered ? altered(play) : play), ...said });
    if (isAltered) victim = { id, hash, wasShown: shown.has(pair) };
    bets++;
  };
  const rotate = (tab: Tab) => {
    const { serverSeed, hash } = tab.house.pair;
    const next = tab.house.rotate(`client ${tab.house.pairs.length}`);
    see(tab, { kind: 'rotation', hash: next.hash, sentClientSeed: next.clientSeed });
    if (tells.seedHash) {
      read(tab);
      witness.now += 20_000;
      see(tab, { kind: 'reveal', serverSeed, hash });
      return;
    }
    // A bare seed comes in the rotation's own reply.
    tab.see({ kind: 'reveal', serverSeed, account: undefined }, { at: witness.now });
    read(tab);
  };

  open(0);
  for (const [code, digit] of steps) {
    const [tab, house] = [tabs[Number(digit) % tabs.length], houses[Number(digit) % 2]];
    if (code === 'o') open(Number(digit) % 2);
    if (code === 'b') for (let made = 0; made < 3; made++) bet(tab);
    if (code === 'e') for (let made = 0; made < 3; made++) house.bet(game);
    if (code === 'x') bet(tab, true);
    if (code === 'r') read(tab);
    if (code === 'R') rotate(tab);
    if (code === 'w') witness.now += PAUSE;
    if (code === 'p') {
      retired.push(house.pair);
      house.rotate(`phone ${house.pairs.length}`);
    }
    if (code === 'h') {
      witness.now += 20_000;
      for (const { serverSeed, hash } of retired.splice(0)) see(tab, { kind: 'reveal', serverSeed, hash });
    }
  }

  return { witness, houses, victim, bets };
}

/** The sessions that the steps give, once the player has owned up to every change on the phone. */
export function playTabs(shape: keyof typeof SHAPES, steps: string[], game = 'dice') {
  const { witness, houses, victim, bets } = witnessTabs(shape, steps, game);
  witness.sayThatWasMe();
  const reports = witness.reports();
  const listed = houses.flatMap(({ pairs }, account) =>
    pairs.flatMap(({ hash }, index) => {
      const report = reports.get(hash);
      if (!report || (report.rounds === 0 && report.verdict !== 'mismatch')) return [];
      const roles = { isHolder: report.ids.includes(victim?.id), isDealer: hash === victim?.hash };
      return { ...report, ...roles, name: `${'AB'[account]}${index}` };
    }),
  );
  const summary = listed.map(({ name, verdict, rounds }) => `${name} ${verdict} ${rounds}`).join(', ');
  return { listed, summary, victim, bets };
}
