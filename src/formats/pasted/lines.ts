// Finds labels and their values in free text: a dialog, a forum post or a table.
import { isQualifier, type Tense } from '../../sites/toolkit/labels/label-text.ts';
import { ACTION, has, plain, WORDS } from '../../sites/toolkit/labels/words.ts';
import { isSeedPlaceholder } from '../seed-text.ts';
import { entriesOfHeading, sectionOf } from './heading.ts';
import { type Entry, entryOf, isGameName, labelOf } from './labels.ts';
import { bareValue } from './markup.ts';

/** A label with its value, or with none where it stands alone, as a heading does. */
type Part = [text: string, value?: string];

const MARK = /(?:\s*[:=：\t|→]|\s[-–—](?=\s))+\s*/.source;
/** After a plain space, a word is a value only if it cannot be part of the label, and its clause ends with it. */
const SPACE =
  /(?:\s(?:is|was))?\s(?!\(|sha-?\d)(?=(?:[^\s\d]*\d\S*|\S{16,}|(?<=client seed(?: is| was)?\s)\S+)(?:$|(?<=[,;.!?])\s|\s(?:and|with|server|client|nonce|hash|roll|result|salt|drand|busted)))/
    .source;
const SEPARATOR = new RegExp(`(${MARK})|${SPACE}`, 'gi');
const CLAUSE = /[^:=：\t|→,;.!?，]{0,80}$/;
const BEFORE_JSON_MEMBER = /[{,] *(?="\w+" *:)|(?<=["\d])\}+$/g;
const CELL = / *[\t|] */;

const isLabelWord = (word: string) => Object.values(WORDS).some((pattern) => has(plain(word), pattern));

/** Seed labels put up with a few unknown words, so their ends must be known ones, or "bob said nonce" would be one. */
function isWholeLabel(text: string): boolean {
  const label = labelOf(text);
  const words = text.trim().split(/\s+/);
  return label !== null && (label.kind !== 'seed' || [words[0] ?? '', words.at(-1) ?? ''].every(isLabelWord));
}

/** Where the label that ends this text begins. After another label, the first word is that one's value. */
function labelStart(text: string, isFirst: boolean, isMarked: boolean): number | undefined {
  const clause = CLAUSE.exec(text.slice(-80))?.[0] ?? '';
  const offset = text.length - clause.length;
  if (isFirst && isMarked && labelOf(clause)) return offset;
  const starts = [...clause.matchAll(/\S+/g)].map(({ index }) => offset + index).slice(-7);
  return starts.find((start) => (isFirst || start > 0) && isWholeLabel(text.slice(start)));
}

/** `bob: client seed: a:b, nonce 3` gives `bob:`, then `client seed` with `a:b,`, then `nonce` with `3`. */
function partsOf(line: string): Part[] {
  const parts: Part[] = [];
  let open: string | undefined;
  let from = 0;
  const close = (text: string) =>
    parts.push(open === undefined ? [text] : text.trim() ? [open, text] : [open]);
  for (const { 0: separator, 1: mark, index } of line.matchAll(SEPARATOR)) {
    const before = line.slice(from, index);
    const start = labelStart(before, open === undefined, mark !== undefined);
    if (start === undefined) continue;
    close(before.slice(0, start));
    open = before.slice(start).trim();
    from = index + separator.length;
  }
  close(line.slice(from));
  return parts.filter(([text]) => text.trim() !== '');
}

const cellsOf = (line: string) => line.replace(/^ *\| *| *\| *$/g, '').split(CELL);
const isSeedLabel = (cell = '') => labelOf(cell)?.kind === 'seed';

/** How the rows under a table's head are read, where its columns are fields, or else pairs. */
function rowReader(head: string[]): ((cells: string[]) => Part[]) | undefined {
  if (
    head.some(
      (cell, at) => isSeedLabel(cell) && labelOf(head[at + 1] ?? '') && !/\d/.test(head[at + 1] ?? ''),
    )
  ) {
    return (cells) => cells.map((cell, at) => [head[at] ?? '', cell]);
  }
  const pairs = head.filter(sectionOf);
  if (pairs.length < 2 || head.some(isSeedLabel)) return undefined;
  return ([label = '', ...cells]) => pairs.flatMap((pair, at): Part[] => [[pair], [label, cells[at] ?? '']]);
}

function* partsOfText(text: string): Generator<Part> {
  let readRow: ReturnType<typeof rowReader>;
  for (const line of text.replace(BEFORE_JSON_MEMBER, '\n').split('\n')) {
    if (line.trim() === '') continue;
    const cells = cellsOf(line);
    if (readRow && cells.length > 1) yield* readRow(cells);
    else {
      readRow = rowReader(cells);
      if (!readRow) yield* partsOf(line.trim());
    }
  }
}

/** Whether a line is the value of the label above it, and not the next label, a heading or a button. */
function isValueOf(label: string, [next, itsValue]: Part): boolean {
  if (itsValue !== undefined || (sectionOf(next) && has(plain(next), WORDS.seed) && /\s/.test(next)))
    return false;
  if (plain(next).replace(ACTION, '') === '') return false;
  if (isGameName(label)) return /^[\d,\s]+$/.test(next);
  // `nonce42` may be a client seed, and "Mines" is the value of "Game".
  return !labelOf(next) || /^\S*\d\S*$/.test(next) || (labelOf(label)?.kind === 'place' && isGameName(next));
}

/** A line of its own is no sentence, so there a client seed keeps all but its quotes. */
const valueBelow = (label: string, line: string): string =>
  labelOf(label)?.name === 'clientSeed' ? line.replace(/^["“'](.*)["”']$/, '$1') : bareValue(line);

/** A seed under its heading and without a note after it, such as "(revealed)". A sentence is no server seed. */
function seedEntry(entry: Entry, section: Tense | undefined): Entry[] {
  const { label } = entry;
  if (label.kind !== 'seed') return [entry];
  const value = entry.value.replace(/(?<=^[\da-f]{32,})\s+(?![\da-f]+\b).*|(?<=^\S+) \([a-z ]+\)$/i, '');
  const isServerSeed = label.name === 'serverSeed' || label.name === 'revealed';
  if (isServerSeed && value.split(' ').length > 2 && !isSeedPlaceholder(value)) return [];
  // A client seed may end in a mark, as `hello!` does.
  const seed = label.name === 'clientSeed' ? value : value.replace(/(?<=\w)[?!]+$/, '');
  return [{ label: { ...label, tense: label.tense ?? section }, value: seed }];
}

export function entriesOfText(text: string): Entry[] {
  const parts = [...partsOfText(text)];
  const entries: Entry[] = [];
  let section: Tense | undefined;
  for (let part = parts.shift(); part; part = parts.shift()) {
    let [name, value] = part;
    if (value !== undefined) value = bareValue(value);
    else if (labelOf(name)) {
      if (/^\(/.test(parts[0]?.[0] ?? '') && isQualifier(parts[0]?.[0] ?? ''))
        name += ` ${parts.shift()?.[0]}`;
      if (parts[0] && isValueOf(name, parts[0])) value = valueBelow(name, parts.shift()?.[0] ?? '');
    }
    if (value === undefined) {
      // "Revealed seeds" is a heading. "Next server seed" with no value is only an input box that was not copied.
      if (!isSeedLabel(name) || sectionOf(name) === 'previous') section = sectionOf(name) ?? section;
      entries.push(...entriesOfHeading(name));
      continue;
    }
    entries.push(...entryOf(name, value).flatMap((entry) => seedEntry(entry, section)));
  }
  return entries;
}
