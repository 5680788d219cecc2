import { byTime } from '../../moment.ts';
import type { Ref } from '../../verdict.ts';
import type { AuditContext } from '../context.ts';
import { reportChangedSeed } from '../findings.ts';
import { IMPORTED, TYPED_CLIENT_SEED } from '../round-columns.ts';
import type { PairHistory } from './history.ts';

const MAX_CANDIDATES = 3;

interface Reported {
  seed: string;
  ref: Ref;
}

export interface ClientSeeds {
  /** The one that the session is shown with. */
  main?: string;
  of(round: number): readonly string[];
}

/** Works out which client seed the rounds used, and reports one that is not the one sent. */
export function readClientSeeds(
  context: AuditContext,
  history: PairHistory,
  rounds: Uint32Array,
): ClientSeeds {
  const { columns, merged, findings } = context;
  const readings = history.readings.filter(({ item }) => item.clientSeed !== undefined);
  const from = (isScreen: boolean): Reported[] =>
    readings
      .filter(({ item }) => (item.source === 'markup') === isScreen)
      .map((timed) => ({ seed: timed.item.clientSeed ?? '', ref: timed }));
  const [inReplies, onScreen] = [from(false), from(true)];
  const withBets: Reported[] = [];
  rounds.forEach((round) => {
    if (!merged.mayNameSeeds(round)) return;
    const { clientSeed: seed, sentClientSeed, hash = context.hash } = merged.terms(round);
    if (hash !== context.hash) return;
    if (seed === undefined || seed === withBets.at(-1)?.seed || sentClientSeed !== undefined) return;
    if (!columns.has(round, IMPORTED) && !context.membership.isAccountUnsure(round))
      withBets.push({ seed, ref: { position: merged.position(round), round } });
  });

  const sent = history.opening?.item.sentClientSeed;
  // An unlisted site may take a client seed without a new pair, so one whose answer was lost may be in use.
  const unanswered = context.isListed
    ? []
    : history.blindSpots.flatMap(({ gap }) => gap.item.sentClientSeed ?? []);
  const [echo] = inReplies;
  const agreed = sent === undefined ? context.isListed && echo : { seed: sent, ref: history.opening };
  if (agreed) {
    const isOther = ({ seed }: Reported): boolean => seed !== agreed.seed;
    // Where the seed can be set without a rotation, one that a later reading shows may be the player's.
    const isSettable =
      !context.isListed || rounds.some((round) => merged.terms(round).sentClientSeed !== undefined);
    const isRead = ({ seed }: Reported): boolean =>
      unanswered.includes(seed) || inReplies.some((read) => read.seed === seed);
    const changed = isSettable
      ? [...inReplies.slice(0, 1), ...withBets.filter((bet) => !isRead(bet))].find(isOther)
      : [...inReplies, ...withBets].find(isOther);
    if (changed) reportChangedSeed(findings, agreed.seed, changed.seed, [agreed.ref, changed.ref]);
  }
  const reply =
    echo ?? withBets[0] ?? (sent === undefined ? undefined : { seed: sent, ref: history.opening });
  const screen = onScreen.at(-1);
  const said = new Set([...inReplies, ...withBets].map(({ seed }) => seed.trim()));
  if (reply && screen && context.isListed && !said.add(reply.seed.trim()).has(screen.seed.trim())) {
    const data = { subject: 'client-seed', screen: screen.seed, reply: reply.seed } as const;
    findings.add('screen-differs', data, [screen.ref, reply.ref]);
  }

  const seen = [...inReplies, ...withBets].map(({ seed }) => seed);
  const all = [
    ...new Set([
      ...seen,
      ...(sent === undefined ? [] : [sent]),
      ...onScreen.map(({ seed }) => seed),
      ...unanswered,
    ]),
  ];
  const around = (round: number): string[] => {
    const moment = columns.moment(round);
    const next = readings.findIndex((reading) => byTime(reading, moment) > 0);
    const near = next < 0 ? readings.slice(-1) : readings.slice(Math.max(0, next - 1), next + 1);
    return [...new Set([...near.flatMap(({ item }) => item.clientSeed ?? []), ...unanswered.slice(-1)])];
  };
  const main = all[0] ?? (rounds.length > 0 ? merged.terms(rounds[0] ?? 0).clientSeed : undefined);
  // A slip in a seed that was typed for some rows must not fail the recorded rounds.
  const isTyped = columns.has(rounds[0] ?? 0, TYPED_CLIENT_SEED);
  const few = all.length > 0 || main === undefined || isTyped ? all : [main];
  return { main, of: all.length > MAX_CANDIDATES ? around : () => few };
}
