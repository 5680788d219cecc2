import './path.css';
import { plural, t } from '../../../words/t.ts';
import { Captioned } from './captioned.tsx';
import { classes, type DrawingProps, levelText, range } from './drawing.ts';

/** The safe steps up to the first hazard, with a line under those that the bet went for. */
export function PathDrawing({ params, outcome, differences, places }: DrawingProps & { places: number }) {
  const { safeSteps = 0 } = outcome;
  const { stepCount = 0 } = params;
  return (
    <Captioned caption={levelText(params, stepCount > 0 && t('drawWentFor', stepCount))}>
      <strong class={classes('figure-value', 'words', differences.fields.includes('safeSteps') && 'differs')}>
        {plural('drawClearSteps', safeSteps)}
      </strong>
      <div class="path" aria-hidden="true">
        {range(places).map((place) => (
          <span
            key={place}
            class={classes(
              place < safeSteps && 'clear',
              place === safeSteps && 'hazard',
              place < stepCount && 'taken',
            )}
          />
        ))}
      </div>
    </Captioned>
  );
}
