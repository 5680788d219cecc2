import { t } from '../../../words/t.ts';
import { classes, type DrawingProps, differ, range } from './drawing.ts';

/** The pockets of a single-zero wheel, clockwise. Red and black alternate after the zero. */
const POCKETS =
  '0 32 15 19 4 21 2 25 17 34 6 27 13 36 11 30 8 23 10 5 24 16 33 1 20 14 31 9 22 18 29 7 28 12 35 3 26'
    .split(' ')
    .map(Number);

interface RingProps {
  /** The class of each segment, clockwise from the top. */
  looks: string[];
  landed: number;
  value: number;
  differs: boolean;
  label: string;
}

function Ring({ looks, landed, value, differs, label }: RingProps) {
  const share = 360 / looks.length;
  return (
    <div class="diagram">
      <svg class="ring" viewBox="-60 -60 120 120" role="img" aria-label={label}>
        {looks.map((look, place) => (
          <circle
            key={place}
            class={classes('segment', look, place === landed && 'landed')}
            r="46"
            pathLength={360}
            stroke-dasharray={`${share - 1.2} 360`}
            transform={`rotate(${(place - 0.5) * share - 89.4})`}
          />
        ))}
        {landed >= 0 && <path class="pointer" d="M0-36l4 7h-8z" transform={`rotate(${landed * share})`} />}
        <text class={classes('ring-value', differs && 'differs')} y="9">
          {value}
        </text>
      </svg>
    </div>
  );
}

export function WheelDrawing({ params, outcome: { segment = 0 }, against }: DrawingProps) {
  const segments = Math.min(Math.max(params.segments ?? 10, segment + 1), 100);
  return (
    <Ring
      looks={range(segments).map(() => 'plain')}
      landed={segment}
      value={segment}
      differs={differ(segment, against?.segment)}
      label={t('drawSegment', segment)}
    />
  );
}

export function RouletteDrawing({ outcome: { pocket = 0 }, against }: DrawingProps) {
  return (
    <Ring
      looks={POCKETS.map((_, place) => (place === 0 ? 'zero' : place % 2 ? 'red' : 'black'))}
      landed={POCKETS.indexOf(pocket)}
      value={pocket}
      differs={differ(pocket, against?.pocket)}
      label={t('drawPocket', pocket)}
    />
  );
}
