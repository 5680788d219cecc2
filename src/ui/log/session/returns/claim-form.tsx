import { useState } from 'preact/hooks';
import type { SessionReport } from '../../../../core/audit/report.ts';
import type { Offer } from '../../../../core/offer.ts';
import { readClaim } from '../../../../core/returns/read.ts';
import type { Session } from '../../../../store/session.ts';
import { namedGames } from '../../../../words/names.ts';
import { oddsProblem } from '../../../../words/odds-problems.ts';
import { t } from '../../../../words/t.ts';
import { type Choice, ChoiceField, TextField } from '../../../shared/field.tsx';
import { useOffer } from './use-offer.tsx';

const ALL_GAMES = '';

export function ClaimForm({ session, report }: { session: Session; report: SessionReport }) {
  const { returns = [] } = report;
  const games = namedGames(Object.keys(report.games));
  const [chosen, setChosen] = useState(games[0]?.[0] ?? ALL_GAMES);
  const { field, clearAnswer, submit, buttons } = useOffer(session);
  const choices: Choice[] = [...games, [ALL_GAMES, t('oddsAllGames')]];
  const game = chosen || undefined;
  const own = returns.find((one) => one.claim?.source === 'player' && one.game === (game ?? one.game))?.claim;

  function read(typed: string): Offer | string {
    const claim = readClaim(typed);
    return 'problem' in claim ? oddsProblem(claim.problem) : { type: 'claim', game, percent: claim.percent };
  }
  function choose(value: string) {
    setChosen(value);
    clearAnswer();
  }
  return (
    <details data-part="claim">
      <summary>{t(returns.some(({ claim }) => claim) ? 'oddsCorrectClaim' : 'oddsEnterClaim')}</summary>
      <form class="stack" onSubmit={submit(read)}>
        <div class="columns">
          <ChoiceField
            name="claim-game"
            label={t('commonGame')}
            value={chosen}
            onValue={choose}
            choices={choices}
          />
          <TextField name="claim" label={t('oddsClaimLabel')} hint={t('oddsClaimHint')} {...field} />
        </div>
        {buttons('claim', own !== undefined && { type: 'claim', game: own.game })}
      </form>
    </details>
  );
}
