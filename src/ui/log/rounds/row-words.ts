import { choicesOf } from '../../../core/checks/choices.ts';
import type { Cost } from '../../../core/cost.ts';
import { TILES } from '../../../core/games/blue-samurai.ts';
import { GAMES, isHashChainGame, resultText } from '../../../core/games/catalogue.ts';
import type { Outcome, Play } from '../../../core/play.ts';
import { formatCost } from '../../../words/cost.ts';
import { times } from '../../../words/figures.ts';
import { formatList } from '../../../words/list.ts';
import { cardName } from '../../../words/names.ts';
import { plural, t } from '../../../words/t.ts';
import { crashTimes } from '../../shared/drawings/crash.tsx';
import { formatRoll } from '../../shared/drawings/figures.tsx';
import { slotOf } from '../../shared/drawings/plinko.tsx';

const FIRST_ENTRIES = 5;

function startOf(list: string): string {
  const entries = list.split(/ (?!\|)/);
  return entries.length > FIRST_ENTRIES ? `${entries.slice(0, FIRST_ENTRIES).join(' ')} …` : list;
}

function outcomeText(game: string, outcome: Outcome): string {
  const { roll, result, mines, drawn, segment, pocket, cards, hands } = outcome;
  const slot = slotOf(outcome);
  if (outcome.multiplier !== undefined) return times(outcome.multiplier);
  if (roll !== undefined) return formatRoll(roll);
  if (result !== undefined) return isHashChainGame(game) ? crashTimes(result) : times(result);
  if (slot !== undefined) return t('drawSlot', slot);
  if (segment !== undefined) return t('drawSegment', segment);
  if (pocket !== undefined) return t('drawPocket', pocket);
  if (mines?.length) return t('roundsMinesOn', formatList(mines.map(String)));
  if (drawn) return formatList(drawn.map(String));
  if (outcome.safeSteps !== undefined) return plural('drawClearSteps', outcome.safeSteps);
  const spins = outcome.spins?.length ?? Math.ceil((outcome.symbols?.length ?? 0) / TILES);
  if (spins > 1) return plural('roundsSpins', spins);
  return (cards ?? hands?.flat())?.map(cardName).join(' ') ?? startOf(resultText(game, outcome) ?? '–');
}

/** How a round came out, as the casino showed it. */
export function resultInShort({ game, params, outcome = {} }: Play): string {
  const climb = choicesOf(game)?.term === 'picks' ? GAMES.get(game)?.climb?.(params, outcome) : undefined;
  if (!climb) return outcomeText(game, outcome);
  return climb.fell ? t('roundsLostOnPick', climb.safe + 1) : plural('roundsClearPicks', climb.safe);
}

export function costInShort({ owed, isLeast, currency }: Cost): string {
  if (owed === undefined) return t('roundsCostUnknown');
  if (owed === '0') return t('roundsCostNothing');
  const amount = formatCost(owed, currency);
  return t('roundsCost', isLeast ? t('costAtLeast', amount) : amount);
}
