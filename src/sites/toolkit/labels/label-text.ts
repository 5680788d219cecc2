import { ACTION, has, plain, WORDS } from './words.ts';

/** A text that has several is of the first: "previous active seed" is a previous one. */
const TENSES = ['previous', 'next', 'active'] as const;
export type Tense = (typeof TENSES)[number];

export interface Meaning {
  subject: 'hash' | 'serverSeed' | 'clientSeed' | 'counter';
  tense?: Tense;
  /** The label says that the seed is the revealed or unhashed one. */
  revealed: boolean;
  /** Just "Hash", which could as well be a payment's. */
  isOnlyHash: boolean;
}

type Word = keyof typeof WORDS;

const MAX_LABEL_LENGTH = 80;
/** Letters of unknown words that a label may have. Prose has more. */
const MAX_UNKNOWN_LETTERS = 12;

function knownWordsIn(text: string): { found: Set<Word>; unknown: number } {
  const found = new Set<Word>();
  let rest = plain(text.replace(/(?<=[a-z])(?=[A-Z])/g, ' ')).replace(/(?<=server|client)(?=seed)/g, ' ');
  for (const [word, pattern] of Object.entries(WORDS)) {
    const without = rest.replace(pattern, ' ');
    if (without !== rest) found.add(word as Word);
    rest = without;
  }
  return { found, unknown: rest.replace(/[^\p{L}\p{N}]/gu, '').length };
}

function subjectOf(found: Set<Word>, unknown: number): Meaning['subject'] | undefined {
  if (found.has('counter')) return 'counter';
  if (found.has('client')) {
    return found.has('seed') && !found.has('server') && !found.has('hash') ? 'clientSeed' : undefined;
  }
  if (found.has('hash')) return found.has('server') || unknown === 0 ? 'hash' : undefined;
  if (!found.has('seed')) return undefined;
  return found.has('server') || found.has('revealed') || found.has('unhashed') ? 'serverSeed' : undefined;
}

export function tenseOf(text: string): Tense | undefined {
  return TENSES.find((tense) => has(text, WORDS[tense]));
}

/** What a label names, or nothing if the text is not a label. */
export function meaningOf(words: string): Meaning | undefined {
  if (words.length > MAX_LABEL_LENGTH) return undefined;
  // "Hashed server seed is:" is a label. Prose that ends so is harmless, as no hash follows it.
  const text = words.replace(/(?<=hash.*) is\s*$/i, '');
  if (/[.。!?]\s*$/.test(text) || has(plain(text), ACTION)) return undefined;
  const { found, unknown } = knownWordsIn(text);
  const subject = subjectOf(found, unknown);
  if (!subject || unknown > MAX_UNKNOWN_LETTERS) return undefined;
  return {
    subject,
    tense: TENSES.find((tense) => found.has(tense)),
    revealed: found.has('revealed') || found.has('unhashed'),
    isOnlyHash: subject === 'hash' && !found.has('server') && !found.has('seed'),
  };
}

/** Whether the text only qualifies the label beside it, as "(hashed)" or "Active" does. */
export function isQualifier(text: string): boolean {
  if (text.length > 30) return false;
  const { found, unknown } = knownWordsIn(text);
  if (unknown > 0 || found.size === 0 || found.has('seed') || found.has('counter')) return false;
  return !found.has('hash') || /^\s*[(（[]|hashed/i.test(text);
}
