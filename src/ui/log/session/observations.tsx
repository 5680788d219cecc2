import { useState } from 'preact/hooks';
import type { Observation } from '../../../core/observation.ts';
import type { Offer } from '../../../core/offer.ts';
import type { Sent } from '../../../core/play.ts';
import type { Ref } from '../../../core/verdict.ts';
import { readObservations } from '../../../store/read.ts';
import type { Session } from '../../../store/session.ts';
import { formatDateTime, formatMoney } from '../../../words/format.ts';
import { formatList } from '../../../words/list.ts';
import { gameName } from '../../../words/names.ts';
import { formatReturn, paysText } from '../../../words/returns.ts';
import { type MessageKey, t } from '../../../words/t.ts';
import { settingsText } from '../../../words/terms.ts';
import { roundLink } from '../../sessions/links.ts';
import { useLive } from '../../shared/use-live.ts';

const KINDS: Record<Observation['kind'], MessageKey> = {
  pair: 'seenPair',
  rotation: 'seenRotation',
  reveal: 'seenReveal',
  round: 'seenRound',
  'shared-round': 'seenSharedRound',
  detail: 'seenDetail',
  screen: 'seenScreen',
  unanswered: 'seenUnanswered',
  scheme: 'seenScheme',
  gap: 'seenGap',
};

export const SOURCES: Record<Observation['source'], MessageKey> = {
  markup: 'sourceMarkup',
  traffic: 'sourceTraffic',
  typed: 'sourceTyped',
  imported: 'sourceImported',
};

const termsText = ({ params, amount, currency }: Sent): string | undefined =>
  formatList(
    [settingsText(params), amount && formatMoney(amount, currency)].filter((text): text is string =>
      Boolean(text),
    ),
  ) || undefined;

function sentOf(seen: Observation): string | undefined {
  const sent = seen.kind === 'unanswered' ? seen : seen.kind === 'round' && seen.sent;
  if (!sent) return undefined;
  return sent.step === 'cash-out' ? t('seenCashOut') : termsText(sent);
}

function kindOf(seen: Observation): MessageKey {
  if (seen.kind === 'detail' && seen.offer)
    return seen.offer.type === 'claim' ? 'oddsSeenClaim' : 'oddsSeenTable';
  if (seen.kind !== 'unanswered' || !seen.answer) return KINDS[seen.kind];
  return seen.answer === 'refusal' ? 'seenRefused' : 'seenUnaccounted';
}

const offerFields = (offer: Offer): [MessageKey, string | undefined][] => [
  ['commonGame', offer.game && gameName(offer.game)],
  offer.type === 'claim'
    ? ['oddsClaimLabel', offer.percent && formatReturn(offer.percent)]
    : ['oddsPaysLabel', paysText(offer.pays)],
];

/** Server seeds are left out: an observation may hold one that is still in use. */
function fieldsOf(seen: Observation): [MessageKey, string | number | undefined][] {
  if (seen.kind === 'detail' && seen.offer) return offerFields(seen.offer);
  return [
    ['commonGame', 'game' in seen ? gameName(seen.game) : undefined],
    ['commonBetId', 'id' in seen && !seen.id.startsWith('~') ? seen.id : undefined],
    ['seenSent', sentOf(seen)],
    ['seenSettled', seen.kind === 'round' && seen.sent ? termsText(seen) : undefined],
    ['commonServerSeedHash', 'hash' in seen ? seen.hash : undefined],
    ['crashNumber', 'number' in seen ? seen.number : undefined],
    ['crashCheckResult', seen.kind === 'shared-round' ? seen.result : undefined],
    [
      'sittingRoundHash',
      seen.kind === 'shared-round' && seen.result !== undefined ? seen.revealed : undefined,
    ],
    ['seenNextHash', 'nextHash' in seen ? seen.nextHash : undefined],
    ['seenSentSeed', 'sentClientSeed' in seen ? seen.sentClientSeed : undefined],
    ['commonClientSeed', 'clientSeed' in seen ? seen.clientSeed : undefined],
    ['roundNonce', 'nonce' in seen ? seen.nonce : undefined],
    ['seenCounter', 'counter' in seen ? seen.counter : undefined],
  ];
}

interface Props {
  session: Session;
  refs: Ref[];
}

function ObservationList({ session, refs }: Props) {
  const positions = refs.map(({ position }) => position);
  const { value = [], error } = useLive(() => readObservations(session.key, positions), [positions.join()]);
  if (error !== undefined) return <p>{t('storageCause', error)}</p>;
  return (
    <ol class="observations plain-list small">
      {value.map((seen, at) => {
        const round = refs[at]?.round;
        return (
          <li key={positions[at]}>
            {round === undefined ? (
              <strong>{t(kindOf(seen))}</strong>
            ) : (
              <a href={roundLink(session, round)}>{t('logRound', round + 1)}</a>
            )}{' '}
            <span class="muted">
              {formatDateTime(seen.at)} · {t(SOURCES[seen.source])}
            </span>
            <dl class="facts">
              {fieldsOf(seen).map(
                ([label, field]) =>
                  field !== undefined && (
                    <div key={label}>
                      <dt>{t(label)}</dt>
                      <dd class="mono">{field}</dd>
                    </div>
                  ),
              )}
            </dl>
          </li>
        );
      })}
    </ol>
  );
}

/** What a finding rests on, read only when the player asks. */
export function Observations(props: Props) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t('logWhatWeSaw')}</summary>
      {open && <ObservationList {...props} />}
    </details>
  );
}
