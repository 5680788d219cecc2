import { useState } from 'preact/hooks';
import { send } from '../../platform/send.ts';
import { t } from '../../words/t.ts';
import { Board } from '../shared/drawings/board.tsx';
import { range } from '../shared/drawings/drawing.ts';
import { Notice } from '../shared/notice.tsx';
import { useAction } from '../shared/use-action.tsx';
import type { LastBoard } from './last-board.ts';

/** Asks whether the seeds' board is the one that the player saw. "No" lets them mark theirs. */
export function BoardQuestion({ session, audited: { round }, deal, usualCount }: LastBoard) {
  const { mines: stated, tiles = 25 } = round.params;
  const [count, setCount] = useState(stated ?? usualCount);
  const [marks, setMarks] = useState<number[]>();
  const { run, busy, failure } = useAction();
  const mines = marks ?? deal(count);
  const isWhole = mines.length === count;

  const toggle = (tile: number) =>
    setMarks(mines.includes(tile) ? mines.filter((other) => other !== tile) : [...mines, tile]);
  const save = () => {
    const params = { ...round.params, mines: count };
    run(() => send('compare-round', { session: session.key, id: round.id, params, outcome: { mines } }));
  };

  return (
    <Notice tone="info" icon="mine" title={t(marks ? 'handMark' : 'handAsk')} large live>
      <div class="board-question">
        <Board tiles={tiles} mines={mines} onToggle={marks && toggle} />
        <div class="stack">
          {marks && <p>{t('handMarked', marks.length, count)}</p>}
          {!marks && stated === undefined && (
            <label class="field">
              <span>{t('handMines')}</span>
              <select
                name="mines"
                value={count}
                onChange={({ currentTarget }) => setCount(Number(currentTarget.value))}
              >
                {range(tiles - 1, 1).map((number) => (
                  <option key={number}>{number}</option>
                ))}
              </select>
            </label>
          )}
          <button
            type="button"
            class={marks ? 'button primary' : 'button'}
            data-action={marks ? 'compare-round' : 'same-board'}
            disabled={busy || !isWhole}
            onClick={save}
          >
            {t(marks ? 'handSaveMarks' : 'handYes')}
          </button>
          <button
            type="button"
            class="button"
            data-action="other-board"
            onClick={() => setMarks(marks ? undefined : [])}
          >
            {t(marks ? 'commonCancel' : 'handNo')}
          </button>
        </div>
      </div>
      {failure}
    </Notice>
  );
}
