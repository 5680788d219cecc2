import { isKind, type Note, type OutlineContents, type Run } from './outline-contents.ts';
import { joined, type Range, rangeAt, rangeWith } from './ranges.ts';

/** Starts the name of every batch of rows, in every release. The rest is a digest of the batch. */
export const ROWS_RECORDER = 'import-';

function hashesIn({ item, fits = [] }: Note): (string | undefined)[] {
  return [...fits, 'hash' in item ? item.hash : undefined, item.kind === 'pair' ? item.nextHash : undefined];
}

/**
 * What goes from a journal with these recorders: their observations, and the seeds and look-ups that were let in only
 * for their sessions. With `keepsSeeds`, a seed stays if anything else needs it.
 */
export function rangesImportedBy(
  { notes, runs }: OutlineContents,
  isGone: (recorder: string) => boolean,
  keepsSeeds: boolean,
): Range[] {
  const gone = runs.filter(({ recorder }) => isGone(recorder));
  const isOfGoneBet = ({ bet }: Note): boolean => bet === undefined || rangeWith(gone, bet) !== undefined;
  const isSeedOrLookUp = (note: Note): boolean => isKind('reveal', 'detail')(note) && isOfGoneBet(note);
  const needed = new Set([
    ...runs.flatMap(({ recorder, names = [], session }) => (isGone(recorder) ? [] : [...names, session])),
    ...notes.flatMap((note) => (isGone(note.recorder) || isSeedOrLookUp(note) ? [] : hashesIn(note))),
  ]);
  const left = new Set(gone.map(({ under }) => under));
  const names = (note: Note, hashes: Set<string | undefined>): boolean =>
    hashesIn(note).some((hash) => hash !== undefined && hashes.has(hash));
  const goes = (note: Note): boolean =>
    isGone(note.recorder)
      ? !(keepsSeeds && note.item.kind === 'reveal' && names(note, needed))
      : isSeedOrLookUp(note) && names(note, left) && !names(note, needed);
  return joined([...gone, ...notes.filter(goes).map(({ position }) => rangeAt(position))]);
}

function overlap({ nonces: one }: Run, { nonces: other }: Run): boolean {
  if (!one || !other) return false;
  return Math.min(...one) <= Math.max(...other) && Math.min(...other) <= Math.max(...one);
}

/**
 * Earlier releases did not note where one import ends. Their rows are taken a session at a time, and a batch that
 * repeats the nonces of another is taken for a second import.
 */
export function earlierImports(runs: readonly Run[], isClaimed: (recorder: string) => boolean): Run[][] {
  const imports: Run[][] = [];
  const latest = new Map<string | undefined, Run[]>();
  const byRecorder = new Map<string, Run[]>();
  for (const run of runs) {
    if (!run.recorder.startsWith(ROWS_RECORDER) || isClaimed(run.recorder)) continue;
    const open = latest.get(run.under);
    const isNext = !open || open.some((other) => overlap(run, other));
    const group = byRecorder.get(run.recorder) ?? (isNext ? [] : open);
    if (group.push(run) === 1) imports.push(group);
    latest.set(run.under, group);
    byRecorder.set(run.recorder, group);
  }
  return imports;
}
