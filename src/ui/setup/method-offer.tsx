import { useEffect, useState } from 'preact/hooks';
import { choiceOf } from '../../core/method-search/choice.ts';
import type { Sample } from '../../core/method-search/samples.ts';
import { fitRules, type SearchResult, searchMethods } from '../../core/method-search/search.ts';
import type { MethodChoice } from '../../core/schemes/method-choice.ts';
import { rulesFor, SITE_RULES } from '../../sites/rules.ts';
import { gameName } from '../../words/names.ts';
import { plural, t } from '../../words/t.ts';
import { JobStatus } from '../report/job-status.tsx';
import { useJob } from '../report/use-job.ts';
import { Notice } from '../shared/notice.tsx';
import { MethodFacts } from './method-facts.tsx';
import { SaveMethod } from './save-method.tsx';

interface Props {
  site: string;
  samples: Sample[];
  current?: MethodChoice;
}

/** Searches for the site's method, and offers it if it explains more rounds than the one in use. */
export function MethodOffer({ site, samples, current }: Props) {
  const job = useJob();
  const [result, setResult] = useState<SearchResult>();
  useEffect(() => {
    setResult(undefined);
    job.run(t('setupSearching'), async (progress) => {
      const search = searchMethods(samples, Object.values(SITE_RULES));
      let step = search.next();
      for (; !step.done; step = search.next()) await progress({ done: step.value, total: 1 });
      setResult(step.value);
    });
  }, [samples]);
  if (!result) return <JobStatus job={job} failedTitle={t('commonFailed')} />;

  const rules = current && rulesFor(site, current);
  const present = rules ? fitRules(rules, samples) : [];
  const presentFor = (game: string) => present.find(({ field }) => field.recordedAs === game);
  const isSaved = (game: string) => current?.results?.some(({ recordedAs }) => recordedAs === game);
  const better = result.found.filter(
    ({ field: { recordedAs }, fitting }) =>
      !isSaved(recordedAs) || fitting > (presentFor(recordedAs)?.fitting ?? 0),
  );
  const unexplained = result.unexplained.filter(({ recordedAs }) => !presentFor(recordedAs));
  return (
    <>
      {better.length > 0 && (
        <div class="stack" data-method="found">
          {better.map(({ field, spec, fitting, tried }) => (
            <div class="stack" key={field.recordedAs}>
              <Notice
                tone="info"
                icon="search"
                title={t(fitting === tried ? 'setupFoundAll' : 'setupFoundSome', tried, fitting)}
                live
              >
                <p>{t('setupFoundHelp')}</p>
              </Notice>
              <MethodFacts game={field.game} spec={spec} field={field} />
            </div>
          ))}
          <SaveMethod site={site} choice={choiceOf(better, current)} action="use-found-method" />
        </div>
      )}
      {unexplained.map(({ recordedAs, rounds, tooFew }) => (
        <div key={recordedAs} data-method={tooFew ? 'too-few' : 'none'}>
          <Notice
            tone="incomplete"
            title={plural(tooFew ? 'setupTooFew' : 'setupNoFit', rounds, gameName(recordedAs))}
            live
          >
            <p>{t(tooFew ? 'setupTooFewHelp' : 'setupNoFitHelp')}</p>
          </Notice>
        </div>
      ))}
    </>
  );
}
