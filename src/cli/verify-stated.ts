import { type LaterHash, resultAnswer } from '../core/chains/stated.ts';
import type { Walking } from '../core/chains/walk.ts';
import type { RoundCheck, StatedRound } from '../core/check-round.ts';
import { costOfStated } from '../core/cost.ts';
import type { Claim } from '../core/returns/offer.ts';
import { rulesOfStated } from '../core/stated-rules.ts';
import { type SettledRound, StatedTally } from '../core/stated-tally.ts';
import type { UncheckedReason } from '../core/verdict.ts';
import { isOnChain } from '../formats/crash-rounds.ts';
import { SITE_RULES } from '../sites/rules.ts';
import { nearestName } from './nearest.ts';
import type { RoundEntry, RoundList } from './round-list.ts';
import type { TriedRound } from './supplied-seeds.ts';
import {
  type DrawnRound,
  MAX_DRAWN,
  mismatchCode,
  type UncheckedGroup,
  type Verification,
} from './verification.ts';
import { say } from './words.ts';

/** Past this many groups, unchecked rounds are grouped by their reason alone. */
const MAX_GROUPS = 20;

const ruleOf = (round: StatedRound) => rulesOfStated(SITE_RULES, round)?.games[round.game];
const isUnknownName = (state: string) => state === 'unknown-site' || state === 'unknown-game';

/** Checks the rounds of rounds files, CSVs and archives. */
export class StatedVerifier {
  private readonly tally: StatedTally;
  private readonly groups = new Map<string, UncheckedGroup>();
  private readonly mismatches: DrawnRound[] = [];
  private first: DrawnRound | undefined;
  private readonly files = new Map<StatedRound, string>();
  private total = 0;
  private awaitsHash = 0;
  private onChain = 0;

  constructor(
    private readonly list: RoundList | undefined,
    claim: Claim | undefined,
  ) {
    this.tally = new StatedTally(SITE_RULES, claim);
  }

  /** `file` is given where there are several. */
  add(rounds: TriedRound[], file?: string): void {
    for (const { round, slip } of rounds) {
      const index = this.total++;
      if (isOnChain(round)) this.onChain++;
      // A crash round is judged with those of later lines and files, and keeps its place in the list until then.
      if (!this.tally.hold(round)) this.note({ index, round, check: this.tally.add(round, slip) }, file);
      else if (file) this.files.set(round, file);
    }
  }

  /** Whatever is supplied can then only be a round's hash. */
  get isAllOnChain(): boolean {
    return this.onChain > 0 && this.onChain === this.total;
  }

  /** Judges the crash rounds, and gives the supplied hashes that it had a use for. */
  *settle(later: readonly LaterHash[]): Walking<Set<string>> {
    const { rounds, used } = yield* this.tally.settle(later);
    for (const settled of rounds) this.note(settled, this.files.get(settled.round));
    return used;
  }

  finish(): Verification {
    const drawn = this.total === 1 && this.first?.check.dealt ? [this.first] : this.mismatches;
    return {
      ...this.tally.report(),
      unchecked: [...this.groups.values()],
      drawn,
      awaitsHash: this.awaitsHash,
    };
  }

  private note({ index, round, check }: SettledRound, file: string | undefined): void {
    const placeOf = ({ line }: StatedRound) => {
      const place = line === undefined ? say('cliRound', index + 1) : say('cliLine', String(line));
      return file ? `${file}: ${place}` : place;
    };
    const drawn = (): DrawnRound => {
      const cost = costOfStated(rulesOfStated(SITE_RULES, round), round, check);
      return { place: placeOf(round), round, check, rule: ruleOf(round), cost };
    };
    this.first ??= drawn();
    if (check.verdict === 'mismatch' && this.mismatches.length < MAX_DRAWN) this.mismatches.push(drawn());
    if (check.verdict === 'waiting' && isOnChain(round)) this.awaitsHash++;
    const group = check.verdict === 'unchecked' ? this.groupOf(round, check, placeOf) : undefined;
    this.list?.set(index, entryOf(round, check, group));
  }

  private groupOf(round: StatedRound, check: RoundCheck, placeOf: (round: StatedRound) => string) {
    const reason = check.state as UncheckedReason;
    let name = isUnknownName(reason) ? round[reason === 'unknown-site' ? 'site' : 'game'] : check.problem;
    let key = `${reason} ${SITE_RULES[round.site]?.id} ${name}`;
    if (this.groups.size >= MAX_GROUPS && !this.groups.has(key)) [key, name] = [reason, undefined];
    let group = this.groups.get(key);
    if (!group) {
      const nearest = name !== undefined && isUnknownName(reason) ? nearestName(round) : undefined;
      group = { reason, count: 0, name, nearest, firstPlace: placeOf(round) };
      this.groups.set(key, group);
    }
    group.count++;
    return group;
  }
}

function entryOf(round: StatedRound, check: RoundCheck, group: UncheckedGroup | undefined): RoundEntry {
  const { verdict, state, variant, problem, payout, dealt, crash } = check;
  return {
    verdict,
    reason: verdict === 'mismatch' ? mismatchCode(state) : group?.reason,
    nearest: group && isUnknownName(state) ? (group.nearest ?? nearestName(round)) : undefined,
    setting: problem,
    variant,
    payout: payout.status === 'not-checked' && round.payout === undefined ? undefined : payout.status,
    table: payout.table,
    confirmed: dealt && !ruleOf(round)?.confirmed ? false : undefined,
    crash: crash && {
      result: resultAnswer(crash),
      link: crash.link,
      end: crash.end,
      salt: crash.beacon ? undefined : crash.result.saltFrom,
      beacon: crash.beacon,
    },
  };
}
