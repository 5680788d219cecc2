// Altered scripts of one run that cost the player something.
import { alterationsOf } from './alterations.ts';
import { CHEATS } from './cheats.ts';
import { lossOf, playRun, seedLossOf } from './run.ts';

const repliesOf = ({ player }) => player.script.map(({ reply }) => reply).reverse();

/** The script of `run`, with one more field altered if `step` is given. */
function forgery(run, loss, { cheat, step, alteration: { field, how } = {}, reply }) {
  const script = run.player.script.map((one) => (one === step ? { ...one, reply } : one));
  return { site: run.site.id, game: run.plan.game, cheat, field, how, loss, script };
}

/** Draws among the ways to forge a run. `random()` gives a whole number. */
export class Forger {
  #honest;
  #setting;
  #random;

  constructor(honest, setting, random) {
    this.#honest = honest;
    this.#setting = setting;
    this.#random = random;
  }

  /** The first thing that `make` gives for an item, with the items taken in random order. */
  #first(items, make) {
    const left = [...items];
    while (left.length > 0) {
      const made = make(left.splice(this.#random() % left.length, 1)[0]);
      if (made) return made;
    }
    return undefined;
  }

  #alter(run, steps, lossBy, cheat?) {
    const others = [this.#honest.steps.at(-1).reply, ...repliesOf(run)];
    const all = steps.flatMap((step) => alterationsOf(step.reply, others).map((one) => [step, one]));
    return this.#first(all, ([step, alteration]) => {
      const reply = alteration.apply();
      const loss = lossBy(step, reply, alteration);
      return loss && forgery(run, loss, { cheat, step, alteration, reply });
    });
  }

  /** One field of any one reply is altered. */
  single() {
    const honest = this.#honest;
    return this.#alter(
      honest,
      honest.player.script,
      (step, reply, alteration) =>
        (step === honest.steps.at(-1) && lossOf(honest, { ...step, reply })) ||
        seedLossOf(honest, step, alteration, reply),
    );
  }

  #cheat() {
    return this.#first(Object.keys(CHEATS), (cheat) => {
      const run = playRun(this.#setting, CHEATS[cheat]);
      const loss = lossOf(this.#honest, run.steps.at(-1));
      return loss && { cheat, run, loss };
    });
  }

  /** A cheat that keeps its fields in step with each other. */
  careful() {
    const { cheat, run, loss } = this.#cheat() ?? {};
    return run && forgery(run, loss, { cheat });
  }

  /** Such a cheat, with one more field of its round altered, which may be the one that gives it away. */
  covered() {
    const { cheat, run, loss } = this.#cheat() ?? {};
    const lossBy = (step, reply) =>
      step === run.steps.at(-1) ? lossOf(this.#honest, { ...step, reply }) : loss;
    return run && this.#alter(run, run.steps, lossBy, cheat);
  }
}
