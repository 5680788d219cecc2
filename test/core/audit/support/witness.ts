import { Desk } from '../../../../src/core/filing/desk.ts';
import { fileArrivals } from '../../../../src/core/filing/filer.ts';
import { forgetFile, noTracks, sessionKey } from '../../../../src/core/filing/track.ts';
import { newAudit } from '../../../../src/formats/session-file.ts';
import { rulesFor } from '../../../../src/sites/rules.ts';
import { type Game, House } from './house.ts';

/** Filing, the audit and its handovers as the background joins them, with the store in memory. */
export class Witness {
  now = Date.UTC(2026, 0, 1);
  files = new Map();
  private readonly state = noTracks();
  private readonly homes = new Map<string, string[]>();
  private tabs = 0;

  constructor(readonly site = 'stake') {}

  tab(house = new House(), account = 'player') {
    return new Tab(this, `tab-${this.tabs++}`, house, account);
  }

  deliver(recorder: string, item, isCandidate = false) {
    const head = { recorder, origin: 'https://casino.test', site: this.site, adapterVersion: 1 };
    const files = new Map([...this.files].map(([key, { hash }]) => [key, { hash, isRevealed: false }]));
    const desk = new Desk(this.site, this.state, { files, homes: this.homes });
    fileArrivals(desk, rulesFor(this.site)?.seeding ?? 'pair', [{ head, item, isCandidate }]);
    for (const { file, head, item } of desk.filings)
      this.append(file.key, file.hash, { ...head, items: [item] });
  }

  delete(hash: string) {
    this.files.delete(sessionKey(this.site, hash));
    forgetFile(this.state, sessionKey(this.site, hash));
  }

  /** The reports by hash, once no more rounds are handed over. */
  reports() {
    for (;;) {
      const reports = new Map();
      let hasMoved = false;
      for (const [key, { hash, batches }] of [...this.files]) {
        const audit = newAudit({ site: this.site, hash });
        for (const batch of batches) audit.add(batch);
        const { report, table, handovers } = audit.finish();
        reports.set(hash ?? key, { ...report, table, codes: report.findings.map(({ code }) => code) });
        for (const handover of handovers) {
          const target = sessionKey(this.site, handover.hash);
          for (const batch of handover.positions.map((position) => batches[position])) {
            if (this.files.get(target)?.batches.some(({ items }) => items[0] === batch.items[0])) continue;
            this.append(target, handover.hash, batch);
            hasMoved = true;
          }
        }
      }
      if (!hasMoved) return reports;
    }
  }

  /** The player says of every pair that they changed to it themselves. */
  sayThatWasMe() {
    // A handover can start a file.
    this.reports();
    for (const [key, { hash }] of this.files) {
      const items = [{ kind: 'rotation', hash, seq: 0, at: this.now, source: 'typed' }];
      if (hash)
        this.append(key, hash, {
          recorder: `player-${key}`,
          origin: '',
          site: this.site,
          adapterVersion: 0,
          items,
        });
    }
  }

  report({ hash }) {
    return this.reports().get(hash);
  }

  append(key: string, hash: string | undefined, batch) {
    if (!this.files.has(key)) this.files.set(key, { hash, batches: [] });
    this.files.get(key).batches.push(batch);
    const { kind, id } = batch.items[0];
    if (kind === 'round') this.homes.set(id, [...new Set([...(this.homes.get(id) ?? []), key])]);
  }
}

/** One document that a player uses. */
export class Tab {
  private seq = 0;

  constructor(
    private readonly witness: Witness,
    readonly recorder: string,
    readonly house: House,
    private readonly account: string,
  ) {}

  see(fact, stamp = {}) {
    this.witness.now += 200;
    const item = {
      account: this.account,
      source: 'traffic',
      ...fact,
      seq: this.seq++,
      at: this.witness.now,
      ...stamp,
    };
    if (item.source === 'markup') item.account = undefined;
    this.witness.deliver(this.recorder, item);
  }

  read(change = {}) {
    this.see({ ...this.house.reading(), ...change });
    return this.house.pair;
  }

  readScreen(change = {}) {
    return this.read({ source: 'markup', ...change });
  }

  show(bet, stamp = {}) {
    this.see({ kind: 'round', id: bet.id, ...bet.play }, stamp);
    return bet;
  }

  bets(count: number, game: Game = 'dice') {
    return Array.from({ length: count }, () => this.show(this.house.bet(game)));
  }

  /** Replies to bets that were all sent before the first was answered. */
  showTogether(bets) {
    for (const [index, bet] of bets.entries()) this.show(bet, { lag: index, took: 200 * index + 100 });
    return bets;
  }

  rotate(sent = 'my own seed', { used = sent, serverSeed = undefined } = {}) {
    const { hash } = this.house.rotate(used, serverSeed);
    this.see({ kind: 'rotation', hash, sentClientSeed: sent });
    return this.read();
  }

  lookUp(bet, change = {}) {
    this.see({ ...this.house.detail(bet), ...change });
  }

  reveal({ serverSeed, hash }) {
    this.see({ kind: 'reveal', serverSeed, hash });
  }

  /** Reads the pair, rotates it and learns its seed. */
  close() {
    const pair = this.read();
    this.rotate();
    this.reveal(pair);
    return pair;
  }
}
