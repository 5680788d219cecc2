import { setTimeout as pause } from 'node:timers/promises';

/** Asks until the answer is truthy. `describe` says what was awaited, should it never come. */
export async function until(ask, describe, timeout = 45_000) {
  const deadline = Date.now() + timeout;
  for (;;) {
    const answer = await ask();
    if (answer) return answer;
    if (Date.now() > deadline) {
      throw new Error(`Timed out waiting for ${typeof describe === 'function' ? describe() : describe}`);
    }
    await pause(50);
  }
}
