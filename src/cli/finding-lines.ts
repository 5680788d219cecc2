import type { Finding } from '../core/verdict.ts';
import { describeFinding, levelName } from '../words/findings.ts';
import { harmless, indent, wrap } from './layout.ts';
import type { Paint } from './terminal.ts';
import { methodLines } from './working-text.ts';

const TINTS = { mismatch: 'red', warning: 'yellow', note: 'dim' } as const;

function otherMethodLines({ code, data }: Finding): string[] {
  const { game, method } = code === 'likely-cause' ? data : {};
  return game && method ? methodLines(game, JSON.parse(method)).slice(1) : [];
}

/** A headline, the figures of the first case and, unless `brief`, what it means. */
export function findingLines(finding: Finding, brief: boolean, stated: boolean, paint: Paint): string[] {
  const { level, headline, detail, explanation } = describeFinding(finding, { wholeHashes: true, stated });
  const text = [detail, !brief && explanation];
  return [
    `${paint(TINTS[level], `${levelName(level)}:`)} ${headline} ${paint('dim', `(${finding.code})`)}`,
    ...indent(text.flatMap((paragraph) => (paragraph ? wrap(harmless(paragraph)) : []))),
    ...indent(otherMethodLines(finding)),
  ];
}
