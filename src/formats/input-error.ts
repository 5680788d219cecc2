/** What a file may leave out, and the player can supply. */
export type Lackable = 'site' | 'game' | 'clientSeed' | 'serverSeed';

/** A fault of the input, not of the program. Its message says where and why. */
export class InputError extends Error {
  override readonly name = 'InputError';

  constructor(
    readonly reason: string,
    /** From 1. */
    readonly line?: number,
    readonly lacks?: Lackable,
  ) {
    super(line === undefined ? reason : `Line ${line}: ${reason}`);
  }
}

const LONGEST_QUOTE = 60;

/** A value from a file, fit for a message: short, and with nothing that a terminal would obey. */
export function quote(value: string): string {
  const cut = value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value;
  return `"${cut.replace(/\p{C}/gu, '\uFFFD')}"`;
}

/** What `read` gives, or undefined if it finds fault with the input. */
export function unlessRefused<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
