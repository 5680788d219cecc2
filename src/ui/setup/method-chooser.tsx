import type { MethodChoice } from '../../core/schemes/method-choice.ts';
import { send } from '../../platform/send.ts';
import { SITE_RULES } from '../../sites/rules.ts';
import type { Session } from '../../store/session.ts';
import { t } from '../../words/t.ts';
import { Notice } from '../shared/notice.tsx';
import { useAction } from '../shared/use-action.tsx';
import { useLive } from '../shared/use-live.ts';
import { ManualMethod } from './manual-method.tsx';
import { MethodFacts } from './method-facts.tsx';
import { MethodOffer } from './method-offer.tsx';
import { siteSamples } from './site-samples.ts';
import './setup.css';

function MethodInUse({ site, method }: { site: string; method: MethodChoice }) {
  const { run, failure } = useAction();
  const like = SITE_RULES[method.like ?? '']?.name;
  const state = (published: boolean) =>
    run(() => send('choose-method', { site, method: { ...method, published } }));
  return (
    <div class="stack tight" data-method="in-use">
      <p>{like ? t('setupInUseLike', like) : t('setupInUse')}</p>
      {Object.entries(method.games ?? {}).map(([game, spec]) => (
        <MethodFacts
          key={game}
          game={game}
          spec={spec}
          field={method.results?.find((field) => field.game === game)}
        />
      ))}
      <label class="check">
        <input
          type="checkbox"
          data-action="published"
          checked={method.published}
          onChange={(event) => state(event.currentTarget.checked)}
        />
        <span>{t('setupPublished')}</span>
      </label>
      <p class="small muted">{t('setupPublishedHelp')}</p>
      {failure}
    </div>
  );
}

/** The method by which an unlisted site's results are checked: the one in use, one that is found, or one chosen by hand. */
export function MethodChooser({ session }: { session: Session }) {
  const { site, key, report } = session;
  const { value: samples, error } = useLive(() => siteSamples(session), [key, report?.serverSeed]);
  if (error) return <Notice tone="warning" title={error} />;
  if (!samples) return null;
  const current = report?.method;
  const isExplained = current !== undefined && report?.counts.match === report?.rounds;
  return (
    <div class="stack">
      {current && <MethodInUse site={site} method={current} />}
      {!current && samples.length === 0 && <p>{t('setupAfterReveal')}</p>}
      {!isExplained && samples.length > 0 && <MethodOffer site={site} samples={samples} current={current} />}
      <details>
        <summary>{t('setupByHand')}</summary>
        <ManualMethod site={site} samples={samples} current={current} />
      </details>
    </div>
  );
}
