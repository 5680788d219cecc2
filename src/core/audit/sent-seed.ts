import type { Ref } from '../verdict.ts';
import type { Findings } from './findings.ts';

const LOOK_ALIKES: [RegExp, string][] = [
  [/[1il|і]/g, 'l'],
  [/[0oоο]/g, 'o'],
  [/[5s]/g, 's'],
  [/[aа]/g, 'a'],
  [/[eе]/g, 'e'],
  [/[cс]/g, 'c'],
  [/[pр]/g, 'p'],
  [/[\s\p{Cf}]/gu, ''],
];

/** How a seed reads at a glance. Some of the letters above are Cyrillic or Greek. */
function atAGlance(seed: string): string {
  return LOOK_ALIKES.reduce(
    (text, [letters, one]) => text.replace(letters, one),
    seed.normalize('NFKC').toLowerCase(),
  );
}

export function reportChangedSeed(
  findings: Findings,
  sent: string,
  used: string,
  refs: readonly (Ref | undefined)[],
): void {
  findings.add('client-seed-changed', { sent, used, lookAlike: atAGlance(sent) === atAGlance(used) }, refs);
}
