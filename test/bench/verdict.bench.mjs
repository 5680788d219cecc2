// From the seed's arrival to the verdict in the log, against a bare createHmac loop in Node.
import { BROWSERS, launch } from '../e2e/harness/index.mjs';
import { diceSession, fillLog, rollsOf } from './browser/fill-log.mjs';
import { figure, MILLION, median, milliseconds, PATIENCE, timeAndMemory } from './browser/measure.mjs';

const CASES = BROWSERS.flatMap((name) => [false, true].map((isRestarted) => ({ name, isRestarted })));

for (const rounds of [MILLION / 10, MILLION]) {
  for (const { name, isRestarted } of CASES) {
    const session = diceSession(rounds, false);
    const witness = await launch(name);
    const logSays = (verdict) => witness.waitForSession(session.hash, { verdict, rounds, timeout: PATIENCE });
    try {
      await fillLog(witness, [session]);
      await logSays('waiting');
      // Straight after play the session is in memory; a new browser must first read it from disk.
      if (isRestarted) await witness.restart();
      await logSays('waiting');

      const bare = await median(3, () => milliseconds(() => rollsOf(session.serverSeed, rounds)));
      const reveal = async () => {
        await witness.send('paste-seeds', { seeds: [session.serverSeed] });
        await logSays('match');
      };
      const { time: check, memory } = await timeAndMemory(witness, reveal);
      console.log(
        `${name}, ${figure(rounds)} rounds ${isRestarted ? 'on disk' : 'in memory'}: ${figure(check / bare, 2)} times the bare loop (${figure(check)} against ${figure(bare)} ms);`,
        memory,
      );
    } finally {
      await witness.close();
    }
  }
}
