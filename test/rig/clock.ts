const LONGEST_WAIT_MS = 600_000;

let settling: Promise<void> | undefined;

/** Waits until nothing is left to run now. The fake database works in immediates, and all else in promises. */
export function settle(): Promise<void> {
  settling ??= (async () => {
    do await new Promise(setImmediate);
    while (process.getActiveResourcesInfo().includes('Immediate'));
    settling = undefined;
  })();
  return settling;
}

/** A clock that moves only when it is told to. */
export class Clock {
  /** Milliseconds since the profile was made. */
  elapsed = 0;
  #epoch: number;
  #timers = new Map();
  #lastId = 0;

  constructor(epoch: number) {
    this.#epoch = epoch;
  }

  get now(): number {
    return this.#epoch + this.elapsed;
  }

  /** Sets the time of day, as a person does. Timers take no notice. */
  set now(time: number) {
    this.#epoch = time - this.elapsed;
  }

  /** Lets `ms` pass, running each timer at its time. */
  async advance(ms: number): Promise<void> {
    const end = this.elapsed + ms;
    await settle();
    while (await this.#runNext(end));
    this.elapsed = Math.max(this.elapsed, end);
  }

  /** Jumps ahead as a computer does that sleeps: each timer that fell due runs once. */
  async sleep(ms: number): Promise<void> {
    await settle();
    this.elapsed += ms;
    await this.advance(0);
  }

  /** Lets time pass until `work` is done. */
  async runUntil<T>(work: Promise<T>): Promise<T> {
    let isDone = false;
    const finish = () => {
      isDone = true;
    };
    work.then(finish, finish);
    const end = this.elapsed + LONGEST_WAIT_MS;
    await settle();
    while (!isDone) if (!(await this.#runNext(end)) && !isDone) throw new Error('The work never ends.');
    return work;
  }

  /** Runs the next timer if it is due by `end`, and tells whether there was one. */
  async #runNext(end: number): Promise<boolean> {
    let next;
    for (const timer of this.#timers.values()) if (timer.at <= end && !(next?.at <= timer.at)) next = timer;
    if (!next) return false;
    this.elapsed = Math.max(this.elapsed, next.at);
    if (next.every) next.at = this.elapsed + next.every;
    else this.#timers.delete(next.id);
    if (!next.life.aborted) next.run();
    else this.#timers.delete(next.id);
    await settle();
    return true;
  }

  /** What a script finds of time. Its timers end with `life`. */
  globals(life: AbortSignal) {
    const clock = this;
    const start = (run, delay, every?) => {
      const id = ++this.#lastId;
      this.#timers.set(id, { id, run, life, every, at: this.elapsed + Math.max(0, Math.ceil(delay)) });
      return id;
    };
    const stop = (id) => void this.#timers.delete(id);
    return {
      setTimeout: (run, delay = 0) => start(run, delay),
      setInterval: (run, delay = 1) => start(run, delay, delay),
      clearTimeout: stop,
      clearInterval: stop,
      performance: { now: () => this.elapsed },
      Date: class extends Date {
        constructor(...time) {
          super(...(time.length > 0 ? time : [clock.now]));
        }
        static now = () => clock.now;
      },
    };
  }
}
