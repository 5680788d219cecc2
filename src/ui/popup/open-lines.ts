import type { Session } from '../../store/session.ts';
import { owedAmount } from '../../words/cost.ts';
import { plural, t } from '../../words/t.ts';
import { siteName } from '../sessions/facts.ts';
import { letterLink, periodLink, sessionLink } from '../sessions/links.ts';
import type { OpenItems } from './open-items.ts';

export interface OpenLine {
  tone: 'mismatch' | 'waiting';
  title: string;
  notes: string[];
  href: string;
}

/** The sessions whose problem, and whose wait for a seed, the popup's answer tells of. */
export interface Told {
  problem?: Session | undefined;
  chore?: Session | undefined;
}

const isAllTold = (count: number, [first]: Session[], told: Session | undefined): boolean =>
  count === 0 || (count === 1 && first?.key === told?.key);

/** The one site of them all, if that can be told from those that were read. */
function siteOfAll(count: number, sessions: Session[]): string | undefined {
  const [site, ...others] = new Set(sessions.map(({ site }) => site));
  return sessions.length === count && others.length === 0 ? site : undefined;
}

function whereabouts(count: number, here: number, sessions: Session[]): string[] {
  if (here > 0) return here < count ? [t('popupElsewhere', count - here)] : [];
  const site = siteOfAll(count, sessions);
  return site === undefined ? [] : [t('popupAtSite', siteName(site))];
}

function problemLine({ problems: { count, here, sessions }, owed }: OpenItems, told: Told): OpenLine[] {
  if (isAllTold(count, sessions, told.problem)) return [];
  const [amount, site] = [owedAmount(owed), siteOfAll(count, sessions)];
  return [
    {
      tone: 'mismatch',
      title: amount ? plural('popupProblemsWorth', count, amount) : plural('popupProblems', count),
      notes: whereabouts(count, here, sessions),
      href: site === undefined ? periodLink('all') : letterLink(site),
    },
  ];
}

function choreLine({ toFetch, toChange }: OpenItems, told: Told): OpenLine[] {
  const count = toFetch.count + toChange.count;
  const sessions = [...toFetch.sessions, ...toChange.sessions];
  if (isAllTold(count, sessions, told.chore)) return [];
  return [
    {
      tone: 'waiting',
      title: plural('popupChores', count),
      notes: [
        ...(toFetch.count > 0 ? [plural('popupToFetch', toFetch.count)] : []),
        ...(toChange.count > 0 ? [plural('popupToChange', toChange.count)] : []),
        ...whereabouts(count, toFetch.here + toChange.here, sessions),
      ],
      href: count === 1 && sessions[0] ? sessionLink(sessions[0]) : periodLink('all'),
    },
  ];
}

/** A line for all problems and one for all chores, unless it would only repeat the answer. */
export const openLines = (open: OpenItems, told: Told): OpenLine[] => [
  ...problemLine(open, told),
  ...choreLine(open, told),
];
