import { type ExactText, exactTextOf } from './exact-text.ts';
import { readingsOf } from './numbers.ts';

const NOTHING = /^(-|–|—|n\/a|#n\/a|na|null|none|nan)$/i;

const DITTO = /^(["“”〃^↑]{1,2}|ditto|same|(same )?as above)?$/i;

/** The ways to read one cell. Each is worked out once, and serves the rows below for as long as they repeat it. */
export class Cell {
  readonly trimmed: string;
  /** Undefined where the cell is empty or says so. */
  readonly text: string | undefined;
  /** Empty, or a mark that points to the cell above. */
  readonly isBlank: boolean;
  #readings: string[] | undefined;
  #exact: ExactText | undefined;

  constructor(readonly raw: string) {
    this.trimmed = raw.trim();
    this.isBlank = DITTO.test(this.trimmed);
    this.text = this.trimmed === '' || NOTHING.test(this.trimmed) ? undefined : this.trimmed;
  }

  get readings(): string[] {
    this.#readings ??= readingsOf(this.trimmed);
    return this.#readings;
  }

  get exact(): ExactText | undefined {
    this.#exact ??= exactTextOf(this.raw);
    return this.#exact;
  }
}
