import {
  FINDING_LEVELS,
  type Finding,
  type FindingCode,
  type FindingData,
  MAX_REFS,
  type Ref,
} from '../verdict.ts';

const ORDER = Object.keys(FINDING_LEVELS);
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

/** Gathers cases by code. A ref's `round` is its number in the columns until `list` gives it its place. */
export class Findings {
  private readonly byCode = new Map<FindingCode, Finding>();

  add<C extends FindingCode>(
    code: C,
    data: FindingData[C],
    refs: readonly (Ref | undefined)[],
    count = 1,
  ): void {
    let finding = this.byCode.get(code);
    if (!finding) {
      const known = Object.fromEntries(Object.entries(data).filter(([, value]) => value !== undefined));
      finding = { code, count: 0, data: known, refs: [] } as Finding;
      this.byCode.set(code, finding);
    }
    finding.count += count;
    for (const ref of refs) {
      if (finding.refs.length >= MAX_REFS) break;
      if (!ref || finding.refs.some(({ position }) => position === ref.position)) continue;
      finding.refs.push({ position: ref.position, round: ref.round });
    }
  }

  has(code: FindingCode): boolean {
    return this.byCode.has(code);
  }

  list(placeOf: (round: number) => number | undefined): Finding[] {
    const placed = ({ position, round }: Ref): Ref => {
      const place = round === undefined ? undefined : placeOf(round);
      return place === undefined ? { position } : { position, round: place };
    };
    return [...this.byCode.values()]
      .map((finding) => ({ ...finding, refs: finding.refs.map(placed) }))
      .sort((a, b) => ORDER.indexOf(a.code) - ORDER.indexOf(b.code));
  }
}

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
