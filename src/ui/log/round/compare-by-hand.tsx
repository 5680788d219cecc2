import { useState } from 'preact/hooks';
import type { AuditedRound } from '../../../core/audit/report.ts';
import type { GameRule, SiteRules } from '../../../core/rules.ts';
import { send } from '../../../platform/send.ts';
import type { Session } from '../../../store/session.ts';
import { t } from '../../../words/t.ts';
import { unshared } from '../../shared/drawings/drawing.ts';
import { TextField } from '../../shared/field.tsx';
import { MarkBoards } from '../../shared/mark-boards.tsx';
import { useAction } from '../../shared/use-action.tsx';

interface Props {
  session: Session;
  rules: SiteRules;
  rule: GameRule;
  audited: AuditedRound;
  /** No hash vouches for a client seed, so one that the player typed stays open to correction. */
  isClientSeedTyped: boolean;
}

/** For a mines round whose board could not be read from the page. Saved marks stay on the board, to be corrected. */
export function CompareByHand({ session, rules, rule, audited, isClientSeedTyped }: Props) {
  const { round, hash, nonce = 0, comparedByPlayer } = audited;
  const saved = round.outcome?.mines ?? [];
  const asksClientSeed = isClientSeedTyped || audited.clientSeed === undefined;
  const [count, setCount] = useState(String(round.params.mines ?? ''));
  const [typedServerSeed, setServerSeed] = useState('');
  const [typedClientSeed, setClientSeed] = useState(audited.clientSeed ?? '');
  const [marked, setMarked] = useState(saved);
  const { run, busy, failure } = useAction();

  const serverSeed = audited.serverSeed ?? typedServerSeed.trim();
  const clientSeed = asksClientSeed ? typedClientSeed : (audited.clientSeed ?? '');
  const params = { ...round.params, mines: Number(count) };
  const { tiles = 25 } = rule.board(params) ?? {};
  // A typed seed that fails the hash is a slip, and must not become a finding against the casino.
  const slipped = serverSeed !== '' && hash !== undefined && !rules.commit(serverSeed).includes(hash);
  const canDeal = serverSeed !== '' && clientSeed !== '' && !slipped && !rule.problem(params);
  const dealt = canDeal ? rule.variants[0].deal({ serverSeed, clientSeed, nonce }, params) : undefined;
  const isWhole = dealt !== undefined && marked.length === params.mines;
  const differs = isWhole && unshared(marked, dealt.mines).length > 0;
  const isSaved =
    comparedByPlayer && unshared(marked, saved).length === 0 && clientSeed === audited.clientSeed;
  const ready = isWhole && !isSaved && !busy;

  function submit(event: Event) {
    event.preventDefault();
    if (!ready) return;
    const typed = {
      serverSeed: audited.serverSeed === undefined ? serverSeed : undefined,
      clientSeed: asksClientSeed ? clientSeed : undefined,
    };
    run(() =>
      send('compare-round', {
        session: session.key,
        id: round.id,
        params,
        outcome: { mines: marked },
        ...typed,
      }),
    );
  }

  return (
    <form class="stack" onSubmit={submit}>
      <div class="columns sparse">
        <label class="field">
          <span>{t('handCount')}</span>
          <input
            name="mines"
            type="number"
            required
            min={1}
            max={tiles - 1}
            value={count}
            onInput={({ currentTarget }) => setCount(currentTarget.value)}
          />
        </label>
        {audited.serverSeed === undefined && (
          <TextField
            name="server-seed"
            label={t('commonServerSeed')}
            value={typedServerSeed}
            slip={slipped ? t('handSlip') : undefined}
            onValue={setServerSeed}
          />
        )}
        {asksClientSeed && (
          <TextField
            name="client-seed"
            label={t('commonClientSeed')}
            value={typedClientSeed}
            onValue={setClientSeed}
          />
        )}
      </div>
      <MarkBoards
        rule={rule}
        params={params}
        caption={t(comparedByPlayer ? 'handYouMarked' : 'handMark')}
        marks={marked}
        onMarks={setMarked}
        dealt={dealt}
        notDealt={t('handFillIn')}
        differs={differs}
      />
      <div class="row">
        <button type="submit" class="button primary" data-action="compare-round" aria-disabled={!ready}>
          {t(comparedByPlayer ? 'handCorrect' : 'handSave')}
        </button>
        <span class="muted" role="status">
          {ready && differs
            ? t('handDiffers')
            : params.mines > 0 && t('handMarked', marked.length, params.mines)}
        </span>
      </div>
      {failure}
    </form>
  );
}
