import { expect } from 'vitest';
import { command } from '../cli/command.ts';
import { Table } from '../e2e/harness/table.mjs';
import { dump } from '../store/support.ts';
import { ServedPage } from './served-page.ts';

/** Longer than a dialog's reading takes to settle. */
const GLANCE_MS = 500;

/** What a `Table` asks of a browser, done by a rig. */
class RigWitness {
  sites = {};

  constructor(rig) {
    this.rig = rig;
  }

  open(url: string) {
    return ServedPage.open(this.rig, url, (host) => this.sites[host], 'test/casino/page/main.js');
  }

  send(type: string, body?) {
    return this.rig.ask(type, body);
  }

  async sessions() {
    await this.rig.advance(GLANCE_MS);
    return (await this.rig.sessions()).map(({ hash, verdict, findings, report }) => ({
      hash,
      verdict,
      findings: [...new Set(findings)],
      rounds: report.rounds,
    }));
  }

  async waitForSession(hash: string, { findings = [], ...expected } = {}) {
    const row = (await this.sessions()).find((session) => session.hash === hash);
    expect(row).toMatchObject({ ...expected, findings: expect.arrayContaining(findings) });
    return row;
  }
}

/** The browser tests' table, with the same casino, page and player, on a rig. */
export class RigTable extends Table {
  constructor(rig, secret: string) {
    super(new RigWitness(rig), secret);
    this.rig = rig;
  }

  async stayOnScreen(step) {
    await step();
    await this.rig.advance(GLANCE_MS);
  }

  async storedText() {
    await this.rig.advance(GLANCE_MS);
    return JSON.stringify(await dump(await this.rig.pages.database()));
  }

  evidence(hash: string) {
    return this.rig.evidence(hash);
  }

  async verify(evidence: string) {
    const { code, ...written } = await command(['verify', '-', '--json'], evidence);
    return { status: code, ...written };
  }
}
