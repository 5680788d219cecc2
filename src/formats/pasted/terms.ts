import { GAMES } from '../../core/games/catalogue.ts';
import { SITE_RULES } from '../../sites/rules.ts';
import { readingsOf } from '../csv/numbers.ts';
import { gameIdOf, siteIdOf } from '../names.ts';
import { entriesOfHeading } from './heading.ts';
import { type Entry, isGameName } from './labels.ts';
import type { Pasted } from './pasted.ts';
import type { TypedRound } from './typed-round.ts';

const ENDING =
  /\(?\b(?:you )?(?:win(?:ner)?|won|los[est]s?|bust(?:ed)?|cashed out|cash-?out|push|pending|true|false)\b[!)]?|\p{Extended_Pictographic}\ufe0f?/giu;
const MONEY = /^[+\-−]\s?[$€£₿]?\d|[$€£₿]|^[\d.,]+ ?[A-Z]{3,5}$/;
const BESIDE_LINE = /^(?:roll\s*)?(?:(over|above|high|>)|(under|below|low|<))\s*([\d.,]*)$/i;
const GENERAL = ['result', 'outcome'];
const SEVERAL_TILES = /\d\D+\d/;

/** The labels that only these games have. */
const TELLING: Record<string, string[]> = {
  mines: ['mines'],
  rows: ['plinko'],
  slot: ['plinko'],
  path: ['plinko'],
  segments: ['wheel'],
  segment: ['wheel'],
  drawn: ['keno'],
  pocket: ['roulette'],
  roll: ['dice', 'hash-dice', 'prime-dice', 'limbo', 'roulette'],
  over: ['dice', 'hash-dice'],
  under: ['dice', 'hash-dice'],
};

/** A label's word counts before a heading's. Headings that differ are a menu, and name none. */
function placeIn(entries: Entry[], name: 'site' | 'game', idOf: (value: string) => string | undefined) {
  const idsOf = (isHint?: true) =>
    new Set(
      entries.flatMap(
        (entry) => (entry.label.name === name && entry.isHint === isHint && idOf(entry.value)) || [],
      ),
    );
  const [[stated], hinted] = [idsOf(), idsOf(true)];
  return stated ?? (hinted.size === 1 ? [...hinted][0] : undefined);
}

const inHeading = (value: string, name: string) =>
  entriesOfHeading(value).find(({ label }) => label.name === name)?.value;
const siteOf = (value: string) => SITE_RULES[siteIdOf(inHeading(value, 'site') ?? value)]?.id;

/** An unknown name is kept, to be named as such. An id is not. */
function gameOf(value: string): string | undefined {
  const name = isGameName(value) ? value : (inHeading(value, 'game') ?? value);
  return /^\p{L}[\p{L} ._-]{1,30}\d?$/u.test(name) ? gameIdOf(name) : undefined;
}

function settingsOf({ label: { kind, name }, value }: Entry): TypedRound['settings'] {
  const [, over, under, line] = BESIDE_LINE.exec(value) ?? [];
  if ((over || under) && (name === 'condition' || line)) {
    return { condition: over ? 'over' : 'under', ...(line && { target: line }) };
  }
  if (kind !== 'setting' || (name === 'mines' && SEVERAL_TILES.test(value))) return {};
  const isFigure = readingsOf(value).length > 0;
  if (name === 'over' || name === 'under') return isFigure ? { condition: name, target: value } : {};
  if (name === 'target' || name === 'edge') return isFigure ? { [name]: value } : {};
  if (name === 'label') return { label: value };
  return { [name]: value.toLowerCase().replace(/[ _](?:risk|rows|mines?|segments)$/, '') };
}

/** "Roll: 32.64" counts before "Result", which may only say "Win" or give the profit. */
function resultIn(entries: Entry[], game = ''): string | undefined {
  const results = entries.flatMap(({ label: { kind, name }, value }) => {
    const isResult = kind === 'result' || (name === 'mines' && SEVERAL_TILES.test(value));
    // "Multiplier" is the result of cases, and at dice what the bet would pay. "Gems" at mines counts the safe tiles.
    const isOfGame = GENERAL.includes(name) || name in TELLING || name === GAMES.get(game)?.result;
    if (!isResult || !isOfGame) return [];
    // "Won 1.98" is money. "32.64 (Win)" is a roll.
    if (/^(?:you )?(?:won|lost)\s+[\d.,]+$/i.test(value)) return [];
    const shown = value
      .replace(ENDING, '')
      .replace(/^[\s(,:–—]+(?:- )?|^- |(?<=^\d+)[\s(]+(?:[Rr]ed|[Bb]lack|[Gg]reen)\)?$|[\s),:!–—-]+$/g, '');
    return shown === '' || MONEY.test(shown) || BESIDE_LINE.test(shown) ? [] : { name, shown };
  });
  return (results.find(({ name }) => !GENERAL.includes(name)) ?? results[0])?.shown;
}

/** All but the seeds: where and what was played, with which settings, and what came of it. */
export function termsIn(all: Entry[]): Pick<Pasted, 'fields' | 'likelyGames'> {
  const site = placeIn(all, 'site', siteOf);
  const game = placeIn(all, 'game', gameOf);
  const gameOfLabel = ({ label }: Entry) => ('game' in label ? label.game : undefined);
  // A calculator's link keeps the settings of the games that were chosen before.
  const entries = all.filter((entry) => game === undefined || (gameOfLabel(entry) ?? game) === game);
  const settings: TypedRound['settings'] = Object.assign({}, ...entries.map(settingsOf).reverse());
  const shown = resultIn(entries, game);
  const [likelyGames] = entries.flatMap((entry) => {
    const named = gameOfLabel(entry);
    const games = named ? [named] : TELLING[entry.label.name];
    return games ? [games] : [];
  });
  return {
    fields: {
      ...(site && { site }),
      ...(game && { game }),
      ...(shown && { shown }),
      ...(Object.keys(settings).length > 0 && { settings }),
    },
    ...(!game && likelyGames && { likelyGames }),
  };
}
