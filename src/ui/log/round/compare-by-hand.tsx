import '../../shared/comparison.css';
import { useState } from 'preact/hooks';
import type { AuditedRound } from '../../../core/audit/report.ts';
import type { GameRule, SiteRules } from '../../../core/rules.ts';
import { send } from '../../../platform/send.ts';
import type { Session } from '../../../store/session.ts';
import { Board } from '../../shared/drawings/board.tsx';
import { type MessageKey, t } from '../../shared/t.ts';
import { useAction } from '../../shared/use-action.tsx';

interface FieldProps {
  name: string;
  label: MessageKey;
  value: string;
  problem?: string | false;
  onInput(value: string): void;
}

function SeedField({ name, label, value, problem, onInput }: FieldProps) {
  return (
    <label class="field">
      <span>{t(label)}</span>
      <input
        name={name}
        class="mono"
        required
        autocomplete="off"
        spellcheck={false}
        maxLength={4096}
        value={value}
        aria-invalid={Boolean(problem)}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
      {problem && <small>{problem}</small>}
    </label>
  );
}

interface Props {
  session: Session;
  rules: SiteRules;
  rule: GameRule;
  audited: AuditedRound;
}

/** For a mines round whose board could not be read from the page. */
export function CompareByHand({ session, rules, rule, audited }: Props) {
  const { round, hash, nonce = 0 } = audited;
  const [count, setCount] = useState(String(round.params.mines ?? ''));
  const [typedServerSeed, setServerSeed] = useState('');
  const [typedClientSeed, setClientSeed] = useState('');
  const [marked, setMarked] = useState<number[]>([]);
  const { run, busy, failure } = useAction();

  const serverSeed = audited.serverSeed ?? typedServerSeed.trim();
  const clientSeed = audited.clientSeed ?? typedClientSeed;
  const params = { ...round.params, mines: Number(count) };
  const { tiles = 25, first = 0 } = rule.board(params) ?? {};
  // A typed seed that fails the hash is a slip, and must not become a finding against the casino.
  const slipped = serverSeed !== '' && hash !== undefined && !rules.commit(serverSeed).includes(hash);
  const canDeal = serverSeed !== '' && clientSeed !== '' && !slipped && !rule.problem(params);
  const dealt = canDeal ? rule.variants[0].deal({ serverSeed, clientSeed, nonce }, params).mines : undefined;
  const ready = dealt !== undefined && marked.length === params.mines && !busy;

  function toggle(tile: number) {
    setMarked(marked.includes(tile) ? marked.filter((other) => other !== tile) : [...marked, tile]);
  }

  function submit(event: Event) {
    event.preventDefault();
    if (!ready) return;
    const typed = {
      serverSeed: audited.serverSeed === undefined ? serverSeed : undefined,
      clientSeed: audited.clientSeed === undefined ? clientSeed : undefined,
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
      <div class="columns">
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
          <SeedField
            name="server-seed"
            label="commonServerSeed"
            value={typedServerSeed}
            problem={slipped && t('handSlip')}
            onInput={setServerSeed}
          />
        )}
        {audited.clientSeed === undefined && (
          <SeedField
            name="client-seed"
            label="commonClientSeed"
            value={typedClientSeed}
            onInput={setClientSeed}
          />
        )}
      </div>
      <div class="comparison comparison-sides">
        <figure>
          <figcaption>{t('handMark')}</figcaption>
          <div class="comparison-picture">
            <Board tiles={tiles} firstTile={first} mines={marked} onToggle={toggle} />
          </div>
        </figure>
        <figure>
          <figcaption>{t('compareDealt')}</figcaption>
          <div class="comparison-picture">
            {dealt ? (
              <Board tiles={tiles} firstTile={first} mines={dealt} />
            ) : (
              <p class="muted">{t('handFillIn')}</p>
            )}
          </div>
        </figure>
      </div>
      <div class="row">
        <button type="submit" class="button primary" data-action="compare-round" aria-disabled={!ready}>
          {t('handSave')}
        </button>
        <span class="muted" role="status">
          {params.mines > 0 && t('handMarked', marked.length, params.mines)}
        </span>
      </div>
      {failure}
    </form>
  );
}
