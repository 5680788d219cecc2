import type { Session } from '../../store/session.ts';

const name = ({ key }: Pick<Session, 'key'>) => encodeURIComponent(key);

export const sessionLink = (session: Pick<Session, 'key'>) => `log.html#/session/${name(session)}`;
export const reportLink = (session: Session) => `log.html#/report/${name(session)}`;

/** `index` counts from 0. */
export const roundLink = (session: Session, index: number) => `${sessionLink(session)}/round/${index}`;

export const periodLink = (period: 'week' | 'all') => `log.html#/?period=${period}`;

/** One letter covers all of a casino's open mismatches. */
export const letterLink = (site: string) => `log.html#/letter/${encodeURIComponent(site)}`;
