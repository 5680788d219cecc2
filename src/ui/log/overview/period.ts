import browser from 'webextension-polyfill';
import { dayOf } from '../../../core/books/lines.ts';
import { lastDay } from '../../../store/books.ts';

export const PERIODS = ['today', 'week', 'month', 'all'] as const;
export type Period = (typeof PERIODS)[number];

export const asPeriod = (name: unknown): Period | undefined => PERIODS.find((period) => period === name);

const DAYS = { today: 1, week: 7, month: 30 };

/** The midnight at which it begins. Today is one of its days. */
export function startOf(period: Period): number {
  if (period === 'all') return 0;
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1 - DAYS[period]).getTime();
}

/** Its first day as the books write it. */
export const firstDayOf = (period: Period): string => (period === 'all' ? '' : dayOf(startOf(period)));

export const rememberPeriod = (period: Period): Promise<void> => browser.storage.local.set({ period });

/** The player's last choice. Before any, the week, or the shortest longer period that has play in it. */
export async function openingPeriod(): Promise<Period> {
  const [{ period }, day = ''] = await Promise.all([browser.storage.local.get('period'), lastDay()]);
  return asPeriod(period) ?? (['week', 'month'] as const).find((each) => day >= firstDayOf(each)) ?? 'all';
}
