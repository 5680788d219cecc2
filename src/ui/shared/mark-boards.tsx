import type { Outcome, Params } from '../../core/play.ts';
import type { GameRule } from '../../core/rules.ts';
import { t } from '../../words/t.ts';
import { ComparisonSide } from './comparison-side.tsx';
import { Board, MinesDrawing } from './drawings/board.tsx';
import { unshared } from './drawings/drawing.ts';

interface Props {
  rule: GameRule;
  params: Params;
  caption: string;
  marks: number[];
  onMarks(marks: number[]): void;
  dealt: Outcome | undefined;
  /** Why `dealt` is missing. */
  notDealt: string;
  /** False while the marks are unfinished, so that a mine yet to be marked is no difference. */
  differs: boolean;
}

/** The board on which the player marks the casino's mines, beside the one that the seeds give. */
export function MarkBoards({ rule, params, caption, marks, onMarks, dealt, notDealt, differs }: Props) {
  const { tiles, first } = rule.board(params) ?? {};
  const toggle = (tile: number) =>
    onMarks(marks.includes(tile) ? marks.filter((other) => other !== tile) : [...marks, tile]);
  return (
    <div class="comparison comparison-sides">
      <ComparisonSide caption={caption}>
        <Board
          tiles={tiles}
          firstTile={first}
          mines={marks}
          differences={differs ? unshared(marks, dealt?.mines) : []}
          onToggle={toggle}
        />
      </ComparisonSide>
      <ComparisonSide caption={t('compareDealt')} missing={notDealt}>
        {dealt && (
          <MinesDrawing
            params={{ ...params, tiles }}
            outcome={dealt}
            board={rule.board(params)}
            against={differs ? { mines: marks } : undefined}
          />
        )}
      </ComparisonSide>
    </div>
  );
}
