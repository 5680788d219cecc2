import type { Difference } from '../core/verdict.ts';
import { formatMoney } from './format.ts';
import { cardName } from './names.ts';
import { sentence } from './sentences.ts';
import { type MessageKey, plural, t } from './t.ts';

type Term = Exclude<Difference['field'], 'cash-out' | 'payout' | 'edge'>;

const named = (key: MessageKey) => (value: string) => t(key, value);

/** Each fits into "You sent …" and "The casino settled …". */
const TERMS: Record<Term, (value: string, currency?: string) => string> = {
  target: named('termTarget'),
  condition: (value) => value,
  lower: named('termLower'),
  upper: named('termUpper'),
  inverted: (value) => t(value === 'true' ? 'termOutside' : 'termInside'),
  mines: (value) => plural('termMines', Number(value)),
  tiles: named('termTiles'),
  picks: (value) => plural('termPicks', value.split(/[ ,]+/).length, value),
  risk: named('termRisk'),
  rows: named('termRows'),
  segments: named('termSegments'),
  difficulty: named('termDifficulty'),
  version: named('termSetting'),
  label: named('termSetting'),
  draw: named('termSetting'),
  end: named('termSetting'),
  layout: named('termSetting'),
  gameSeed: named('termSetting'),
  chips: named('termChips'),
  startCard: (value) => t('termStartCard', cardName(Number(value))),
  lines: (value) => plural('termLines', Number(value)),
  moves: named('termMoves'),
  stepCount: (value) => plural('termSteps', Number(value)),
  tileCount: (value) => plural('termTileCount', Number(value)),
  moles: (value) => plural('termMoles', Number(value)),
  drill: named('termDrill'),
  held: named('termHeld'),
  secondLower: named('termLower'),
  secondUpper: named('termUpper'),
  cashOut: named('termTarget'),
  salt: named('termSetting'),
  beacon: named('termSetting'),
  drandRound: named('termSetting'),
  amount: (value, currency) => t('termAmount', formatMoney(value, currency)),
  currency: (value) => t('termCurrency', value.toUpperCase()),
};

/** "You sent 3 mines. The casino settled 5 mines." */
export function differenceDetail({ field, expected, settled, currency }: Difference): string | undefined {
  if (field === 'cash-out') return t('findingDifferenceCashOut');
  if (field === 'edge') return sentence('findingDifferenceEdge', expected, settled);
  if (field === 'payout') {
    const [due, paid] = [expected, settled].map((amount) => amount && formatMoney(amount, currency));
    return due ? sentence('findingPaidLessDetail', paid, due) : sentence('findingUnpaidDetail', paid);
  }
  const [sent, got] = [expected, settled].map((value) => (value ? TERMS[field](value, currency) : undefined));
  if (sent === undefined) return sentence('findingDifferenceUnsent', got);
  return got === undefined ? t('findingDifferenceUnsettled', sent) : t('findingDifference', sent, got);
}
