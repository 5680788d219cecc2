import { useLayoutEffect, useState } from 'preact/hooks';
import type { RoundTable } from '../../../core/audit/report.ts';
import { readRounds, readTable } from '../../../store/read.ts';
import type { Session } from '../../../store/session.ts';
import { rulesOf } from '../../sessions/rules.ts';
import { messageOf, useLive } from '../../shared/use-live.ts';
import { RoundIndex } from './round-index.ts';
import { needsIndex, type RoundQuery, type Selection, selectRounds } from './select-rounds.ts';

/** Only the last session's is kept, so that coming back from a round reads nothing again. */
let kept: { name: string; index: RoundIndex } | undefined;

function indexOf({ key, site, incarnation, report }: Session): RoundIndex {
  const name = JSON.stringify([key, incarnation, report?.firstAt, report?.method]);
  if (kept?.name !== name) kept = { name, index: new RoundIndex(rulesOf({ site, report })) };
  return kept.index;
}

export type SelectedRounds = Selection & { table: RoundTable };

interface SelectionState {
  selected?: SelectedRounds;
  /** Until there is a list: how many rounds have been read for it. */
  done?: number;
  error?: string;
}

/** The rounds that `query` asks for. While play goes on, the last list stays until the next is ready. */
export function useSelection(session: Session, query: RoundQuery): SelectionState {
  const { key, audited, incarnation } = session;
  const { value: table, error } = useLive(
    () => readTable(key),
    [key, incarnation, audited?.length, audited?.rulesVersion],
  );
  const [found, setFound] = useState<SelectionState & { query?: RoundQuery }>({});
  useLayoutEffect(() => {
    let stopped = false;
    async function select(from: RoundTable) {
      const index = indexOf(session);
      if (needsIndex(query)) {
        for await (const done of index.update(from, (indexes) => readRounds(session, from, indexes))) {
          if (stopped) return;
          setFound((before) => (before.query === query && before.selected ? before : { query, done }));
        }
      }
      if (!stopped) setFound({ query, selected: { table: from, ...selectRounds(from, index, query) } });
    }
    if (table) select(table).catch((cause) => stopped || setFound({ query, error: messageOf(cause) }));
    return () => {
      stopped = true;
    };
  }, [table, query]);
  if (error !== undefined) return { error };
  return found.query === query ? found : {};
}
