interface Output {
  isTTY?: boolean;
  write(text: string, done?: (error?: Error | null) => void): unknown;
}

/** The parts of the process that the command uses. */
export interface Terminal {
  stdin: AsyncIterable<Uint8Array>;
  stdout: Output;
  stderr: Output;
  env: Record<string, string | undefined>;
}

const CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 };

export type Tint = keyof typeof CODES;
export type Paint = (tint: Tint, text: string) => string;

export function painter({ stdout, env }: Terminal): Paint {
  const coloured = stdout.isTTY && !env.NO_COLOR && env.TERM !== 'dumb';
  return (tint, text) => (coloured ? `\x1b[${CODES[tint]}m${text}\x1b[0m` : text);
}

/** Writes piece by piece as the reader takes them, and stops if it goes away. */
export async function print(
  { stdout }: Terminal,
  pieces: Iterable<string> | AsyncIterable<string>,
): Promise<void> {
  for await (const piece of pieces) {
    if (await new Promise((done) => stdout.write(piece, done))) return;
  }
}

export const printLines = (terminal: Terminal, lines: string[]) => print(terminal, [`${lines.join('\n')}\n`]);
