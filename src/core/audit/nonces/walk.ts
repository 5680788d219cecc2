import {
  type Course,
  FAILS,
  FITS,
  groupEnd,
  groupLuck,
  groupStart,
  NEGLIGIBLE,
  type Placement,
  UNDECIDED,
} from './course.ts';
import { findRun, provesNoGap, type Run } from './proof.ts';
import { seat } from './seating.ts';

const BETS_PER_STEP = 4096;
/** How many shifts may be tried in vain in one walk, so that a wild counter costs a moment at most. */
const FRUITLESS_TRIES = 400_000;

/** Counts on from an anchor, and after each break looks for the place where the bets fit again. */
export class Walk {
  /** Never above the true shift: only an anchor or a proof raises it. */
  private shift: number;
  private provenFrom = 0;
  /** The unbroken run that ends at the current bet. `counted`: it began at an anchor, with no search. */
  private run: { start: number; luck: number; counted: boolean };
  private readonly search = { reach: 0, budget: FRUITLESS_TRIES, from: 0, pause: 2 };

  constructor(
    private readonly course: Course,
    private readonly placement: Placement,
    private readonly from: number,
  ) {
    this.shift = course.least(from);
    this.run = { start: from, luck: 1, counted: true };
    this.search.reach = Math.min(100_000, 2000 + 200 * course.size);
  }

  /** Yields the number of bets passed since the last yield. */
  *steps(): Generator<number> {
    const { course } = this;
    let reported = this.from;
    for (let start = this.from; start < course.size; ) {
      start = this.visit(start);
      if (start - reported >= BETS_PER_STEP) {
        yield start - reported;
        reported = start;
      }
    }
  }

  /** Judges the group at `start` and returns the bet to visit next. */
  private visit(start: number): number {
    const { course } = this;
    const end = groupEnd(course, start);
    const least = course.least(start);
    if (least > this.shift && (least === course.most(start) || least > course.least(start - 1))) {
      this.shift = least;
      this.provenFrom = 0;
      this.run = { start, luck: 1, counted: true };
    }
    const certain = this.shift === course.most(start) && start >= this.provenFrom;
    if (this.place(start, end, this.shift)) {
      this.extendRun(start, end, certain);
      return end;
    }
    if (certain || (start >= this.provenFrom && provesNoGap(course, end, this.shift))) {
      this.accept(this.run.start, start);
      this.convict(start, end);
      this.run = { start: end, luck: 0, counted: false };
      return end;
    }
    this.run = { start: end, luck: 1, counted: false };
    return this.resume(start) ?? end;
  }

  private place(start: number, end: number, shift: number): boolean {
    const { nonces } = this.placement;
    if (end - start === 1) {
      const fits = this.course.fits(start, start + shift);
      if (fits) nonces.set(start, start + shift);
      return fits;
    }
    const ranks = seat(this.course, { start, end, shift }, true);
    ranks?.forEach((rank, index) => {
      nonces.set(start + index, rank + shift);
    });
    return ranks !== undefined;
  }

  private extendRun(start: number, end: number, certain: boolean): void {
    const { course, run } = this;
    if (run.luck >= NEGLIGIBLE) run.luck *= groupLuck(course, start, end);
    if (certain || run.luck < NEGLIGIBLE || (run.counted && !course.enclosed(start))) {
      this.accept(run.start, end);
      run.start = end;
    }
  }

  private accept(start: number, end: number): void {
    for (let bet = start; bet < end; bet++) this.placement.states[bet] = FITS;
  }

  /** The group's nonces are certain, so a bet that none of them is left for fails. */
  private convict(start: number, end: number): void {
    const { nonces, states } = this.placement;
    const ranks = seat(this.course, { start, end, shift: this.shift }, false);
    if (!ranks) return;
    const taken = new Set(ranks);
    let spare = start;
    ranks.forEach((rank, index) => {
      while (rank < 0 && taken.has(spare)) spare++;
      nonces.set(start + index, (rank < 0 ? spare++ : rank) + this.shift);
      states[start + index] = rank < 0 ? FAILS : FITS;
    });
  }

  private resume(start: number): number | undefined {
    const { search } = this;
    if (start < search.from || start < this.provenFrom || search.budget <= 0) return undefined;
    const { run, tries } = findRun(this.course, start, this.shift, search.reach);
    if (!run) {
      search.budget -= tries;
      search.from = start + Math.floor(search.pause);
      search.pause *= 1.5;
      return undefined;
    }
    search.pause = 2;
    search.from = run.provenFrom;
    this.extendBack(run);
    this.shift = run.shift;
    this.provenFrom = run.provenFrom;
    this.run = { start: run.start, luck: 0, counted: false };
    return run.start;
  }

  /** A run may begin before the bet that found it. A fallen shift also corrects bets that fitted by luck. */
  private extendBack({ start: found, shift }: Run): void {
    const { course, placement } = this;
    for (let end = found; end > this.from; ) {
      const start = groupStart(course, end - 1);
      const isOpen = placement.states[start] === UNDECIDED || shift < this.shift;
      if (!isOpen || shift > course.most(start) || !this.place(start, end, shift)) return;
      this.accept(start, end);
      end = start;
    }
  }
}
