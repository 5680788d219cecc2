import type { RoundCheck, StatedRound } from '../../core/check-round.ts';
import type { Outcome } from '../../core/play.ts';
import { printedResult } from '../../formats/printed-result.ts';
import { t } from '../../words/t.ts';
import { Comparison, dealtCaption } from '../shared/comparison.tsx';
import { ComparisonSide } from '../shared/comparison-side.tsx';
import { OutcomeDrawing } from '../shared/drawings/outcome-drawing.tsx';
import { type Form, rulesOf } from './form.ts';

interface Props {
  form: Form;
  round: StatedRound;
  check: RoundCheck | undefined;
}

/** What the seeds give, beside what the casino showed once that is entered. */
export function RoundPicture({ form, round: { game, params, outcome }, check }: Props) {
  const { rule } = rulesOf(form);
  const dealt = check?.dealt;
  if (outcome) {
    const fits = check?.state !== 'mismatch' && check?.state !== 'salt-unknown';
    return <Comparison game={game} rule={rule} params={params} shown={outcome} dealt={dealt} fits={fits} />;
  }
  if (!dealt) return null;
  return (
    <div class="comparison comparison-sides">
      <ComparisonSide caption={dealtCaption(rule)}>
        <OutcomeDrawing
          game={game}
          params={params}
          outcome={dealt}
          pays={rule.payout?.multiplier(params, dealt)}
          board={rule.board(params)}
        />
      </ComparisonSide>
    </div>
  );
}

export function DealtText({ form, dealt }: { form: Form; dealt: Outcome }) {
  return (
    <p class="small verifier-text">
      <span class="muted">{t('verifierDealtAsText')}</span>{' '}
      <code data-dealt>{printedResult(form, dealt)}</code>
    </p>
  );
}
