const WIDTH = 100;

/** Text from a file, with nothing in it that a terminal would obey. */
export function harmless(text: string): string {
  return text.replace(/\p{C}/gu, '\uFFFD');
}

/** Colour codes take no room. */
const widthOf = (text: string) => text.replace(/\p{Cc}\[\d+m/gu, '').length;

export const indent = (lines: string[]) => lines.map((line) => line && `  ${line}`);

export function wrap(text: string): string[] {
  const lines = [''];
  for (const word of text.split(' ')) {
    const line = lines.pop() ?? '';
    if (line !== '' && line.length + word.length >= WIDTH - 4) lines.push(line, word);
    else lines.push(line === '' ? word : `${line} ${word}`);
  }
  return lines;
}

export function table(rows: string[][], gap = 2): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [i, cell] of row.entries()) widths[i] = Math.max(widths[i] ?? 0, widthOf(cell));
  }
  const pad = (cell: string, i: number) => cell + ' '.repeat((widths[i] ?? 0) - widthOf(cell) + gap);
  return rows.map((row) => row.map(pad).join('').trimEnd());
}

export function sideBySide(left: string[], right: string[]): string[] {
  const height = Math.max(left.length, right.length);
  return table(
    Array.from({ length: height }, (_, i) => [left[i] ?? '', right[i] ?? '']),
    5,
  );
}

/** Blocks of lines, with an empty line between those that have any. */
export function paragraphs(...blocks: (string[] | undefined | false)[]): string[] {
  return blocks.flatMap((block) => (block && block.length > 0 ? ['', ...block] : [])).slice(1);
}
