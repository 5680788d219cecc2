// A crash table that shares no code with src, and a page that tells a site's journal of it.
import { createHash, createHmac } from 'node:crypto';
import { decodeState } from '../../../src/core/audit/report.ts';
import { HarJournal } from '../../../src/formats/har/journal.ts';
import { auditBatches } from '../../../src/formats/session-file.ts';

export const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');
export const cut = (result: number) => Math.floor(result * 100) / 100;

export const STAKE_SALT = '0000000000000000001b34dc6a1e86083f95500b096231436e9b25cbdd0075c4';
export const STAKE_1000 = '2e0566335ba562b6d4a111669613928d4df5e6cf880493b49a7e5bd8edf462b1';
export const BC_SALT = '000000000000000000010283162e089cc99f643ee5043141412e839945afe2f9';
const BUSTABIT_SALT = '000000000000000007a9a31ff7f07463d91af6b5454241d5faf282e5e0fe1b3a';

export function stakeResult(hash: string, salt = STAKE_SALT): number {
  const n = createHmac('sha256', hash).update(salt).digest().readUInt32BE();
  return Math.max(1, (2 ** 32 / (n + 1)) * 0.99);
}

export function bcResult(hash: string, salt = BC_SALT): number {
  const digest = createHmac('sha256', salt).update(Buffer.from(hash, 'hex')).digest('hex');
  const float = Number((Number.parseInt(digest.slice(0, 13), 16) / 2 ** 52).toPrecision(9));
  return Math.max(1, Math.floor(99 / (1 - float)) / 100);
}

/** bustabit's first server, which is open source. */
export function openSourceResult(hash: string, salt = BUSTABIT_SALT): number {
  const digest = createHmac('sha256', hash).update(salt).digest('hex');
  if (BigInt(`0x${digest}`) % 101n === 0n) return 1;
  const [h, e] = [Number.parseInt(digest.slice(0, 13), 16), 2 ** 52];
  return Math.floor((100 * e - h) / (e - h)) / 100;
}

/** The rounds that end with the hash `last`, the oldest first. */
export function chain(last: string, length: number, resultOf: (hash: string) => number, lastNumber = length) {
  const rounds = [];
  for (let [hash, back] = [last, 0]; back < length; hash = sha256(hash), back++) {
    const number = lastNumber - back;
    rounds.push({
      number,
      roundId: `round-${number}`,
      after: `round-${number - 1}`,
      revealed: hash,
      result: resultOf(hash),
    });
  }
  return rounds.reverse();
}

export class Page {
  readonly journal: HarJournal;
  now = Date.UTC(2026, 0, 1);
  #seq = 0;
  #recorder = 0;
  #supplied = [];

  constructor(readonly site: string) {
    this.journal = new HarJournal(site, true);
  }

  tell(...facts): void {
    const head = {
      recorder: `tab-${this.#recorder}`,
      origin: 'https://casino.test',
      site: this.site,
      adapterVersion: 1,
    };
    const stamp = () => ({ seq: this.#seq++, at: this.now, source: 'traffic' });
    this.journal.record({
      head,
      arrivals: facts.map((fact) => ({ item: { game: 'crash', ...fact, ...stamp() } })),
    });
    this.now += 5000;
  }

  /** A new tab, so much later. */
  comeBack(hours: number): void {
    this.now += hours * 3_600_000;
    this.#recorder++;
  }

  show = (...rounds) => this.tell(...rounds.map((round) => ({ kind: 'shared-round', ...round })));

  /** As the background writes a hash that the player pastes for the last sitting. */
  supply(revealed: string): void {
    const item = {
      kind: 'shared-round',
      game: 'crash',
      revealed,
      seq: this.#seq++,
      at: this.now,
      source: 'typed',
    };
    this.#supplied.push({ recorder: 'typed', origin: '', site: this.site, adapterVersion: 0, items: [item] });
  }

  /** `before` is what the page had held back. Returns the function that tells more of the bet. */
  bet(inRound, target: number, before?) {
    const terms = { game: 'crash', params: { target }, amount: '10', currency: 'usd' };
    const bet = { kind: 'round', id: `bet-${this.#seq}`, ...terms, inRound };
    const held = before ? [{ kind: 'shared-round', ...before, seenAt: this.now - 2000 }] : [];
    this.tell(...held, { ...bet, sent: terms, open: true, took: 100 });
    return (more) => this.tell({ ...bet, continued: true, ...more });
  }

  async sittings() {
    const audited = [];
    for (const derived of this.journal.sessions()) {
      const { report, table } = await auditBatches({ site: this.site }, [
        ...this.journal.readSession(derived),
        ...this.#supplied,
      ]);
      const states = [...table.states].map((code) => decodeState(code).state);
      audited.push({ ...report, table, states, codes: report.findings.map(({ code }) => code) });
    }
    return audited;
  }

  sitting = async () => (await this.sittings()).at(-1);

  /** The public rounds that were stored. */
  stored = () => new Set(this.journal.outline.notes.map(({ item }) => item.roundId ?? item.number)).size;
}

/** What an honest site says of a bet of 10 once its round is over. */
export const settled = (target: number, result: number) =>
  cut(result) >= target
    ? { payout: String(10 * target), cashOut: { at: target, by: 'auto' } }
    : { payout: '0' };
