import { WHEEL_ORDER } from '../../../core/games/roulette.ts';
import { pocketName } from '../../../words/names.ts';
import { t } from '../../../words/t.ts';
import { classes, type DrawingProps, differ, range } from './drawing.ts';

interface RingProps {
  /** The class of each segment, clockwise from the top. */
  looks: string[];
  landed: number;
  value: number | string;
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
      looks={WHEEL_ORDER.map((_, place) => (place === 0 ? 'zero' : place % 2 ? 'red' : 'black'))}
      landed={WHEEL_ORDER.indexOf(pocket)}
      value={pocketName(pocket)}
      differs={differ(pocket, against?.pocket)}
      label={t('drawPocket', pocketName(pocket))}
    />
  );
}
