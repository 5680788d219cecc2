// Bets as fast as a page can send them: all reach the log, and what each takes on disk.
import { BROWSERS, launch } from '../e2e/harness/index.mjs';
import { stakeHosts, Table } from '../e2e/harness/table.mjs';
import { bytesOnDisk, figure, MILLION, milliseconds, PATIENCE } from './browser/measure.mjs';

const BETS = Math.min(10_000, MILLION);

for (const name of BROWSERS) {
  const witness = await launch(name, { sites: stakeHosts() });
  try {
    const table = new Table(witness);
    const hash = await table.begin();
    await witness.restart();
    const empty = bytesOnDisk(witness);
    table.player = await table.sit();

    const betting = await milliseconds(() => table.player.betMany('dice', BETS, { together: 6 }));
    const lag = await milliseconds(() => witness.waitForSession(hash, { rounds: BETS, timeout: PATIENCE }));
    await table.reveal();
    const { rounds, verdict } = await witness.waitForSession(hash, { verdict: 'match', rounds: BETS });
    await witness.restart();
    await witness.waitForSession(hash, { verdict, rounds });

    console.log(
      `${name}: ${figure(rounds)} of ${figure(BETS)} bets in the log (${verdict}), sent at ${figure((BETS / betting) * 1000)} a second,`,
      `the last listed ${figure(lag)} ms later; ${figure((bytesOnDisk(witness) - empty) / BETS)} bytes on disk for each`,
    );
  } finally {
    await witness.close();
  }
}
