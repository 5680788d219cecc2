import type { SessionVerdict } from '../core/verdict.ts';
import { SITE_RULES } from '../sites/rules.ts';
import { pascalCase } from '../words/keys.ts';
import { trustText } from '../words/trust.ts';
import { harmless, indent, table, wrap } from './layout.ts';
import type { Paint } from './terminal.ts';
import type { Verification } from './verification.ts';
import { lookUp, say } from './words.ts';

const MAX_LISTED = 20;
const SHORT_HASH = 16;
const GRAVEST_FIRST: SessionVerdict[] = ['mismatch', 'warning', 'incomplete', 'waiting', 'match'];

/** A HAR's sessions in the order played. Of a long list, the gravest. */
export function sessionLines(
  { sessions, findings, trust }: Verification,
  summary: boolean,
  paint: Paint,
): string[] {
  if (!sessions) return [];
  const gravity = ({ verdict }: { verdict: SessionVerdict }) => GRAVEST_FIRST.indexOf(verdict);
  const listed = new Set(
    sessions.toSorted((a, b) => gravity(a) - gravity(b)).slice(0, summary ? 0 : MAX_LISTED),
  );
  const rows = sessions
    .filter((session) => listed.has(session))
    .map(({ site, hash, verdict, rounds }) => [
      harmless(SITE_RULES[site]?.name ?? site),
      hash ? `${hash.slice(0, SHORT_HASH)}…` : say('harNoHash'),
      say('harRounds', rounds),
      paint(
        verdict === 'match' ? 'green' : verdict === 'mismatch' ? 'red' : 'yellow',
        lookUp(`verdict${pascalCase(verdict)}`) ?? verdict,
      ),
    ]);
  const lacksHash = findings.some(({ code }) => code === 'no-prior-commitment' || code === 'late-commitment');
  return [
    say('harSessions', sessions.length),
    ...(rows.length > 0 ? indent(table(rows)) : []),
    ...(!summary && rows.length < sessions.length
      ? indent([say('harMoreSessions', sessions.length - rows.length)])
      : []),
    ...(trust ? wrap(trustText(trust)) : []),
    ...(lacksHash ? wrap(say('harOnlyOnScreen')) : []),
  ];
}
