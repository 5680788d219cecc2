import { hashIn, isSeedLike } from '../seed-text.ts';
import { type Field, fieldNamedBy, fieldsIn, isShown } from './fields.ts';
import { findLabelNodes, type Label, labelAt } from './find-labels.ts';
import {
  captionOf,
  closest,
  descendantsOf,
  holds,
  isElement,
  isText,
  ownerOf,
  parentOf,
  shadowRootsIn,
} from './flat-tree.ts';
import { withoutSeeds } from './look-alikes.ts';
import { DIALOG, HEADING, type Section, sectionOf } from './sections.ts';
import { CALCULATOR, has, plain, ROTATE } from './words.ts';

export type PairField = 'hash' | 'nextHash' | 'clientSeed' | 'counter';

export interface SeedPanel {
  /** The pair in use. It is empty without a hash. Hashes are in lower case, and the counter is digits. */
  pair: Partial<Record<PairField, Field>>;
  /** The same where the page shortens the hash, which is then as `shortHashIn` gives it. */
  shortened?: SeedPanel['pair'];
  /** Seeds shown with their own hash, in a bet's details or under a previous pair. */
  reveals: { serverSeed: Field; hash: Field }[];
  /** Every seed-like string near a label. */
  candidates: string[];
}

interface LabelledField {
  label: Label;
  field?: Field;
  role?: Section;
}

const MAX_CANDIDATES = 100;
/** Addresses at which the labels describe one bet. */
const BET_ADDRESS = /[?&]modal=bet(&|$)|\/(bet|game-detail)\/./;

function commonAncestor(a: Element, b: Element): Element {
  const parent = holds(a, b) ? undefined : parentOf(a);
  return parent ? commonAncestor(parent, b) : a;
}

/** The entries that share the smallest container with `from`. */
function nearest(from: LabelledField, entries: LabelledField[]): LabelledField[] {
  for (let holder: Element | undefined = from.label.element; holder; holder = parentOf(holder)) {
    const within = entries.filter((entry) => holder && holds(holder, entry.label.element));
    if (within.length > 0) return within;
    if (holder.matches(DIALOG)) break;
  }
  return [];
}

/** One entry, unless they disagree: a guess could become an accusation. */
function agreed(entries: LabelledField[]): LabelledField | undefined {
  const explicit = entries.filter((entry) => entry.role === 'active');
  const fixed = entries.filter((entry) => !entry.field?.editable);
  const best = [explicit, fixed, entries].find((list) => list.length > 0) ?? [];
  return best.every((entry) => entry.field?.value === best[0]?.field?.value) ? best[0] : undefined;
}

/** `all` holds the page's other labels and values too. */
function roleOf({ label, field }: LabelledField, all: LabelledField[]): Section | undefined {
  const nodes = all.flatMap((entry) => {
    if (entry.field) return [entry.label.node, entry.field.element];
    return closest(entry.label.node, HEADING) ? [] : [entry.label.node];
  });
  const { section, holder } = sectionOf(label.element, nodes) ?? {};
  if (section === 'bet' || (section === 'previous' && label.tense !== 'next')) return section;
  if (section === 'calculator' && field?.editable) return section;
  if (label.tense) return label.tense;
  if (BET_ADDRESS.test(label.element.ownerDocument.URL)) return 'bet';
  // A whole dialog may be titled "verify". A calculator is where a server seed can be typed.
  const takesSeed = (entry: LabelledField) =>
    entry.label.subject === 'serverSeed' &&
    entry.field?.editable &&
    holder &&
    holds(holder, entry.label.element);
  return section === 'calculator' && !all.some(takesSeed) ? undefined : section;
}

/** A seed beside its hash with nothing to rotate them is one bet's details, whatever its title. */
function markUntitledBets(entries: LabelledField[]): void {
  const hashes = entries.filter(({ label, role }) => label.subject === 'hash' && !role);
  for (const seed of entries.filter(({ label, role }) => label.subject === 'serverSeed' && !role)) {
    const [hash] = nearest(seed, hashes);
    if (!hash || seed.label.revealed || seed.field?.editable) continue;
    const holder = commonAncestor(seed.label.element, hash.label.element);
    const around = [...descendantsOf(closest(holder, DIALOG) ?? holder.ownerDocument)].filter(isElement);
    const buttons = around.filter((element) => element.matches('button,[role=button],[type=submit]'));
    // An old bet's dialog has "Rotate your seed pair to verify this bet".
    const captions = buttons.map((button) => plain(captionOf(button)));
    if (captions.some((caption) => has(caption, ROTATE) && !has(caption, CALCULATOR))) continue;
    const within = entries.filter((entry) => holds(holder, entry.label.element));
    const isLive = within.some(({ role, field }) => role === 'active' || role === 'next' || field?.editable);
    if (!isLive) for (const entry of within) entry.role ??= 'bet';
  }
}

function readPair(entries: LabelledField[]): SeedPanel['pair'] {
  const filled = entries.filter((entry) => entry.field);
  const current = filled.filter(({ role }) => role === undefined || role === 'active');
  const about = (subject: Label['subject'], list = current) =>
    list.filter(({ label }) => label.subject === subject);
  // "Active server seed" and "Next server seed" can only be showing a hash.
  const hashesAs = (role: Section) =>
    about('serverSeed', filled).filter(
      (entry) => entry.role === role && !entry.label.revealed && hashIn(entry.field?.value ?? ''),
    );
  const hasHashLabel = about('hash', entries).some(({ role }) => role === undefined || role === 'active');
  const hash = agreed(hasHashLabel ? about('hash') : hashesAs('active'));
  if (!hash?.field) return {};
  const clientSeed = agreed(nearest(hash, about('clientSeed')));
  // A box for a hash alone is where one is looked up.
  if ((hash.label.isOnlyHash || hash.field.editable) && !clientSeed) return {};
  const panel = clientSeed && parentOf(commonAncestor(hash.label.element, clientSeed.label.element));
  const counters = about('counter').filter(
    ({ label, field }) =>
      (!panel || holds(panel, label.element)) && (!field?.editable || hash.field?.editable),
  );
  const nextHashes = about('hash', filled).filter(({ role }) => role === 'next');
  const next = agreed(nearest(hash, nextHashes.length > 0 ? nextHashes : hashesAs('next')))?.field;
  const asHash = (field: Field) => ({ ...field, value: hashIn(field.value) ?? field.value });
  return {
    hash: asHash(hash.field),
    nextHash: next && asHash(next),
    clientSeed: clientSeed?.field,
    counter: agreed(nearest(hash, counters))?.field,
  };
}

function readShortened(entries: LabelledField[], labels: Label[]): SeedPanel['shortened'] {
  const withShort = entries.map((entry) => {
    if (entry.field || entry.label.subject !== 'hash') return entry;
    const others = labels.filter((label) => label !== entry.label);
    return { ...entry, field: fieldNamedBy({ ...entry.label, takesShort: true }, others) };
  });
  const pair = readPair(withShort);
  return pair.hash && pair;
}

function readReveals(entries: LabelledField[], activeHash: string | undefined): SeedPanel['reveals'] {
  const past = entries.filter(({ role }) => role === 'bet' || role === 'previous');
  const seeds = past.filter(({ label }) => label.subject === 'serverSeed');
  const hashes = past.filter(({ label }) => label.subject === 'hash' && !label.isOnlyHash);
  return seeds.flatMap((seed) => {
    const [hash, second] = nearest(seed, hashes);
    if (!hash?.field || !seed.field || second || hash.role !== seed.role) return [];
    const isExclusive = nearest(hash, seeds).every((other) => other === seed);
    const isTyped = hash.field.editable || seed.field.editable;
    const isOtherwise = [activeHash, hashIn(seed.field.value)].includes(hash.field.value);
    return isExclusive && !isTyped && !isOtherwise ? [{ serverSeed: seed.field, hash: hash.field }] : [];
  });
}

function readCandidates(entries: LabelledField[]): string[] {
  const holders = entries
    .filter(({ label }) => label.subject !== 'counter')
    .map(
      ({ label: { element } }) =>
        closest(element, `${DIALOG},table`) ?? parentOf(parentOf(element) ?? element) ?? element,
    );
  const values = [
    ...entries.flatMap(({ field }) => field ?? []),
    ...fieldsIn(
      [...new Set(holders)].filter((holder) => holder.nodeName !== 'HTML'),
      [],
      600,
    ).filter((field) => !field.editable),
  ];
  const tokens = values.flatMap(({ value }) => (value.length < 16 ? [] : value.split(/[\s:,"'()]+|\.$/, 40)));
  return [...new Set(tokens.filter(isSeedLike))].slice(0, MAX_CANDIDATES);
}

/** Reads the fields of label nodes that `findLabelNodes` gave earlier. Hidden ones are passed over. */
export function readLabelNodes(nodes: Iterable<Node>): SeedPanel {
  const shown = [...nodes].flatMap((node) => {
    const element = isText(node) ? ownerOf(node) : (node as Element);
    return (element && isShown(element) && labelAt(node)) || [];
  });
  if (shown.every((label) => label.subject === 'counter')) return { pair: {}, reveals: [], candidates: [] };
  const labels = withoutSeeds(shown);
  const read = labels.map((label) => ({ label, field: fieldNamedBy(label, labels) }));
  // A placeholder names its input only where no text does.
  const entries = read
    .filter(
      ({ label }) =>
        isText(label.node) ||
        !read.some((other) => isText(other.label.node) && other.field?.element === label.element),
    )
    .map((entry): LabelledField => ({ ...entry, role: roleOf(entry, read) }));
  markUntitledBets(entries);
  const pair = readPair(entries);
  const hashes = [pair.hash?.value, pair.nextHash?.value];
  return {
    pair,
    shortened: pair.hash ? undefined : readShortened(entries, labels),
    reveals: readReveals(entries, pair.hash?.value),
    candidates: readCandidates(entries).filter((text) => !hashes.includes(text)),
  };
}

/** Reads the seed fields on screen under an element, by their labels. */
export const readLabels = (root: Element): SeedPanel =>
  readLabelNodes([root, ...shadowRootsIn(root)].flatMap((tree) => findLabelNodes(tree)));
