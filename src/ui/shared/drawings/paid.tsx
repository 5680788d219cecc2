import type { FunctionComponent } from 'preact';
import { GAMES } from '../../../core/games/catalogue.ts';
import { times } from '../../../words/figures.ts';
import { t } from '../../../words/t.ts';
import { classes, type DrawingProps, levelText } from './drawing.ts';
import { Figure } from './figures.tsx';

function MultiplierDrawing({ params, outcome: { multiplier = 0 }, differences }: DrawingProps) {
  const differs = differences.fields.includes('multiplier');
  return (
    <div class="drawing multiplier-alone">
      <Figure
        text={times(multiplier)}
        differs={differs}
        caption={levelText(params) ?? t('commonMultiplier')}
      />
    </div>
  );
}

/** A reply may name one prize and pay another. Where the pay is right, it is the name that differs. */
export function CasesDrawing(props: DrawingProps) {
  const {
    outcome: { result, multiplier = 0 },
    against,
    differences,
  } = props;
  if (result === undefined || !against || differences.fields.length > 0)
    return <MultiplierDrawing {...props} />;
  return (
    <Figure text={times(result)} differs={result !== multiplier} caption={t('drawPays', times(multiplier))} />
  );
}

/** Adds what the result pays. Where the multiplier is all that was shown, it stands alone. */
export function paid(Drawing: FunctionComponent<DrawingProps>): FunctionComponent<DrawingProps> {
  return (props) => {
    const { multiplier = props.pays, ...result } = props.outcome;
    if (!GAMES.get(props.game)?.shows(result)) return <MultiplierDrawing {...props} />;
    const differs = props.differences.fields.includes('multiplier');
    return (
      <div class="drawing">
        <Drawing {...props} />
        {multiplier !== undefined && (
          <strong class={classes('figure-value', 'words', 'pays', differs && 'differs')}>
            {t('drawPays', times(multiplier))}
          </strong>
        )}
      </div>
    );
  };
}
