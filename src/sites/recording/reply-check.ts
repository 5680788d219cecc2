import type { Fact } from '../../core/observation.ts';
import type { Action, ExchangeOutput } from '../adapter.ts';

/** What is recorded of a request that the site may or may not have carried out. */
export function unansweredFact(action: Action): Fact {
  if (!('rotates' in action)) return { kind: 'unanswered', ...action };
  const { sentClientSeed, scope } = action;
  return { kind: 'gap', reason: 'not-recording', cause: 'unanswered-rotation', sentClientSeed, scope };
}

/** Holds each answer against its request, and tells of the requests that got something else than they asked for. */
export class ReplyCheck {
  /** The account that this document's replies named last. */
  #account: string | undefined;

  check(action: Action | undefined, { seen = [], refused }: ExchangeOutput): Fact[] {
    const account = this.#account;
    const named = seen.findLast((fact) => (fact.kind === 'round' || fact.kind === 'pair') && fact.account);
    this.#account = named?.account ?? account;
    if (!action) return [];
    if ('rotates' in action) {
      return refused || seen.some(({ kind }) => kind === 'rotation') ? [] : [unansweredFact(action)];
    }
    // Some sites answer a safe pick with no round. A shared round goes on without a cash-out that is refused.
    if (action.step)
      return refused && action.inRound ? [{ kind: 'unanswered', ...action, answer: 'refusal' }] : [];
    const round = seen.find((fact) => fact.kind === 'round' && !fact.continued);
    if (!round) return [{ kind: 'unanswered', ...action, answer: refused ? 'refusal' : 'no-bet' }];
    const isOthers = account !== undefined && round.account !== undefined && round.account !== account;
    return isOthers ? [{ kind: 'unanswered', ...action, account, answer: 'other-account' }] : [];
  }
}
