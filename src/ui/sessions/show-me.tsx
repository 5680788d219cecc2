import { t } from '../../words/t.ts';
import { FairnessPicture } from '../shared/guide-pictures.tsx';

const GUIDES = {
  hash: ['guideFindFairness', 'guideHashSaved'],
  'client-seed': ['guideFindFairness', 'guideChangeSeed', 'guideChangeReveals'],
  'server-seed': ['guideOpenBets', 'guideOpenDetails', 'guideSeedFound'],
} as const;

export function ShowMe({ what }: { what: keyof typeof GUIDES }) {
  return (
    <details>
      <summary>{t('guideShowMe')}</summary>
      <div class="stack">
        <FairnessPicture ringed={what} />
        <ol>
          {GUIDES[what].map((step) => (
            <li key={step}>{t(step)}</li>
          ))}
        </ol>
      </div>
    </details>
  );
}
