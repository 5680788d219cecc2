/** Something that the player should know, but that does not stop the reading. */
export interface ReadNotice {
  line?: number;
  message: string;
  /** What the player could supply to mend it. */
  lacks?: 'dateOrder';
}

/** Keeps the first notice of each kind and counts the rest, so that a million rows give a few lines. */
export class NoticeTally {
  readonly #kinds = new Map<string, { first: ReadNotice; more: number }>();

  add(kind: string, line: number | undefined, message: () => string, lacks?: ReadNotice['lacks']): void {
    const known = this.#kinds.get(kind);
    if (known) known.more++;
    else this.#kinds.set(kind, { first: { line, message: message(), ...(lacks && { lacks }) }, more: 0 });
  }

  notices(): ReadNotice[] {
    return [...this.#kinds.values()].map(({ first, more }) => {
      const rows = more === 1 ? 'row' : 'rows';
      const rest = more > 0 ? ` The same goes for ${more.toLocaleString('en')} more ${rows}.` : '';
      return { ...first, message: first.message + rest };
    });
  }
}
