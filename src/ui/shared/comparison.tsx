import { differencesOf } from '../../core/differences.ts';
import type { Outcome, Params } from '../../core/play.ts';
import type { GameRule } from '../../core/rules.ts';
import { t } from '../../words/t.ts';
import { ComparisonSide } from './comparison-side.tsx';
import { OutcomeDrawing } from './drawings/outcome-drawing.tsx';
import { Icon } from './icon.tsx';

interface Props {
  game: string;
  rule: GameRule | undefined;
  params: Params;
  /** What the player's request asked for, where the casino settled something else. */
  sent?: Params | undefined;
  shown?: Outcome | undefined;
  dealt?: Outcome | undefined;
  /** The rule's own judgement. Differences are marked only when it is false, so rounding never is. */
  fits: boolean | undefined;
  /** In place of "The casino showed", when the player supplied the outcome. */
  shownLabel?: string | undefined;
  /** Why `dealt` is missing. */
  notDealt?: string | undefined;
}

export const dealtCaption = (rule: GameRule | undefined): string =>
  t(rule?.crash?.kind === 'chain' ? 'crashHashGives' : 'compareDealt');

export function Comparison({ game, rule, params, sent, shown, dealt, fits, shownLabel, notDealt }: Props) {
  const marked = fits === false;
  // Only the line between a win and a loss is redrawn. Another mine count would have dealt another board.
  const hasLine = (dealt?.roll ?? dealt?.result) !== undefined;
  const asSent = hasLine ? { ...params, ...sent } : params;
  const differences =
    marked && rule && dealt && shown ? differencesOf(rule, params, dealt, shown) : undefined;
  const pays = dealt && rule?.payout?.multiplier(params, dealt);
  const side = (caption: string, missing: string, terms: Params, outcome?: Outcome, other?: Outcome) => (
    <ComparisonSide caption={caption} missing={missing}>
      {outcome && (
        <OutcomeDrawing
          game={game}
          params={terms}
          outcome={outcome}
          against={marked ? other : undefined}
          differences={differences}
          pays={outcome === dealt ? pays : undefined}
          board={rule?.board(params)}
        />
      )}
    </ComparisonSide>
  );
  const isBoard = Boolean(shown?.mines ?? shown?.safe ?? shown?.hit ?? dealt?.mines);
  return (
    <div class="comparison">
      <div class="comparison-sides">
        {side(shownLabel ?? t('compareShown'), t('drawNothing'), params, shown, dealt)}
        {side(dealtCaption(rule), notDealt ?? t('compareNotDealt'), asSent, dealt, shown)}
      </div>
      {isBoard && (
        <ul class="legend plain-list" aria-label={t('compareLegend')}>
          <li>
            <Icon name="mine" />
            {t('compareLegendMine')}
          </li>
          {Boolean(params.picks?.length) && (
            <li>
              <span class="legend-mark" data-text="1" />
              {t('compareLegendPick')}
            </li>
          )}
          {marked && (
            <li>
              <span class="legend-mark differs" data-text="!" />
              {t('compareLegendDiffers')}
            </li>
          )}
        </ul>
      )}
    </div>
  );
}
