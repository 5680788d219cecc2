import type { RoundCheck, StatedRound } from '../core/check-round.ts';
import { costOfStated } from '../core/cost.ts';
import type { Claim } from '../core/returns/offer.ts';
import { rulesOfStated } from '../core/stated-rules.ts';
import { StatedTally } from '../core/stated-tally.ts';
import type { UncheckedReason } from '../core/verdict.ts';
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
  private total = 0;

  constructor(
    private readonly list: RoundList | undefined,
    claim: Claim | undefined,
  ) {
    this.tally = new StatedTally(SITE_RULES, claim);
  }

  /** `file` is given where there are several. */
  add(rounds: TriedRound[], file?: string): void {
    const placeOf = ({ line }: StatedRound) => {
      const place = line === undefined ? say('cliRound', this.total) : say('cliLine', String(line));
      return file ? `${file}: ${place}` : place;
    };
    const drawn = (round: StatedRound, check: RoundCheck): DrawnRound => {
      const cost = costOfStated(rulesOfStated(SITE_RULES, round), round, check);
      return { place: placeOf(round), round, check, rule: ruleOf(round), cost };
    };
    for (const { round, slip } of rounds) {
      const check = this.tally.add(round, slip);
      this.total++;
      this.first ??= drawn(round, check);
      if (check.verdict === 'mismatch' && this.mismatches.length < MAX_DRAWN) {
        this.mismatches.push(drawn(round, check));
      }
      const group = check.verdict === 'unchecked' ? this.groupOf(round, check, placeOf) : undefined;
      this.list?.add(entryOf(round, check, group));
    }
  }

  finish(): Verification {
    const drawn = this.total === 1 && this.first?.check.dealt ? [this.first] : this.mismatches;
    return { ...this.tally.report(), unchecked: [...this.groups.values()], drawn };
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
  const { verdict, state, variant, problem, payout, dealt } = check;
  return {
    verdict,
    reason: verdict === 'mismatch' ? mismatchCode(state) : group?.reason,
    nearest: group && isUnknownName(state) ? (group.nearest ?? nearestName(round)) : undefined,
    setting: problem,
    variant,
    payout: payout.status === 'not-checked' && round.payout === undefined ? undefined : payout.status,
    table: payout.table,
    confirmed: dealt && !ruleOf(round)?.confirmed ? false : undefined,
  };
}
