import './dartboard.css';
import {
  DARTBOARDS,
  type Dartboard,
  RADIUS,
  radiusOf,
  WEDGES,
  wedgeColour,
} from '../../../core/games/darts.ts';
import { formatNumber } from '../../../words/format.ts';
import { t } from '../../../words/t.ts';
import { Captioned } from './captioned.tsx';
import { classes, type DrawingProps, levelText, range } from './drawing.ts';

function Zones({ board }: { board: Dartboard }) {
  const [green, dark, light, ring] = board.ends;
  const share = 360 / WEDGES;
  return (
    <>
      <circle class="zone dark" r={RADIUS} />
      {range(WEDGES).map((wedge) => (
        <circle
          key={wedge}
          class={`wedge ${wedgeColour(board, wedge)}`}
          r={(light + ring) / 2}
          stroke-width={ring - light}
          pathLength={360}
          stroke-dasharray={`${share - 0.5} 360`}
          transform={`rotate(${wedge * share - 89.75})`}
        />
      ))}
      <circle class="zone light" r={light} />
      <circle class="zone dark" r={dark} />
      <circle class="zone green" r={green} />
    </>
  );
}

export function DartsDrawing({ params, outcome, differences }: DrawingProps) {
  const { rotation, distance } = outcome;
  const board = DARTBOARDS.get(params.difficulty);
  const isOnBoard = rotation !== undefined && distance !== undefined && distance >= 0 && distance <= 1;
  const figure = (field: 'rotation' | 'distance', name: string) =>
    outcome[field] !== undefined && (
      <span class={classes('figure-part', differences.fields.includes(field) && 'differs')}>
        {name} {formatNumber(outcome[field], 3, 3)}
      </span>
    );
  return (
    <Captioned caption={levelText(params)}>
      <svg class="dartboard" viewBox="-560 -560 1120 1120" aria-hidden="true">
        {board ? <Zones board={board} /> : <circle class="zone dark" r={RADIUS} />}
        {isOnBoard && (
          <g class="dart" transform={`rotate(${(rotation % 1) * 360}) translate(0 ${-radiusOf(distance)})`}>
            <circle r="44" />
            <circle r="8" />
          </g>
        )}
      </svg>
      <span class="figure-parts small">
        {figure('rotation', t('drawRotation'))} {figure('distance', t('drawDistance'))}
      </span>
    </Captioned>
  );
}
