// From the seed's arrival to the verdict in the log, against a bare createHmac loop in Node.
import { BROWSERS, launch } from '../e2e/harness/index.mjs';
import { diceSession, fillLog, rollsOf } from './browser/fill-log.mjs';
import { figure, MILLION, median, milliseconds, PATIENCE, timeAndMemory } from './browser/measure.mjs';

for (const rounds of [MILLION / 10, MILLION]) {
  for (const name of BROWSERS) {
    const session = diceSession(rounds, false);
    const witness = await launch(name);
    const logSays = (verdict) => witness.waitForSession(session.hash, { verdict, rounds, timeout: PATIENCE });
    try {
      await fillLog(witness, [session]);
      await logSays('waiting');
      // The slower case: straight after play, the session would still be in memory.
      await witness.restart();
      await logSays('waiting');

      const bare = await median(3, () => milliseconds(() => rollsOf(session.serverSeed, rounds)));
      const reveal = async () => {
        await witness.send('paste-seeds', { seeds: [session.serverSeed] });
        await logSays('match');
      };
      const { time: check, memory } = await timeAndMemory(witness, reveal);
      console.log(
        `${name}, ${figure(rounds)} rounds: ${figure(check / bare, 2)} times the bare loop (${figure(check)} against ${figure(bare)} ms);`,
        memory,
      );
    } finally {
      await witness.close();
    }
  }
}
