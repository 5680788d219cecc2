import { crashRuleOf } from '../../core/chains/crash-rule.ts';
import { laterHashIn } from '../../formats/pasted/later-hash.ts';
import { send } from '../../platform/send.ts';
import { rulesFor } from '../../sites/rules.ts';
import type { Session } from '../../store/session.ts';
import { type MessageKey, t } from '../../words/t.ts';
import { type Pasted, PasteLine } from './paste-line.tsx';

const REFUSALS = {
  'nothing-waits': 'sittingNothingWaits',
  'too-early': 'sittingTooEarly',
  'beyond-chain': 'sittingBeyondChain',
} as const satisfies Record<string, MessageKey>;

/** Rounds on a chain wait for a hash, and the player can give one. */
export const takesLaterHash = ({ report, evidence }: Session): boolean =>
  !evidence && report?.sitting?.commits === 'chain' && report.sitting.awaitsHash > 0;

/** Whether it leads to the bets shows in the session, once the walk is done. One that does not is only a slip. */
async function supply({ site, report }: Session, text: string): Promise<Pasted> {
  const later = laterHashIn(text);
  if (!later) return { isTaken: false, text: t('sittingNotHash') };
  const games = Object.keys(report?.games ?? {});
  const rule = crashRuleOf(rulesFor(site), games[0] ?? '');
  if (rule?.crash.salts.some(({ salt }) => salt === later.hash))
    return { isTaken: false, text: t('sittingIsSalt') };
  const replies = await Promise.all(games.map((game) => send('supply-hash', { site, game, ...later })));
  const refusal = replies.every((reply) => reply.refusal) ? replies[0]?.refusal : undefined;
  return { isTaken: !refusal, text: t(refusal ? REFUSALS[refusal] : 'sittingHashTaken') };
}

export function SupplyHash({ session }: { session: Session }) {
  if (!takesLaterHash(session)) return null;
  return (
    <PasteLine
      name="later-hash"
      action="supply-hash"
      label={t('sittingHashLabel')}
      take={(text) => supply(session, text)}
    />
  );
}
