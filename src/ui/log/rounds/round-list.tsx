import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { readRounds } from '../../../store/read.ts';
import type { Session } from '../../../store/session.ts';
import { t } from '../../../words/t.ts';
import { rulesOf } from '../../sessions/rules.ts';
import { ReadFailure } from '../../sessions/store-failure.tsx';
import { useLive } from '../../shared/use-live.ts';
import type { Place } from './place.ts';
import { type Jump, RoundHeadings, RoundRow } from './round-row.tsx';
import {
  clampOffset,
  type Position,
  rowsAt,
  scrolledTo,
  scrollHeightOf,
  scrollTopFor,
} from './scroll-window.ts';
import type { SelectedRounds } from './use-selection.ts';

const ROW_REM = 2.5;
/** Half a row shows that there are more. */
const ROWS_IN_VIEW = 10.5;
/** Rows are read in blocks, so that most steps of the wheel need no read. Sorted, each may lie on a page of its own. */
const BLOCK = 25;

function useRounds(session: Session, { table, rows }: SelectedRounds, inView: { from: number; to: number }) {
  const from = Math.floor(inView.from / BLOCK) * BLOCK;
  const to = Math.ceil(inView.to / BLOCK) * BLOCK;
  return useLive(async () => {
    const rounds = await readRounds(session, table, [...rows.subarray(from, to)]);
    return new Map(rounds.map((round) => [round.index, round]));
  }, [rows, from, to]);
}

/** The round whose row holds an element. */
function roundAt(target: EventTarget | null): number | undefined {
  const round =
    target instanceof Element ? target.closest<HTMLElement>('[data-round]')?.dataset.round : undefined;
  return round === undefined ? undefined : Number(round);
}

interface Props {
  session: Session;
  selected: SelectedRounds;
  place: Place;
  jump: Jump | undefined;
}

/** Renders only the rows in and near the view. */
export function RoundList({ session, selected, place, jump }: Props) {
  const { table, rows } = selected;
  const box = useRef<HTMLElement>(null);
  const comingBack = useRef(place.left);
  const [position, setPosition] = useState<Position>({ scrollTop: 0, offset: place.left?.offset ?? 0 });
  const rules = useMemo(() => rulesOf(session), [session]);
  const rowHeight = useMemo(
    () => ROW_REM * Number.parseFloat(getComputedStyle(document.documentElement).fontSize),
    [],
  );
  const count = rows.length;
  const size = { count, rowHeight, viewHeight: Math.min(count, ROWS_IN_VIEW) * rowHeight };
  const inView = rowsAt(clampOffset(position.offset, size), size);
  const { value: rounds, error } = useRounds(session, selected, inView);

  useLayoutEffect(() => {
    const back = comingBack.current;
    comingBack.current = undefined;
    const wanted = back?.offset ?? (jump && (rows.indexOf(jump.index) - 4) * rowHeight);
    if (wanted === undefined || !box.current) return;
    const offset = clampOffset(wanted, size);
    box.current.scrollTop = scrollTopFor(offset, size);
    setPosition({ scrollTop: box.current.scrollTop, offset });
    if (back) scrollBy(0, box.current.getBoundingClientRect().top - back.top);
  }, [jump]);

  useLayoutEffect(() => {
    // Any link on the page may lead to a round.
    function keepPlace({ target }: Event) {
      if (!(target instanceof Element && target.closest('a'))) return;
      const top = box.current?.getBoundingClientRect().top ?? 0;
      place.left = { offset: position.offset, top, round: roundAt(target) };
    }
    addEventListener('click', keepPlace);
    return () => removeEventListener('click', keepPlace);
  }, [position]);

  /** The list is one stop for Tab, since nobody could tab past a million links. Arrows move within it. */
  function moveAmongRows(event: KeyboardEvent) {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step) return;
    const round = roundAt(event.target);
    const next = round === undefined ? Math.ceil(position.offset / rowHeight) : rows.indexOf(round) + step;
    const row = box.current?.querySelector<HTMLElement>(`[data-round="${rows[next]}"]`);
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
          {[...rows.subarray(inView.from, inView.to)].map((index, at) => (
            <li
              key={index}
              aria-posinset={inView.from + at + 1}
              aria-setsize={count}
              style={{ top: `${(inView.from + at) * rowHeight + shift}px`, height: `${rowHeight}px` }}
            >
              <RoundRow
                session={session}
                rules={rules}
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
