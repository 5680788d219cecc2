import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { RoundTable } from '../../../core/audit/report.ts';
import { readRounds } from '../../../store/read.ts';
import type { Session } from '../../../store/session.ts';
import { t } from '../../../words/t.ts';
import { ReadFailure } from '../../sessions/store-failure.tsx';
import { range } from '../../shared/drawings/drawing.ts';
import { useLive } from '../../shared/use-live.ts';
import { RoundHeadings, RoundRow } from './round-row.tsx';
import {
  clampOffset,
  type Position,
  rowsAt,
  scrolledTo,
  scrollHeightOf,
  scrollTopFor,
} from './scroll-window.ts';

const ROW_REM = 2.5;
/** Half a row shows that there are more. */
const ROWS_IN_VIEW = 10.5;
/** Rounds are read in blocks, so that most steps of the wheel need no read. */
const BLOCK = 100;

/** A new object for each request, so that the same round can be asked for twice. */
export interface Jump {
  index: number;
}

function useRounds(session: Session, table: RoundTable, rows: { from: number; to: number }) {
  const from = Math.floor(rows.from / BLOCK) * BLOCK;
  const to = Math.min(Math.ceil(rows.to / BLOCK) * BLOCK, table.states.length);
  return useLive(async () => {
    const rounds = await readRounds(session, table, range(to - from, from));
    return new Map(rounds.map((round) => [round.index, round]));
  }, [table, from, to]);
}

interface Props {
  session: Session;
  table: RoundTable;
  jump: Jump | undefined;
}

/** Renders only the rows in and near the view. */
export function RoundList({ session, table, jump }: Props) {
  const box = useRef<HTMLElement>(null);
  const [position, setPosition] = useState<Position>({ scrollTop: 0, offset: 0 });
  const rowHeight = useMemo(
    () => ROW_REM * Number.parseFloat(getComputedStyle(document.documentElement).fontSize),
    [],
  );
  const count = table.states.length;
  const size = { count, rowHeight, viewHeight: Math.min(count, ROWS_IN_VIEW) * rowHeight };
  const rows = rowsAt(position.offset, size);
  const { value: rounds, error } = useRounds(session, table, rows);

  useLayoutEffect(() => {
    if (!jump || !box.current) return;
    const offset = clampOffset((jump.index - 4) * rowHeight, size);
    box.current.scrollTop = scrollTopFor(offset, size);
    setPosition({ scrollTop: box.current.scrollTop, offset });
  }, [jump]);

  /** The list is one stop for Tab, since nobody could tab past a million links. Arrows move within it. */
  function moveAmongRows(event: KeyboardEvent) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step || !(event.target instanceof HTMLElement)) return;
    const { round } = event.target.dataset;
    const index = round === undefined ? Math.ceil(position.offset / rowHeight) : Number(round) + step;
    const row = box.current?.querySelector<HTMLElement>(`[data-round="${index}"]`);
    row?.focus({ preventScroll: true });
    row?.scrollIntoView({ block: 'nearest' });
    event.preventDefault();
  }

  const shift = position.scrollTop - position.offset;
  return (
    <div>
      <RoundHeadings />
      <section
        ref={box}
        class="round-box"
        aria-label={t('roundsListLabel')}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the focus
        tabIndex={0}
        onKeyDown={moveAmongRows}
        style={{ height: `${size.viewHeight}px` }}
        onScroll={({ currentTarget: { scrollTop } }) =>
          setPosition((from) => scrolledTo(scrollTop, from, size))
        }
      >
        <ol class="plain-list" style={{ height: `${scrollHeightOf(size)}px` }}>
          {range(Math.max(0, rows.to - rows.from), rows.from).map((index) => (
            <li
              key={index}
              aria-posinset={index + 1}
              aria-setsize={count}
              style={{ top: `${index * rowHeight + shift}px`, height: `${rowHeight}px` }}
            >
              <RoundRow
                session={session}
                index={index}
                code={table.states[index] ?? 0}
                audited={rounds?.get(index)}
                jump={jump?.index === index ? jump : undefined}
              />
            </li>
          ))}
        </ol>
      </section>
      {error !== undefined && <ReadFailure cause={error} />}
    </div>
  );
}
