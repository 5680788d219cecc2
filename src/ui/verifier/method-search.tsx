import { useEffect, useState } from 'preact/hooks';
import type { GameSearch } from '../../core/method-search/search.ts';
import { searchInPlaceOfTried } from '../../core/tried-method.ts';
import { SITE_RULES } from '../../sites/rules.ts';
import { plural, t } from '../../words/t.ts';
import { useJob } from '../report/use-job.ts';
import { MethodFacts } from '../setup/method-facts.tsx';
import { type Assessment, dealtRounds } from './assess.ts';
import { type Form, rulesOf } from './form.ts';

function Finding({ search }: { search: GameSearch | undefined }) {
  if (search?.status === 'too-few' && search.needs)
    return <p>{plural('verifierSearchTooFew', search.needs)}</p>;
  if (search?.status !== 'found') return <p>{t('verifierSearchNone')}</p>;
  const { field, spec, fitting, tried } = search.method;
  return (
    <>
      <p class="notice-lead">{t('verifierSearchFound', fitting, tried)}</p>
      <MethodFacts game={field.game} spec={spec} field={field} />
      <p>{t('verifierSearchFoundNext')}</p>
    </>
  );
}

/** Looks for the method that dealt these rounds, a little at a time, and again after each edit. */
export function MethodSearch({ form, assessment }: { form: Form; assessment: Assessment }) {
  const job = useJob();
  const [done, setDone] = useState<{ of: Assessment; search: GameSearch | undefined }>();
  useEffect(() => {
    const { rules } = rulesOf(form);
    job.run(t('verifierSearching'), async (progress) => {
      const steps = searchInPlaceOfTried(
        rules,
        dealtRounds(rules, assessment.rounds),
        Object.values(SITE_RULES),
      );
      let step = steps.next();
      for (; !step.done; step = steps.next()) await progress({ done: step.value, total: 1 });
      setDone({ of: assessment, search: step.value });
    });
  }, [assessment]);
  const isDone = done?.of === assessment;
  return (
    <div class="stack tight" data-search={isDone ? (done.search?.status ?? 'none') : 'running'}>
      {isDone ? <Finding search={done.search} /> : <p>{job.failure?.message ?? t('verifierSearching')}</p>}
    </div>
  );
}
