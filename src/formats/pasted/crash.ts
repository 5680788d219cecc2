// What a crash round's dialog has besides the usual labels. It counts only once the game is known to be crash.
import { isCrashRule } from '../../core/chains/crash-rule.ts';
import { isChainHash } from '../../core/chains/walk.ts';
import { SITE_RULES } from '../../sites/rules.ts';
import type { Entry } from './labels.ts';

export interface PastedCrash {
  round?: string | undefined;
  hash?: string | undefined;
  salt?: string | undefined;
  beacon?: string | undefined;
  drandRound?: string | undefined;
  shown?: string | undefined;
  target?: string | undefined;
  /** It has a label that only crash has. */
  isTelling: boolean;
  /** Where its salt or its labels are from. */
  likely?: { site: string; game: string } | undefined;
  /** A site whose dialog has these labels, which others may share. */
  usualSite?: string | undefined;
}

const CRASH_RULES = Object.values(SITE_RULES).flatMap(({ id, games }) =>
  Object.entries(games).flatMap(([game, rule]) =>
    isCrashRule(rule) ? { site: id, game, ...rule.crash } : [],
  ),
);

/** The site and game that have used this salt. */
export const placeOfSalt = (text: string | undefined): PastedCrash['likely'] =>
  CRASH_RULES.find(({ salts }) => salts.some(({ salt }) => salt && salt === text?.toLowerCase()));

/** A number with its separators. An id such as a UUID is none. */
const NUMBER = /^(?:#|№)?\s?(\d(?:[\d,. ]*\d)?)(?:$|\s)/;
const MULTIPLIER = /^@?\s?[x×]?\s?(\d(?:[\d,.]*\d)?)\s?[x×]?(?:$|\s)/i;

/** Undefined where the usual labels have told it all. */
export function crashIn(entries: Entry[]): PastedCrash | undefined {
  const all = (...names: string[]) =>
    entries.filter(({ label }) => names.includes(label.name)).map(({ value }) => value);
  const figure = (pattern: RegExp, ...names: string[]) =>
    all(...names).flatMap((value) => pattern.exec(value)?.[1] ?? [])[0];
  const word = (name: string) => all(name)[0]?.split(/\s/)[0];
  const players = all('playerSeed').join('\n') || undefined;
  const found = {
    round: figure(NUMBER, 'round', 'game', 'betNumber'),
    hash: word('roundHash'),
    // Stake calls its salt the seed.
    salt: word('salt') ?? word('seed') ?? players,
    beacon: word('beacon'),
    drandRound: figure(NUMBER, 'drandRound'),
    shown: figure(MULTIPLIER, 'bustedAt', 'crashPoint') ?? figure(MULTIPLIER, 'result', 'rate', 'multiplier'),
    target: figure(MULTIPLIER, 'cashOutAt', 'target'),
  };
  if (Object.values(found).every((value) => value === undefined)) return undefined;
  const has = (name: string) => all(name).length > 0;
  const site =
    ((found.beacon ?? found.drandRound) && CRASH_RULES.find(({ kind }) => kind === 'beacon')?.site) ||
    (players && CRASH_RULES.find(({ kind }) => kind === 'players')?.site) ||
    (has('bustedAt') && 'bustabit') ||
    // Roobet's dialog counts the round's bets, under "# of Bets".
    (has('crashPoint') && has('betCount') && 'roobet');
  const likely = placeOfSalt(found.salt) ?? (site ? { site, game: 'crash' } : undefined);
  const usualSite = has('round') && has('salt') ? 'bcgame' : undefined;
  const isOfPair = has('clientSeed') || has('nonce');
  return {
    ...found,
    likely,
    usualSite,
    isTelling: !isOfPair && Boolean(likely || has('salt') || has('crashPoint')),
  };
}

/** The rows of a history list, which have no labels: `602154  1.21×  f951df…`. */
export function crashRowsIn(text: string): PastedCrash[] {
  return text.split('\n').flatMap((line) => {
    const cells = line.replace(/(?<=\d) (?=[x×](?:\s|$))/gi, '').split(/[\s;|]+/);
    const only = (isOne: (cell: string) => boolean) => {
      const found = cells.filter(isOne);
      return found.length === 1 ? found[0] : undefined;
    };
    const hash = only((cell) => isChainHash(cell.toLowerCase()) && !placeOfSalt(cell));
    const round = only((cell) => /^#?(?:\d{4,9}|\d{1,3}(?:,\d{3})+)$/.test(cell))?.replace('#', '');
    // With two multipliers, either may be the cash-out.
    const shown = only((cell) => /^(?:\d[\d.,]*[x×]|\d+\.\d\d)$/i.test(cell))?.replace(/[x×]/i, '');
    return hash ? { hash, round, shown, salt: only((cell) => !!placeOfSalt(cell)), isTelling: false } : [];
  });
}
