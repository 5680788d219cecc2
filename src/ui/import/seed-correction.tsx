import './import.css';
import { useState } from 'preact/hooks';
import type { SeedField } from '../../formats/pair-seeds.ts';
import type { Session } from '../../store/session.ts';
import { t } from '../../words/t.ts';
import { TextField } from '../shared/field.tsx';
import { useAction } from '../shared/use-action.tsx';
import { useLive } from '../shared/use-live.ts';
import { correctSeeds, type Seeds, slippedSeeds } from './correct-seeds.ts';
import { serverSeedSlip } from './question.tsx';

const LABELS = [
  ['serverSeed', 'commonServerSeed'],
  ['clientSeed', 'commonClientSeed'],
] as const;

/** Lets the player put right the seeds that they typed for an import. Another server seed means another session. */
export function SeedCorrection({
  session,
  onCorrected,
}: {
  session: Session;
  onCorrected(keys: string[]): void;
}) {
  const { value: slipped = {} } = useLive(() => slippedSeeds(session), [session.key, session.incarnation]);
  const [edited, setEdited] = useState<Seeds>({});
  const { run, busy, failure } = useAction();
  const seeds = { ...slipped, ...edited, ...(edited.serverSeed && { serverSeed: edited.serverSeed.trim() }) };
  const slipOf = (field: SeedField) =>
    field === 'serverSeed' ? serverSeedSlip(seeds[field] ?? '') : undefined;
  const isReady =
    LABELS.some(([field]) => seeds[field] !== slipped[field]) &&
    LABELS.every(([field]) => seeds[field] !== '' && !slipOf(field));

  function submit(event: Event) {
    event.preventDefault();
    if (isReady && !busy) run(async () => onCorrected(await correctSeeds(session, slipped, seeds)));
  }

  return (
    <form class="import-answer stack tight" onSubmit={submit}>
      {LABELS.filter(([field]) => field in slipped).map(([field, label]) => (
        <TextField
          key={field}
          name={`corrected-${field}`}
          label={t(label)}
          value={edited[field] ?? slipped[field] ?? ''}
          slip={slipOf(field)}
          onValue={(value) => setEdited({ ...edited, [field]: value })}
        />
      ))}
      <div class="row">
        <button
          type="submit"
          class="button primary"
          data-action="correct-seed"
          disabled={!isReady}
          aria-disabled={busy}
        >
          {t('importCorrect')}
        </button>
      </div>
      {failure}
    </form>
  );
}
