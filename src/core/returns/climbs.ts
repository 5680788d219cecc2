// How far a round got on its ladder, and what the chances of its steps were.
import { GAMES } from '../games/catalogue.ts';
import { numberOf } from '../money.ts';
import type { Params } from '../play.ts';
import type { Climb, Ladder } from '../rules.ts';
import type { Bet } from './bet.ts';
import { chancesOn, type HiloSteps, possibleTowers, type StepChances } from './ladder-chances.ts';
import { Steps } from './ladders.ts';
import { hasRepeats } from './marks.ts';
import type { Price } from './price.ts';

const LARGER_BOARDS = [36, 49, 64];
/** So many tiles of a larger board hardly ever all lie among its first 25. */
const TELLING_TILES = 10;

/** Mines, towers and the other games whose chances follow from their settings. */
export class Climbs extends Steps {
  private readonly ladder = (this.at.rule?.ladder ?? GAMES.get(this.at.game)?.ladder) as Ladder;
  private readonly isBoardInDoubt =
    this.at.game === 'tower'
      ? !this.params.layout && !this.at.rule?.payout
      : this.at.game === 'mines' && this.params.tiles === undefined && !this.at.rule?.payout;
  /** What the rounds show of such a board. */
  private highestPlace = 0;
  private isFromZero = false;
  private placesSeen = 0;
  private safeInRow = 0;

  private see({ params: { picks = [] }, outcome: { rows = [], mines = [] } = {} }: Bet): void {
    const places = [...picks, ...mines, ...rows.flat()];
    this.highestPlace = Math.max(this.highestPlace, ...places);
    this.isFromZero ||= places.includes(0);
    this.placesSeen += places.length;
    // A row may show only the column that was picked.
    const widest = Math.max(0, ...rows.map(({ length }) => length));
    if (widest > 1 || rows.length > picks.length) this.safeInRow = Math.max(this.safeInRow, widest);
  }

  protected climb(bet: Bet, price: Price | undefined): Climb | undefined {
    if (this.isBoardInDoubt && this.placesSeen < 1000) this.see(bet);
    const { params, steps, payout } = bet;
    const asked = this.asked(params);
    // A bet that lost was a bet on all the steps that it asked for.
    if (asked && !bet.open && !price && this.reader.isNothing(payout)) return { safe: asked - 1, fell: true };
    // Without a firm rule, a prize for what we take to be a loss shows that we misread the bet.
    const isPaid = asked && price && this.at.payout && payout !== undefined && !this.reader.isNothing(payout);
    const climb = isPaid ? undefined : bet.outcome && this.ladder.climb(params, bet.outcome);
    if (climb) return climb;
    const safe = asked || (this.reader.isNothing(payout) && !bet.open ? 0 : steps?.length);
    return safe && (price || bet.open || steps || bet.ladder) ? { safe, fell: false } : undefined;
  }

  /** A tie is no step, and a tile that is named twice is one pick. */
  private asked(params: Params): number | undefined {
    const { game } = this.at;
    if (game === 'rock-paper-scissors' || (game === 'mines' && hasRepeats(params.picks))) return undefined;
    return this.ladder.asked(params);
  }

  protected readings(): StepChances[] {
    const { ladder, params, highestPlace, at } = this;
    if (!this.isBoardInDoubt) return [chancesOn(ladder, params)];
    // Without a level, the prices of several towers would be taken for one's.
    if (at.game === 'tower')
      return params.difficulty === undefined
        ? []
        : possibleTowers(highestPlace + Number(this.isFromZero), this.safeInRow);
    if (highestPlace > 25) return [];
    const isSure = !at.isGuessed || this.placesSeen >= TELLING_TILES;
    return [25, ...(isSure ? [] : LARGER_BOARDS)].map((tiles) => chancesOn(ladder, { ...params, tiles }));
  }
}

/** Hilo rounds whose calls had the same chances. */
export class Calls extends Steps {
  /** Of the bet that is being taken. */
  round: HiloSteps | undefined;

  protected climb(): Climb | undefined {
    return this.round;
  }

  protected readings(): StepChances[] {
    return this.round?.readings ?? [];
  }

  /** Some sites list an offer for a skip too. */
  protected override listed({ steps }: Bet): readonly string[] | undefined {
    const { raises = [], safe = 0, fell } = this.round ?? {};
    const won = fell && numberOf(steps?.at(-1)) === 0 ? steps?.slice(0, -1) : steps;
    if (won?.length === raises.length) return won.filter((_, turn) => raises[turn]);
    return won?.length === safe ? won : undefined;
  }
}
