import Table from 'cli-table3';
import { wrapAnsi } from 'fast-wrap-ansi';

/** Indented twice, a line still fits in 100 columns. */
const WIDTH = 96;

/** Text from a file, with nothing in it that a terminal would obey. */
export function harmless(text: string): string {
  return text.replace(/\p{C}/gu, '\uFFFD');
}

export const indent = (lines: string[]) => lines.map((line) => line && `  ${line}`);

export const wrap = (text: string): string[] => wrapAnsi(text, WIDTH).split('\n');

const BORDERS = ['top', 'bottom'].flatMap((edge) => [edge, `${edge}-left`, `${edge}-mid`, `${edge}-right`]);
const NO_BORDERS = Object.fromEntries(
  [...BORDERS, 'left', 'left-mid', 'mid', 'mid-mid', 'right', 'right-mid', 'middle'].map((part) => [
    part,
    '',
  ]),
);

export function table(rows: string[][], gap = 2, align: 'left' | 'right' = 'left'): string[] {
  const laidOut = new Table({
    chars: NO_BORDERS,
    colAligns: rows[0]?.map(() => align) ?? [],
    style: { head: [], border: [], 'padding-left': 0, 'padding-right': gap },
  });
  laidOut.push(...rows);
  return laidOut
    .toString()
    .split('\n')
    .map((line) => line.trimEnd());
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
