import type { Setting } from '../rules.ts';

/** For a site whose edge changes over time or with the stake. */
export function edgeSetting(decides: Setting['decides'], initial: number): Setting {
  return { name: 'edge', kind: 'number', min: 0, max: 50, initial, decides };
}

export function riskSetting(tables: object): Setting {
  return { name: 'risk', kind: 'choice', values: Object.keys(tables), decides: 'payout' };
}

/** For a site with mines boards of several sizes. */
export const BOARD_SIZE_SETTINGS: readonly Setting[] = [
  { name: 'tiles', kind: 'choice', values: [25, 36, 49, 64], initial: 25, decides: 'outcome' },
  { name: 'mines', kind: 'number', min: 1, max: 63, initial: 3, decides: 'outcome' },
];
