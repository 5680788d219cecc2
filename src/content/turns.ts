/** How long a place is held before what waits behind it goes ahead. */
const HOLD_MS = 250;

interface Turn {
  step?: () => void;
}

/**
 * Runs steps in the order that the page met them. The tap may finish its copy of a reply after the page has
 * acted on its own, so the reply's place is held from the moment that it began.
 */
export class Turns {
  #line: Turn[] = [];

  take(step: () => void): void {
    if (this.#line.length === 0) step();
    else this.#line.push({ step });
  }

  /** Holds a place, and gives the function that fills it. Once the place has lapsed, that takes a new one. */
  hold(): (step: () => void) => void {
    const turn: Turn = {};
    const fill = (step: () => void) => {
      clearTimeout(timer);
      if (turn.step) return this.take(step);
      turn.step = step;
      this.#advance();
    };
    const timer = setTimeout(() => fill(() => {}), HOLD_MS);
    this.#line.push(turn);
    return fill;
  }

  /** Lets every held place lapse now. */
  release(): void {
    for (const turn of this.#line) turn.step ??= () => {};
    this.#advance();
  }

  #advance(): void {
    while (this.#line[0]?.step) this.#line.shift()?.step?.();
  }
}
