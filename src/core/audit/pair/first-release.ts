import { attribute } from '../../attribution/attribute.ts';
import type { Excerpt, ExcerptRequest } from '../../attribution/excerpt.ts';
import { hashInName } from '../../journal/names.ts';
import { instant, type Note, type Run, widenTimes } from '../../journal/outline-contents.ts';
import { joined, rangeWith } from '../../journal/ranges.ts';
import type { TimedObservation } from '../../moment.ts';
import type { Observation } from '../../observation.ts';
import { commitmentsOf } from '../../schemes/commitment.ts';
import type { AuditContext, Membership } from '../context.ts';
import { IMPORTED } from '../round-columns.ts';
import { keepRounds } from '../timeline.ts';

/**
 * A file of the first releases does not say how its bets are placed, and may hold some that a later pair dealt. It is
 * attributed as a journal of its own, in which a round's number is its position.
 */
export function* withoutLaterBets(
  context: Omit<AuditContext, 'membership'>,
): Generator<number, Pick<Membership, 'rounds' | 'next'>> {
  const { hash, merged, rules, method, isListed, rounds: all } = context;
  const steps = attribute(
    { notes: notesOf(context), runs: runsOf(context) },
    { rulesFor: (chosen) => (isListed || (chosen && method) ? rules : undefined) },
  );
  let step = steps.next();
  for (
    ;
    !step.done;
    step = steps.next(typeof step.value === 'number' ? undefined : excerptOf(context, step.value))
  ) {
    if (typeof step.value === 'number') yield 0;
  }
  const isOwn = (name: string): boolean => name === hash || !hashInName(name);
  const gone = step.value.shares.filter(({ name }) => !isOwn(name)).sort((a, b) => a.from - b.from);
  const [next] = gone;
  return {
    rounds: next ? keepRounds(all, (round) => !rangeWith(gone, round)) : all,
    next: next && { hash: next.name, nonce: merged.nonce(next.from) },
  };
}

/** Bets only ever moved on to later pairs, so earlier pairs' sightings are left out. The file's own is never without one. */
function notesOf({ hash, columns }: Pick<AuditContext, 'hash' | 'columns'>): Note[] {
  const observations = columns.observations('pair', 'rotation', 'reveal', 'detail', 'scheme');
  const isOwn = ({ item }: TimedObservation): boolean =>
    (item.kind === 'pair' || item.kind === 'rotation') && item.hash === hash;
  const first = observations.find((timed) => isOwn(timed) && timed.item.source !== 'typed');
  const began = first?.time ?? columns.time.get(0);
  const notes = observations.flatMap(({ item, ...timed }): Note | [] => {
    const isSighting = item.kind === 'pair' || item.kind === 'rotation';
    if (isSighting && timed.time < began) return [];
    const seed = 'serverSeed' in item ? item.serverSeed : undefined;
    const bet = item.kind === 'detail' ? columns.ids.find(item.id) : undefined;
    // The file is one account's, whichever tabs it came from.
    const owned = { ...item, account: item.account && 'own', scope: undefined };
    return { ...timed, item: owned, bet, fits: seed === undefined ? undefined : commitmentsOf(seed) };
  });
  if (hash === undefined || first) return notes;
  const account = notes.find(({ item }) => item.account)?.item.account;
  const item: Observation = { kind: 'rotation', hash, account, seq: 0, at: 0, source: 'markup' };
  return [{ ...instant('', 0, Number.NEGATIVE_INFINITY), position: -1, item }, ...notes];
}

function runsOf({ columns, commit }: Pick<AuditContext, 'columns' | 'commit'>): Run[] {
  const runs: Run[] = [];
  let alike: string | undefined;
  for (let round = 0; round < columns.size; round++) {
    if (columns.has(round, IMPORTED)) continue;
    const moment = columns.moment(round);
    const { recorder, seq, time } = moment;
    const { hash, serverSeed, clientSeed } = columns.terms.get(round) ?? {};
    let run = runs.at(-1);
    if (run?.to !== round || run.recorder !== recorder || alike !== (hash ?? serverSeed)) {
      const names = hash ? [hash] : serverSeed === undefined ? undefined : commit(serverSeed);
      const [began, ended] = [instant(recorder, seq, time), instant(recorder, seq, time)];
      run = { from: round, to: round, recorder, seq, bets: 0, began, ended, names, clientSeed };
      runs.push(run);
      alike = hash ?? serverSeed;
    }
    run.to++;
    run.bets++;
    const nonce = columns.nonce.get(round);
    if (nonce >= 0) run.nonces = [run.nonces?.[0] ?? nonce, nonce];
    widenTimes(run, moment);
  }
  return runs;
}

function excerptOf(
  { columns, rounds }: Pick<AuditContext, 'columns' | 'rounds'>,
  request: ExcerptRequest,
): Excerpt {
  const ranges = joined(request.ranges);
  return {
    columns,
    rounds: keepRounds(rounds, (round) => rangeWith(ranges, round) !== undefined),
    positionOf: (round) => round,
    each(some, visit) {
      for (const { from, to } of some) for (let round = from; round < to; round++) visit(round, round);
    },
  };
}
