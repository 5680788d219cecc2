import { useLayoutEffect, useState } from 'preact/hooks';
import type { SessionVerdict } from '../../../core/verdict.ts';
import type { Grouping } from '../overview/breakdown.tsx';
import { asPeriod, type Period } from '../overview/period.ts';
import { PAGE_SIZE, type Query } from './read-list.ts';

export const VERDICTS: SessionVerdict[] = ['mismatch', 'warning', 'waiting', 'incomplete', 'match'];

/** All that the player has chosen on the log's first page. */
export interface View extends Query {
  /** Absent until it is chosen here or by the address. */
  period?: Period | undefined;
  by: Grouping;
  /** How many problems, and chores of each kind, are shown. */
  needs: number;
}

const FRESH: View = { search: '', limit: PAGE_SIZE, by: 'game', needs: 3 };
const IN_ADDRESS = ['period', 'site', 'game', 'verdict', 'day'] as const;

function fragmentOf(view: View): string {
  const chosen = IN_ADDRESS.flatMap((name) => (view[name] ? [[name, view[name]]] : []));
  return chosen.length > 0 ? `#/?${new URLSearchParams(chosen)}` : '#/';
}

/** An address such as `#/?period=week&site=stake` sets the view. One that chooses nothing leaves it as it was. */
export function viewAt(fragment: string, before = FRESH): View {
  const query = /^#\/?\?(.+)/.exec(fragment)?.[1];
  if (!query || fragment === fragmentOf(before)) return before;
  const asked = new URLSearchParams(query);
  return {
    ...FRESH,
    period: asPeriod(asked.get('period')),
    site: asked.get('site') || undefined,
    game: asked.get('game') || undefined,
    verdict: VERDICTS.find((verdict) => verdict === asked.get('verdict')),
    day: asked.get('day')?.match(/^\d{4}-\d\d-\d\d$/)?.[0],
  };
}

/** Coming back from a session finds the page as it was left. */
let lastView = FRESH;

export function useView(): [View, (change: Partial<View>) => void] {
  const [view, setView] = useState(() => viewAt(location.hash, lastView));
  lastView = view;
  useLayoutEffect(() => {
    const follow = () => setView(viewAt(location.hash, lastView));
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  function change(part: Partial<View>) {
    const before = lastView;
    lastView = { ...before, ...part };
    if (fragmentOf(lastView) !== fragmentOf(before)) history.replaceState(null, '', fragmentOf(lastView));
    setView(lastView);
  }
  return [view, change];
}
