import { JournalExcerpt } from '../../../../src/core/attribution/excerpt.ts';
import { deriveSessions } from '../../../../src/core/attribution/sessions.ts';
import { asRead } from '../../../../src/core/attribution/slice.ts';
import { admitted } from '../../../../src/core/journal/admit.ts';
import { erasureOf, leftOf } from '../../../../src/core/journal/erasure.ts';
import { Outline } from '../../../../src/core/journal/outline.ts';
import { joined, rangeAt } from '../../../../src/core/journal/ranges.ts';
import { newAudit } from '../../../../src/formats/session-file.ts';
import { rulesFor } from '../../../../src/sites/rules.ts';
import { type Game, House } from './house.ts';

const positionsIn = ({ from, to }) => Array.from({ length: to - from }, (_, index) => from + index);

/** The journal, attribution and the audit as the background joins them, with the store in memory. */
export class Witness {
  now = Date.UTC(2026, 0, 1);
  /** One observation to a batch. An erased one leaves a hole. */
  journal = [];
  private outline: Outline;
  private tabs = 0;

  constructor(readonly site = 'stake') {
    this.outline = new Outline(rulesFor(site));
  }

  tab(house = new House(), account = 'player') {
    return new Tab(this, `tab-${this.tabs++}`, house, account);
  }

  deliver(recorder: string, item, isCandidate = false) {
    const head = { recorder, origin: 'https://casino.test', site: this.site, adapterVersion: 1 };
    for (const kept of admitted(this.outline, [{ item, isCandidate }]))
      this.append({ ...head, items: [kept] });
  }

  append(batch) {
    this.outline.add(batch, this.journal.length);
    this.journal.push(batch);
  }

  sessions() {
    const steps = deriveSessions(this.outline.contents(), {
      rulesFor: (method) => rulesFor(this.site, method),
    });
    let step = steps.next();
    while (!step.done)
      step = steps.next(typeof step.value === 'number' ? undefined : this.excerpt(step.value));
    return step.value.sessions;
  }

  delete(hash: string) {
    const erasure = erasureOf(
      this.outline.contents(),
      this.journal.length,
      this.sessions(),
      hash,
      this.outline.seeding,
    );
    this.outline = new Outline(rulesFor(this.site));
    this.journal = this.journal.map((batch, position) => {
      const left = batch && leftOf(erasure, batch, position);
      if (left) this.outline.add(left, position);
      return left;
    });
    const { items = [], ...head } = erasure.mark ?? {};
    for (const item of items) this.append({ ...head, site: this.site, items: [item] });
  }

  /** By hash, or by name where there is none. `ids` are those of the session's bets. */
  reports() {
    return new Map(
      this.sessions().map(({ name, hash, slice }) => {
        const batches = slice.flatMap((range) =>
          positionsIn(range).map((at) =>
            asRead({ ...this.journal[at], items: [{ ...this.journal[at].items[0] }] }, range.placed),
          ),
        );
        const audit = newAudit({ site: this.site, hash });
        for (const batch of batches) audit.add(batch);
        const { report, table } = audit.finish();
        const ids = Array.from(table.states, (_, index) => batches[table.first.get(index)].items[0].id);
        return [name, { ...report, table, ids, batches, codes: report.findings.map(({ code }) => code) }];
      }),
    );
  }

  /** The player says of every pair that they changed to it themselves. */
  sayThatWasMe() {
    for (const { hash } of this.sessions()) {
      const items = [{ kind: 'rotation', hash, seq: 0, at: this.now, source: 'typed' }];
      if (hash)
        this.append({ recorder: `player-${hash}`, origin: '', site: this.site, adapterVersion: 0, items });
    }
  }

  report({ hash }) {
    return this.reports().get(hash);
  }

  private excerpt({ ranges, mentions }) {
    const excerpt = new JournalExcerpt();
    for (const at of joined([...ranges, ...mentions.map(rangeAt)]).flatMap(positionsIn))
      excerpt.add(this.journal[at], at);
    return excerpt;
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
