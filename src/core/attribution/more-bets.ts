import type { Parts, Run } from '../journal/parts.ts';
import { firstWhere } from '../journal/ranges.ts';
import type { Views } from './sessions.ts';

/** By the kind of run: the session that takes more bets of that kind without question, and since when. */
export type OpenEnds = Map<string, { name: string; since: number }>;

export const kindOf = ({ recorder, account, scope, names, clientSeed }: Run): string =>
  JSON.stringify([recorder, account, scope, names?.[0], clientSeed]);

/**
 * The sessions of a journal that has grown from `length`, if it has only by bets that carry on its open ends. That
 * is nearly every delivery, and its cost must not grow with the log.
 */
export function withMoreBets(views: Views, length: number, { notes, runs }: Parts): Views | undefined {
  if ((notes.at(-1)?.position ?? -1) >= length) return undefined;
  const sessions = [...views.sessions];
  let { current } = views;
  for (const run of runs.slice(firstWhere(0, runs.length, (index) => (runs[index]?.to ?? 0) > length))) {
    const end = run.session === undefined && run.follows === undefined && views.openEnds.get(kindOf(run));
    const index = end ? sessions.findLastIndex(({ name }) => name === end.name) : -1;
    const view = sessions[index];
    if (!end || !view || run.ended.time < end.since) return undefined;
    const last = view.slice.at(-1);
    const from = Math.max(length, run.from);
    const isJoined = last?.to === from && last.placed === 'here';
    const added = { from: isJoined ? last.from : from, to: run.to, placed: 'here' as const };
    sessions[index] = { ...view, slice: [...view.slice.slice(0, isJoined ? -1 : undefined), added] };
    current = view.name;
  }
  return { ...views, sessions, current };
}
