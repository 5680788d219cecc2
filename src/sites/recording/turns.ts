/** How long a held place may keep others waiting. */
const HOLD_MS = 250;

interface Turn {
  step?: () => void;
}

/**
 * Runs steps in the order that the page met them. The tap may finish its copy of a reply after the page has
 * acted on its own, so the reply's place is held from the moment that it began.
 */
export class Turns {
  readonly #line: Turn[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  take(step: () => void): void {
    this.#line.push({ step });
    this.#advance();
  }

  /** Holds a place, and gives the function that fills it. Once the place has lapsed, that takes a new one. */
  hold(): (step: () => void) => void {
    const turn: Turn = {};
    this.#line.push(turn);
    return (step) => {
      if (turn.step) return this.take(step);
      turn.step = step;
      this.#advance();
    };
  }

  /** Lets every held place lapse now. */
  release(): void {
    for (const turn of this.#line) turn.step ??= () => {};
    this.#advance();
  }

  #advance(): void {
    while (this.#line[0]?.step) this.#line.shift()?.step?.();
    if (this.#line.length > 0) {
      this.#timer ??= setTimeout(() => this.release(), HOLD_MS);
    } else if (this.#timer !== undefined) {
      clearTimeout(this.#timer);
      this.#timer = undefined;
    }
  }
}
