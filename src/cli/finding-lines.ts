import type { Finding } from '../core/verdict.ts';
import { describeFinding, levelName } from '../words/findings.ts';
import { harmless, indent, wrap } from './layout.ts';
import type { Paint } from './terminal.ts';

const TINTS = { mismatch: 'red', warning: 'yellow', note: 'dim' } as const;

/** A headline, the figures of the first case and, unless `brief`, what it means. */
export function findingLines(finding: Finding, brief: boolean, stated: boolean, paint: Paint): string[] {
  const { level, headline, detail, explanation } = describeFinding(finding, { wholeHashes: true, stated });
  const text = [detail, !brief && explanation];
  return [
    `${paint(TINTS[level], `${levelName(level)}:`)} ${headline} ${paint('dim', `(${finding.code})`)}`,
    ...indent(text.flatMap((paragraph) => (paragraph ? wrap(harmless(paragraph)) : []))),
  ];
}
