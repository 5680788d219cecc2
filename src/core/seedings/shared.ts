import { nameAfter, SITTING } from '../journal/names.ts';
import type { Run } from '../journal/outline-contents.ts';
import { byTime } from '../moment.ts';
import { mayBeOneAccount } from '../observation.ts';
import { LONGEST_PAUSE, MAX_SESSION_BETS } from './per-bet.ts';
import type { NamedSession, Outliner, Seeding } from './seeding.ts';

/**
 * All players share each round. Its hash is the next link of a chain, or a seed that was committed for that round
 * alone, so the player has nothing to change. A session is a sitting: one account's bets, up to an hour's pause.
 */
export const SHARED: Seeding = {
  hasNonce: false,
  hasSeedPerRound: true,
  outliner,
  sessionsOf,
  openPromiseIn: () => undefined,
  // A hash is shown once its round is over, and gives only earlier rounds.
  watchLiveSeeds: () => ({ mayBeLive: () => false, follow() {}, isLive: () => false }),
};

/** A recorded run is the bets in one round. An imported one notes the highest number among its rows that lack a hash. */
function outliner(): Outliner {
  return {
    state: [],
    namesOf: () => undefined,
    traitsOf(item) {
      const inRound = 'inRound' in item ? item.inRound : undefined;
      const game = 'game' in item ? item.game : '';
      return { account: item.account, inRound: { game, ...inRound } };
    },
    extend(run, item) {
      if (!run.isImported || item.kind !== 'round' || item.serverSeed !== undefined) return;
      const number = item.inRound?.number;
      if (number !== undefined && number > (run.inRound?.number ?? -1))
        run.inRound = { game: item.game, number };
    },
  };
}

interface Sitting extends NamedSession {
  account?: string;
  bets: number;
}

function sessionsOf(runs: readonly Run[]): (run: Run) => NamedSession {
  const sittings = new Map<Run, Sitting>();
  let open: Sitting[] = [];
  const recorded = runs.filter(({ isImported, follows }) => !isImported && follows === undefined);
  for (const run of recorded.sort((a, b) => byTime(a.began, b.began))) {
    open = open.filter(({ openUntil, bets }) => openUntil >= run.began.time && bets < MAX_SESSION_BETS);
    const name = SITTING + nameAfter(run.recorder, run.seq);
    const sitting = open.findLast(({ account }) => mayBeOneAccount(account, run.account)) ?? {
      name,
      bets: 0,
      openUntil: 0,
    };
    if (sitting.name === name) open.push(sitting);
    sitting.account ??= run.account;
    sitting.bets += run.bets;
    sitting.openUntil = Math.max(sitting.openUntil, run.ended.time + LONGEST_PAUSE);
    sittings.set(run, sitting);
  }
  return (run) => sittings.get(run) ?? { name: run.session ?? '', openUntil: run.ended.time };
}
