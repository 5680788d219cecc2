import { choiceOf } from '../../../src/core/method-search/choice.ts';
import { byGame, samplesOf } from '../../../src/core/method-search/samples.ts';
import { finish, searchGame } from '../../../src/core/method-search/search.ts';
import type { MethodChoice } from '../../../src/core/schemes/method-choice.ts';
import { Sequencer } from '../../../src/sites/recording/sequencer.ts';
import { SITE_RULES } from '../../../src/sites/rules.ts';
import { Witness } from '../../core/audit/support/witness.ts';
import { Visit } from './visit.ts';

/** A player at an unlisted casino: from the adapter through the journal and the method search to the verdicts. */
export class Player {
  readonly witness = new Witness('casino.test');
  #tabs = 0;

  tab(): Visit {
    const { witness } = this;
    const recorder = `tab-${this.#tabs++}`;
    const add = ({ text, ...entry }) =>
      text === undefined
        ? witness.deliver(recorder, entry)
        : witness.deliver(recorder, { ...entry, kind: 'reveal', serverSeed: text, at: witness.now }, true);
    const sequencer = new Sequencer({ isFull: false, add });
    return new Visit(true, (reading, source) => {
      const sentMark = source === 'traffic' ? sequencer.markSent(witness.now + 400) : undefined;
      witness.now += 500;
      sequencer.record(reading, { source, at: witness.now, sentMark });
    });
  }

  /** What the session's page would offer. */
  async findMethod(): Promise<MethodChoice | undefined> {
    const samples = [];
    for (const { hash, serverSeed, batches } of this.witness.reports().values()) {
      if (serverSeed) samples.push(...(await samplesOf({ hash, serverSeed }, batches)));
    }
    const found = [...byGame(samples).keys()].flatMap(
      (game) => finish(searchGame(game, samples, Object.values(SITE_RULES))).method ?? [],
    );
    return found.length > 0 ? choiceOf(found) : undefined;
  }

  /** Saves a method as one that the casino publishes, so that a round that fails it accuses. */
  trust(method: MethodChoice) {
    const item = { kind: 'scheme', method: { ...method, published: true }, seq: 0, at: 0, source: 'typed' };
    this.witness.append({
      recorder: 'player',
      origin: '',
      site: 'casino.test',
      adapterVersion: 0,
      items: [item],
    });
  }

  /** All sessions together. */
  total() {
    const reports = [...this.witness.reports().values()];
    const sum = (count: (report) => number) => reports.reduce((total, report) => total + count(report), 0);
    const codesOf = (verdict: string) => [
      ...new Set(reports.flatMap((report) => (report.verdict === verdict ? report.codes : []))),
    ];
    return {
      rounds: sum(({ rounds }) => rounds),
      revealed: sum(({ rounds, serverSeed }) => (serverSeed ? rounds : 0)),
      match: sum(({ counts }) => counts.match),
      accusations: codesOf('mismatch').filter((code) => /mismatch|reused|changed|broken/.test(code)),
      warnings: codesOf('warning').filter(
        (code) => !['site-chose-client-seed', 'biased-scheme'].includes(code),
      ),
    };
  }
}
