import type { StatedRound } from '../../core/check-round.ts';
import type { Params } from '../../core/play.ts';
import type { GameRule, Setting, SiteRules } from '../../core/rules.ts';
import { asTyped, type TypedRound } from '../../formats/pasted/typed-round.ts';
import { SITE_RULES } from '../../sites/rules.ts';

/** Every field as the player typed it. All that the page says is worked out from this, so nothing can go stale. */
export interface Form extends TypedRound {
  /** With it, the page shows a table of rounds. */
  lastNonce: string;
  /** What the casino showed for that table, a round a line. */
  shownLines: string;
}

export type TextField = Exclude<keyof Form, 'settings' | 'site' | 'game'>;
export type Change = (change: Partial<Form>) => void;

export const EMPTY_FORM: Form = {
  site: 'stake',
  game: 'mines',
  serverSeed: '',
  serverSeedHash: '',
  clientSeed: '',
  nonce: '',
  lastNonce: '',
  shown: '',
  shownLines: '',
  amount: '',
  payout: '',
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

/** Applies a change. The game is always one of the site's, and another game starts without the old one's result. */
export function changed(form: Form, change: Partial<Form>): Form {
  const next = { ...form, ...change };
  const games = Object.keys(SITE_RULES[next.site]?.games ?? {});
  const game = games.includes(next.game) ? next.game : (games[0] ?? '');
  if (game === form.game) return { ...next, game };
  const { shown, shownLines, amount, payout, settings } = EMPTY_FORM;
  return { ...next, shown, shownLines, amount, payout, settings, ...(game === next.game && change), game };
}

export function rulesOf({ site, game }: Form): { rules: SiteRules; rule: GameRule } {
  const rules = SITE_RULES[site];
  const rule = rules?.games[game];
  if (!rules || !rule) throw new RangeError(`There is no rule for ${game} at ${site}`);
  return { rules, rule };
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

/** A pasted pair is another round, so nothing of the last one may stay beside it. A lone value is only added. */
export function withPasted({ site, game, settings }: Form, found: Partial<TypedRound>): Partial<TypedRound> {
  const isPair = found.clientSeed !== undefined && (found.serverSeed ?? found.serverSeedHash) !== undefined;
  if (!isPair) return found;
  return { ...EMPTY_FORM, site, game, settings: (found.game ?? game) === game ? settings : {}, ...found };
}
