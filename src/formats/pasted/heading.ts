import { siteOfHost } from '../../sites/hosts.ts';
import { SITE_RULES } from '../../sites/rules.ts';
import { isQualifier, type Tense, tenseOf } from '../../sites/toolkit/labels/label-text.ts';
import { has, plain, WORDS } from '../../sites/toolkit/labels/words.ts';
import { siteIdOf } from '../names.ts';
import { type Entry, entryOf, hintOf, isGameName } from './labels.ts';

const FIGURE_FIRST = /\b(\d+) (mines?|bombs?|rows|segments)\b|\b(\w+) (risk|difficulty)\b/gi;
const FILLER =
  /^(?:provabl[ye]|fair(?:ness)?|originals?|casino|game|bet|round|details?|results?|verif\w+|calculat\w+|id|my|a|the|this|on|at|for|house|\d+)$/i;

const siteNamed = (word: string): string | undefined => siteOfHost(word) ?? SITE_RULES[siteIdOf(word)]?.id;

/** The site, game and settings in a line such as "Stake Plinko, 8 rows, low risk". Prose names none. */
export function entriesOfHeading(line: string): Entry[] {
  if (line.length > 80) return [];
  const figures = [...line.matchAll(FIGURE_FIRST)].flatMap(([, figure, counted, word, graded]) =>
    entryOf(counted ?? graded ?? '', figure ?? word ?? ''),
  );
  const words: string[] = line.replace(FIGURE_FIRST, '').match(/[\p{L}\p{N}]+(?:\.\p{L}+)*/gu) ?? [];
  const rest = words.filter((word) => !FILLER.test(word));
  const site = rest.find(siteNamed);
  const game = rest.filter((word) => word !== site).join(' ');
  if (game !== '' && !isGameName(game)) return [];
  // Alone, "Stake" is as likely the amount's label, and "Shuffle" a button.
  const isSite =
    site !== undefined && (words.length > 1 ? !/\d/.test(line) || game !== '' : site.includes('.'));
  return [
    ...(isSite ? [hintOf('site', siteNamed(site) ?? '')] : []),
    ...(game ? [hintOf('game', game)] : []),
    ...figures,
  ];
}

/** Which pair the lines under a heading such as "Previous Seed Pair" belong to. */
export function sectionOf(line: string): Tense | undefined {
  const text = plain(line);
  const isShort = text.length <= 40 && text.split(' ').length <= (has(text, WORDS.seed) ? 5 : 3);
  if (!isShort && !isQualifier(text)) return undefined;
  if (/\binactive\b/.test(text)) return 'previous';
  return (
    tenseOf(text) ?? (has(text, WORDS.revealed) && !/\b(?:not|be)\b/.test(text) ? 'previous' : undefined)
  );
}
