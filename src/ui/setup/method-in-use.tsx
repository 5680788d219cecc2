import type { SessionReport } from '../../core/audit/report.ts';
import { withDropped, withPublished } from '../../core/method-search/choice.ts';
import { isPublished, type MethodChoice } from '../../core/schemes/method-choice.ts';
import { send } from '../../platform/send.ts';
import { SITE_RULES } from '../../sites/rules.ts';
import { formatMoment } from '../../words/format.ts';
import { gameName } from '../../words/names.ts';
import { t } from '../../words/t.ts';
import { trustText } from '../../words/trust.ts';
import { useAction } from '../shared/use-action.tsx';
import { MethodFacts } from './method-facts.tsx';

interface Props {
  site: string;
  method: MethodChoice;
  report: SessionReport;
}

function GameMethod({ site, method, report, game }: Props & { game: string }) {
  const { run, failure } = useAction();
  const choose = (changed: MethodChoice) => run(() => send('choose-method', { site, method: changed }));
  const spec = method.games?.[game];
  const field = method.results?.find((one) => one.game === game);
  const trust = report.trust?.filter((one) => one.game === game);
  return (
    <section class="stack tight setup-game" data-game={game}>
      <h3>{gameName(game)}</h3>
      {!spec && <p>{t('setupInUseLike', SITE_RULES[method.like ?? '']?.name ?? '')}</p>}
      {trust?.length ? <p>{trustText(trust, formatMoment)}</p> : null}
      {spec && <MethodFacts game={game} isTitled spec={spec} field={field} />}
      <div class="row setup-game-actions">
        <label class="check">
          <input
            type="checkbox"
            data-action="published"
            checked={isPublished(method, game)}
            onChange={(event) => choose(withPublished(method, [game], event.currentTarget.checked))}
          />
          <span>{t('setupPublishedFor', gameName(game))}</span>
        </label>
        {spec && (
          <button
            type="button"
            class="button quiet small"
            data-action="drop-method"
            onClick={() => choose(withDropped(method, game))}
          >
            {t('setupDrop')}
            <span class="visually-hidden">{gameName(game)}</span>
          </button>
        )}
      </div>
      {failure}
    </section>
  );
}

/** The method of each game, this session's first. */
export function MethodInUse(props: Props) {
  const { method, report } = props;
  const like = SITE_RULES[method.like ?? '']?.games ?? {};
  const named = [...Object.keys(method.games ?? {}), ...(method.results ?? []).map(({ game }) => game)];
  const games = [...new Set([...Object.keys(report.games), ...named])].filter(
    (game) => Object.hasOwn(method.games ?? {}, game) || Object.hasOwn(like, game),
  );
  if (games.length === 0) return null;
  return (
    <div class="stack" data-method="in-use">
      {games.map((game) => (
        <GameMethod key={game} game={game} {...props} />
      ))}
      <p class="small muted">{t('setupPublishedHelp')}</p>
    </div>
  );
}
