import { GAMES, isGameId, isHashChainGame } from '../../core/games/catalogue.ts';
import { OutcomeSchema, type SettingName, SettingsSchema } from '../../core/play.ts';
import { meaningOf, type Tense } from '../../sites/toolkit/labels/label-text.ts';
import { fieldOf, plainName } from '../field-names.ts';
import { gameIdOf } from '../names.ts';
import { remembered } from '../remembered.ts';

/** A plain "server seed" may be the seed or its hash. A `count` of bets is no nonce; a `betNumber` may be. */
export type SeedPart = 'serverSeed' | 'revealed' | 'hash' | 'clientSeed' | 'nonce' | 'betNumber' | 'count';

/** What a value is said to be. `game` is the one that the label itself names, as `plinkoRow` does. */
export type Label =
  | { kind: 'seed'; name: SeedPart; tense?: Tense | undefined }
  | { kind: 'place'; name: 'site' | 'game' }
  | { kind: 'setting'; name: SettingName | 'over' | 'under'; game?: string }
  | { kind: 'result'; name: string; game?: string }
  | { kind: 'crash'; name: (typeof CRASH_LABELS)[number][1] };

export interface Entry {
  label: Label;
  value: string;
  /** A heading or an address only suggests a site or a game. */
  isHint?: true;
}

const NONCE = /nonce|нонс|ノンス|ナンス|随机数|隨機數/i;
const NONCE_ALONE = /^(?!.*(?:total|count|max|range))/i;

const SETTINGS: [RegExp, SettingName | 'over' | 'under'][] = [
  [/^(mine|bomb)s?$/, 'mines'],
  [/^rows?$/, 'rows'],
  [/^segments$/, 'segments'],
  [/^risk$/, 'risk'],
  [/^difficulty$/, 'difficulty'],
  [/^(house)?edge$/, 'edge'],
  [/^(target(multiplier|payout)?|multipliertarget|prediction)$/, 'target'],
  [/^(roll)?(over|above)(towin)?$/, 'over'],
  [/^(roll)?(under|below)(towin)?$/, 'under'],
  [/^(condition|direction)$/, 'condition'],
  [/^(picks|(selected|picked)(numbers|tiles))$/, 'picks'],
];

const RESULTS: [RegExp, string][] = [
  [/^(roll(ed)?|rolled?number|numberrolled|luckynumber)$/, 'roll'],
  [/^(mine|bomb)s?(positions?|locations?|tiles|at)$/, 'mines'],
  [/^(drawn(numbers)?|numbersdrawn)$/, 'drawn'],
  [/^(slot|bucket)(index)?$/, 'slot'],
  [
    /^(result|outcome|winningnumber|resultmultiplier|результат|resultado|ergebnis|sonuç|結果|结果)$/,
    'result',
  ],
];

/** "Round ID", "Busted at" and "Drand Randomness" are from the dialogs of BC.Game, bustabit and Duel. */
const CRASH_LABELS = [
  [/^(round|(round|game)id|game(number|no))$/, 'round'],
  [/^(game|round|crash|slide)hash$/, 'roundHash'],
  [/^seed$/, 'seed'],
  [/^(players?|client)seeds$|^player(n|no)?\d(seed)?$/, 'playerSeed'],
  [/^(drand(randomness|signature|beacon|seed)|randomness)$/, 'beacon'],
  [/^(drandroundid|drandid|seedindex)$/, 'drandRound'],
  [/^rate$/, 'rate'],
  [/^ofbets$/, 'betCount'],
  [/^bust(ed)?at$/, 'bustedAt'],
  [/^(round)?crash(ed)?(point|at|multiplier)$/, 'crashPoint'],
  [/^(autocashout(at|multiplier)?|cashoutat)$/, 'cashOutAt'],
] as const;

const BEFORE =
  /^(?:the|your|my|final|game|bet|winning(?!number)|(?:total)?(?:number|no|amount)of|num(?!ber)|total)(?=.)/;
const AFTER = /(?<=.)(?:count|amount|level|value|result)$/;

function seedLabelOf(text: string): Label | undefined {
  const meaning = meaningOf(text.replaceAll('_', ' '));
  const field = fieldOf(text);
  const seed = (name: SeedPart): Label => ({ kind: 'seed', name, tense: meaning?.tense });
  if (field === 'serverSeedHash' || meaning?.subject === 'hash') return seed('hash');
  if (meaning?.subject === 'counter')
    return seed(NONCE.test(text) && NONCE_ALONE.test(text) ? 'nonce' : 'count');
  if (field === 'nonce' || /^(bet|round)(number|no)$/.test(plainName(text))) return seed('betNumber');
  if (meaning?.subject === 'serverSeed' && meaning.revealed) return seed('revealed');
  if (/^previous(seed|secret)$/.test(plainName(text)))
    return { kind: 'seed', name: 'serverSeed', tense: 'previous' };
  const subject = meaning?.subject ?? field;
  return subject === 'serverSeed' || subject === 'clientSeed' ? seed(subject) : undefined;
}

function termLabelOf(name: string): Extract<Label, { kind: 'setting' | 'result' }> | undefined {
  const field = fieldOf(name) ?? '';
  const setting = SETTINGS.find(([pattern]) => pattern.test(name))?.[1];
  const result = RESULTS.find(([pattern]) => pattern.test(name))?.[1];
  if (setting) return { kind: 'setting', name: setting };
  if (result) return { kind: 'result', name: result };
  if (field in SettingsSchema.entries) return { kind: 'setting', name: field as SettingName };
  if (field in OutcomeSchema.entries) return { kind: 'result', name: field };
  const [withoutStart, withoutEnd] = [name.replace(BEFORE, ''), name.replace(AFTER, '')];
  if (withoutStart !== name) return termLabelOf(withoutStart);
  return withoutEnd === name ? undefined : termLabelOf(withoutEnd);
}

const GAME_PREFIXES = ['dragontower', ...GAMES.keys()].map(plainName);

/** A label in any usual wording: "Number of mines", `minesCount` and "Bombs" are one. */
export const labelOf = remembered((text): Label | null => {
  const name = plainName(text);
  const crash = CRASH_LABELS.find(([pattern]) => pattern.test(name))?.[1];
  if (crash) return { kind: 'crash', name: crash };
  const seed = seedLabelOf(text);
  if (seed) return seed;
  if (name.length > 40) return null;
  const field = fieldOf(name);
  if (field === 'site' || field === 'game') return { kind: 'place', name: field };
  const prefix = GAME_PREFIXES.find((game) => name.startsWith(game));
  const ofGame = prefix && termLabelOf(name.slice(prefix.length));
  return termLabelOf(name) ?? (ofGame ? { ...ofGame, game: gameIdOf(prefix) } : null);
});

/** Also those that we cannot check, so that they can be named. */
export const isGameName = (name: string): boolean =>
  isGameId(gameIdOf(name)) || isHashChainGame(gameIdOf(name));

/** The value with its label, if that is one. */
export function entryOf(name: string, value: string): Entry[] {
  const label = labelOf(name);
  return label && value !== '' ? [{ label, value }] : [];
}

export const hintOf = (name: 'site' | 'game', value: string): Entry => ({
  label: { kind: 'place', name },
  value,
  isHint: true,
});
