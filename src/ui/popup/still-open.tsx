import type { Session } from '../../store/session.ts';
import { owedAmount } from '../../words/cost.ts';
import { plural, t } from '../../words/t.ts';
import { siteName } from '../sessions/facts.ts';
import { letterLink, periodLink, sessionLink } from '../sessions/links.ts';
import { Icon } from '../shared/icon.tsx';
import type { OpenItems } from './open-items.ts';

interface OpenLine {
  tone: 'mismatch' | 'waiting';
  title: string;
  notes: string[];
  href: string;
}

/** The sessions whose problem, and whose wait for a seed, the popup's answer tells of. */
export interface Answered {
  problem?: Session | undefined;
  chore?: Session | undefined;
}

const isAllAnswered = (count: number, [first]: Session[], answered: Session | undefined): boolean =>
  count === 0 || (count === 1 && first?.key === answered?.key);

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

function problemLine(
  { problems: { count, here, sessions }, owed }: OpenItems,
  answered: Answered,
): OpenLine[] {
  if (isAllAnswered(count, sessions, answered.problem)) return [];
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

function choreLine({ toFetch, toChange }: OpenItems, answered: Answered): OpenLine[] {
  const count = toFetch.count + toChange.count;
  const sessions = [...toFetch.sessions, ...toChange.sessions];
  if (isAllAnswered(count, sessions, answered.chore)) return [];
  const hashes = toFetch.sessions.filter(({ report }) => report?.sitting?.commits === 'chain').length;
  return [
    {
      tone: 'waiting',
      title: plural('popupChores', count),
      notes: [
        ...(toFetch.count > hashes ? [plural('popupToFetch', toFetch.count - hashes)] : []),
        ...(hashes > 0 ? [plural('sittingToFetch', hashes)] : []),
        ...(toChange.count > 0 ? [plural('popupToChange', toChange.count)] : []),
        ...whereabouts(count, toFetch.here + toChange.here, sessions),
      ],
      href: count === 1 && sessions[0] ? sessionLink(sessions[0]) : periodLink('all'),
    },
  ];
}

/** A line for all problems and one for all chores, unless it would only repeat the answer. */
export const openLines = (open: OpenItems, answered: Answered): OpenLine[] => [
  ...problemLine(open, answered),
  ...choreLine(open, answered),
];

export function StillOpen({ open, answered }: { open: OpenItems; answered: Answered }) {
  const lines = openLines(open, answered);
  if (lines.length === 0) return null;
  return (
    <ul class="still-open plain-list" aria-label={t('popupStillOpen')}>
      {lines.map(({ tone, title, notes, href }) => (
        <li key={tone}>
          <a class={`tone-${tone}`} href={href} target="_blank" rel="noopener">
            <Icon name={tone} />
            <span>
              <strong>{title}</strong>
              {notes.length > 0 && (
                <small>{notes.map((note) => note.replaceAll(' ', '\u00a0')).join(' · ')}</small>
              )}
            </span>
            <Icon name="next" />
          </a>
        </li>
      ))}
    </ul>
  );
}
