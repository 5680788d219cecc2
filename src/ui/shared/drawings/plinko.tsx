import type { Outcome } from '../../../core/play.ts';
import { t } from '../../../words/t.ts';
import { classes, type DrawingProps, differ, range } from './drawing.ts';
import { Figure } from './figures.tsx';

const STEP = 12;

export const slotOf = ({ path, slot }: Outcome): number | undefined =>
  slot ?? path?.replaceAll('L', '').length;

export function PlinkoDrawing({ params, outcome, against }: DrawingProps) {
  const { path = '' } = outcome;
  const slot = slotOf(outcome) ?? 0;
  const rows = Math.min(path.length || (params.rows ?? Math.max(slot, 8)), 64);
  const x = (row: number, rights: number) => (rights - row / 2) * STEP;
  const rightsBefore = (row: number) => path.slice(0, row).replaceAll('L', '').length;
  const differs = against !== undefined && differ(slot, slotOf(against));
  const width = (rows + 2) * STEP;
  return (
    <div class="diagram">
      <svg
        viewBox={`${-width / 2} ${-STEP / 2} ${width} ${(rows + 1.5) * STEP}`}
        role="img"
        aria-label={t('drawPlinko', [...path].join(' ') || '–', slot)}
      >
        {range(rows).flatMap((row) =>
          range(row + 1).map((pin) => (
            <circle key={`${row}:${pin}`} class="pin" cx={x(row, pin)} cy={row * STEP} r="1.5" />
          )),
        )}
        {range(rows + 1).map((place) => (
          <rect
            key={place}
            class={classes('slot', place === slot && 'landed', place === slot && differs && 'differs')}
            x={x(rows, place) - 5}
            y={rows * STEP}
            width="10"
            height="9"
            rx="2"
          />
        ))}
        {range(path.length).map((row) => (
          <line
            key={row}
            class={classes('bounce', differ(path[row], against?.path?.[row]) && 'differs')}
            x1={x(row, rightsBefore(row))}
            y1={row * STEP}
            x2={x(row + 1, rightsBefore(row + 1))}
            y2={(row + 1) * STEP}
          />
        ))}
      </svg>
      <Figure text={t('drawSlot', slot)} differs={differs} />
    </div>
  );
}
