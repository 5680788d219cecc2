import type { StatedRound } from '../../core/check-round.ts';
import { ruleOf } from '../../core/checks/result.ts';
import type { Params } from '../../core/play.ts';
import type { GameRule, Setting, SiteRules } from '../../core/rules.ts';
import { asTyped, type TypedRound } from '../../formats/pasted/typed-round.ts';
import { SITE_RULES } from '../../sites/rules.ts';

/** Every field as the player typed it. All that the page says is worked out from this, so nothing can go stale. */
export interface Form extends TypedRound {
  round: string;
  /** Crash: a second round, to try the link between the two. */
  otherHash: string;
  otherRound: string;
  /** With it, the page shows a table of rounds. */
  lastNonce: string;
  /** What the casino showed for that table, a round a line. */
  shownLines: string;
  /** The result that the table is searched for, and the nonce of it that is open. Neither bears on the answer. */
  sought: string;
  opened: string;
}

export type TextField = Exclude<keyof Form, 'settings' | 'site' | 'game'>;
export type Change = (change: Partial<Form>) => void;

/** An edit that the page offers, and its button's words. */
export interface Correction {
  label: string;
  change: Partial<Form>;
}

/** The form after a paste. */
export interface Taken {
  form: Form;
  /** The fields that the paste gave. */
  found: Partial<TypedRound>;
  isAdded: boolean;
}

export const NO_RESULT = {
  lastNonce: '',
  shown: '',
  shownLines: '',
  sought: '',
  opened: '',
  amount: '',
  payout: '',
};

export const EMPTY_FORM: Form = {
  site: 'stake',
  game: 'mines',
  serverSeed: '',
  serverSeedHash: '',
  clientSeed: '',
  nonce: '',
  round: '',
  otherHash: '',
  otherRound: '',
  ...NO_RESULT,
  settings: {},
};

export const EXAMPLE_FORM: Form = {
  ...EMPTY_FORM,
  site: 'float-stream',
  serverSeed: 'grid-desk-example-seed-7d41c0',
  serverSeedHash: 'f07f03b130201cdf401db74edeceeabf7f5f7b6a8fc00d9fc7ec4f97fce0a59a',
  clientSeed: 'grid-reader-01',
  nonce: '3',
  shown: '19 13 18',
};

/** A real round, from the tests of lotuseuy/stake-provably-fair-verifier. */
export const CRASH_EXAMPLE_FORM: Form = {
  ...EMPTY_FORM,
  game: 'crash',
  serverSeed: '674aa748ddb21610215acae765da80e4e2c65c3c007c2624bd1a3a5e4e0338e0',
  round: '602159',
  shown: '2.90',
  settings: { target: '2.00' },
};

/** A game that players look for at a site, and that cannot be checked there. It is offered, to say why. */
export const UNCHECKED_GAMES: Record<string, string | undefined> = { shuffle: 'crash' };

export const cleared = ({ site, game }: Form): Form => ({ ...EMPTY_FORM, site, game });

export function siteOf({ site }: Form): SiteRules {
  const rules = SITE_RULES[site];
  if (!rules) throw new RangeError(`There are no rules for ${site}`);
  return rules;
}

/** Undefined where a paste named a game that we cannot check at this site. */
export const ruleOfForm = (form: Form): GameRule | undefined => ruleOf(siteOf(form), form.game);

export function rulesOf(form: Form): { rules: SiteRules; rule: GameRule } {
  const rule = ruleOfForm(form);
  if (!rule) throw new RangeError(`There is no rule for ${form.game} at ${form.site}`);
  return { rules: siteOf(form), rule };
}

/** Applies a change. Another site keeps the game if it has it, and another game starts without the old one's result. */
export function changed(form: Form, change: Partial<Form>): Form {
  const next = { ...form, ...change };
  const lacksGame =
    change.site !== undefined &&
    change.game === undefined &&
    !ruleOfForm(next) &&
    UNCHECKED_GAMES[next.site] !== next.game;
  const game = lacksGame ? (Object.keys(siteOf(next).games)[0] ?? '') : next.game;
  if (game === form.game) return next;
  return { ...next, ...NO_RESULT, lastNonce: form.lastNonce, settings: {}, ...change, game };
}

/** Left blank, these let the rule try each of the site's published variants. */
export const isOptional = ({ name, decides }: Setting): boolean =>
  decides === 'payout' || name === 'edge' || name === 'version';

export function settingText({ settings }: Form, setting: Setting): string {
  const typed = settings[setting.name];
  const isOffered =
    !setting.values || setting.kind === 'list' || setting.values.some((value) => String(value) === typed);
  if (typed !== undefined && isOffered) return typed;
  return isOptional(setting) ? '' : String(setting.initial ?? '');
}

/** The form for a round of a file. */
export const formOf = (round: StatedRound, params: Params): Form => ({
  ...EMPTY_FORM,
  ...asTyped(round, params),
});
