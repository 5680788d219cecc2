// Winna's plinko, after paulocentr/winnacom. The fields of its seeds were never captured, so these are made up.
import { ORACLE } from '../sites/oracle.ts';
import { sha256 } from './deal.ts';

export const [PAGE, FRAME] = ['https://winna.com/game/originals/plinko', 'https://games.winna.com/plinko'];
export const PLAY = 'https://originals.winna.com/plinko/play';

const PAYS = [16, 9, 2, 1.4, 1.4, 1.2, 1.1, 1, 0.5, 1, 1.1, 1.2, 1.4, 1.4, 2, 9, 16];

export const betOf = (bet = 0.01) => ({ bet, turbo: true, data: { difficulty: 'low', pins: 16 } });

export class WinnaHouse {
  #bets = 0;

  /** `version` is a way to deal that the oracle knows. */
  constructor(readonly version) {
    this.#begin(0);
  }

  #begin(number) {
    const seed = sha256(`winna ${number}`);
    this.pair = { number, seed, hash: sha256(seed), clientSeed: sha256(`client ${number}`), nonce: 0 };
  }

  slotAt(n, version = this.version): number {
    const { seed: s, clientSeed: c } = this.pair;
    const { slot, path } = ORACLE.winna.plinko({ s, c, n }, { rows: 16, risk: 'low', version });
    return slot ?? path.replaceAll('L', '').length;
  }

  /** `bucket` takes the place of the slot that was dealt. */
  play({ bet, data }, bucket?) {
    const dealt = bet > 0 ? this.slotAt(++this.pair.nonce) : 3;
    const multiplier = PAYS[bucket ?? dealt];
    const money = {
      wager: bet,
      multiplier,
      profit: Number((bet * multiplier).toFixed(8)),
      balance: 918273.645,
    };
    return {
      id: 100000000 + ++this.#bets,
      ...money,
      coin: 'USDT',
      currency: 'USD',
      data: { ...data, bucket: bucket ?? dealt },
    };
  }

  activeSeed() {
    const { hash, clientSeed, nonce } = this.pair;
    return { success: true, response: { serverSeedHash: hash, clientSeed, nonce } };
  }

  changePair() {
    const { seed, hash, clientSeed, number } = this.pair;
    this.#begin(number + 1);
    return { success: true, response: { serverSeed: seed, serverSeedHash: hash, clientSeed } };
  }

  dialog(): string {
    const { hash, clientSeed, nonce } = this.pair;
    const fields = Object.entries({ 'Client Seed': clientSeed, 'Server Seed (Hashed)': hash, Nonce: nonce });
    return `<div role="dialog"><h2>Fairness</h2>${fields
      .map(([label, value]) => `<label>${label} <input readonly value="${value}"></label>`)
      .join('')}<button>Change Pair and Unhash Server seed</button></div>`;
  }
}
