import {
  FAILS,
  FITS,
  groupEnd,
  groupFalseFitChance,
  groupStart,
  NEGLIGIBLE,
  type NonceAssignment,
  type NonceConstraints,
  UNDECIDED,
} from './constraints.ts';
import { placeGroup } from './matching.ts';
import { findStreak, provesNoGap, type Streak } from './proof.ts';

const BETS_PER_STEP = 4096;
/** How many shifts may be tried in vain in one walk, so that a wild counter costs a moment at most. */
const FRUITLESS_TRIES = 400_000;
/** A try from a bet that may be misread counts as so many. */
const MISREAD_TRY = 10;

/** Counts on from an anchor, and after each break looks for the place where the bets fit again. */
export class Walk {
  /** Never above the true shift: only an anchor or a proof raises it. */
  private shift: number;
  private provenFrom = 0;
  /** The unbroken streak that ends at the current bet. `counted`: it began at an anchor, with no search. */
  private streak: { start: number; falseFitChance: number; counted: boolean };
  private readonly search = { reach: 0, budget: FRUITLESS_TRIES, from: 0, pause: 2 };

  constructor(
    private readonly constraints: NonceConstraints,
    private readonly assignment: NonceAssignment,
    private readonly from: number,
  ) {
    this.shift = constraints.least(from);
    this.streak = { start: from, falseFitChance: 1, counted: true };
    this.search.reach = Math.min(100_000, 2000 + 200 * constraints.size);
  }

  /** Yields the number of bets passed since the last yield. */
  *steps(): Generator<number> {
    const { constraints } = this;
    let reported = this.from;
    for (let start = this.from; start < constraints.size; ) {
      start = this.visit(start);
      if (start - reported >= BETS_PER_STEP) {
        yield start - reported;
        reported = start;
      }
    }
  }

  /** Judges the group at `start` and returns the bet to visit next. */
  private visit(start: number): number {
    const { constraints } = this;
    const end = groupEnd(constraints, start);
    const least = constraints.least(start);
    if (least > this.shift && (least === constraints.most(start) || least > constraints.least(start - 1))) {
      this.shift = least;
      this.provenFrom = 0;
      this.streak = { start, falseFitChance: 1, counted: true };
    }
    const certain = this.shift === constraints.most(start) && start >= this.provenFrom;
    if (this.assign(start, end, this.shift)) {
      this.extendStreak(start, end, certain);
      return end;
    }
    if (certain || (start >= this.provenFrom && provesNoGap(constraints, end, this.shift))) {
      this.accept(this.streak.start, start);
      this.markFailures(start, end);
      this.streak = { start: end, falseFitChance: 0, counted: false };
      return end;
    }
    this.streak = { start: end, falseFitChance: 1, counted: false };
    return this.resume(start) ?? end;
  }

  private assign(start: number, end: number, shift: number): boolean {
    const { nonces } = this.assignment;
    if (end - start === 1) {
      const nonce = this.constraints.offset(start) + shift;
      const fits = this.constraints.fits(start, nonce);
      if (fits) nonces.set(start, nonce);
      return fits;
    }
    const places = placeGroup(this.constraints, { start, end, shift }, true);
    places?.forEach(({ nonce }, index) => {
      nonces.set(start + index, nonce);
    });
    return places !== undefined;
  }

  private extendStreak(start: number, end: number, certain: boolean): void {
    const { constraints, streak } = this;
    if (streak.falseFitChance >= NEGLIGIBLE)
      streak.falseFitChance *= groupFalseFitChance(constraints, start, end);
    if (certain || streak.falseFitChance < NEGLIGIBLE || (streak.counted && !constraints.enclosed(start))) {
      this.accept(streak.start, end);
      streak.start = end;
    }
  }

  private accept(start: number, end: number): void {
    for (let bet = start; bet < end; bet++) this.assignment.states[bet] = FITS;
  }

  /** The group's nonces are certain, so a bet that none of them is left for fails. */
  private markFailures(start: number, end: number): void {
    const { nonces, states } = this.assignment;
    placeGroup(this.constraints, { start, end, shift: this.shift }, false)?.forEach(
      ({ nonce, fits }, index) => {
        nonces.set(start + index, nonce);
        states[start + index] = fits ? FITS : FAILS;
      },
    );
  }

  private resume(start: number): number | undefined {
    const { search } = this;
    if (start < search.from || start < this.provenFrom || search.budget <= 0) return undefined;
    const { streak, tries } = findStreak(this.constraints, start, this.shift, search.reach);
    if (!streak) {
      search.budget -= tries * (this.constraints.mayBeMisread?.(start) ? MISREAD_TRY : 1);
      search.from = start + Math.floor(search.pause);
      search.pause *= 1.5;
      return undefined;
    }
    search.pause = 2;
    search.from = streak.provenFrom;
    this.extendBack(streak);
    this.shift = streak.shift;
    this.provenFrom = streak.provenFrom;
    this.streak = { start: streak.start, falseFitChance: 0, counted: false };
    return streak.start;
  }

  /** A streak may begin before the bet that found it. A fallen shift also corrects bets that fitted by luck. */
  private extendBack({ start: found, shift }: Streak): void {
    const { constraints, assignment } = this;
    for (let end = found; end > this.from; ) {
      const start = groupStart(constraints, end - 1);
      const isOpen = assignment.states[start] === UNDECIDED || shift < this.shift;
      if (!isOpen || shift > constraints.most(start) || !this.assign(start, end, shift)) return;
      this.accept(start, end);
      end = start;
    }
  }
}
