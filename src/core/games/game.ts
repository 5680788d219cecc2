import type { Outcome, Params, SettingName } from '../play.ts';
import type { Board, Dealt, GameRule, Method, PayoutRule, Seeds, Setting } from '../rules.ts';
import type { Draw, MethodSpec } from '../schemes/spec.ts';
import { Stream } from '../schemes/stream.ts';
import type { TilePlace, Trace, Working } from '../schemes/working.ts';

/** How far a round of choices got: so many were safe, and then one lost it or none did. */
export interface Climb {
  safe: number;
  fell: boolean;
}

/** What a game is, whichever site deals it. */
export interface Game<D extends Draw = Draw> {
  draws: readonly D['kind'][];
  result: keyof Outcome;
  settings: readonly Setting[];
  deal(stream: Stream, draw: D, params: Params, shown: Outcome | undefined): Dealt;
  shows(shown: Outcome): boolean;
  /** Only asked of an outcome that shows something. */
  fits(dealt: Dealt, shown: Outcome, draw: D): boolean;
  luck(shown: Outcome, params: Params, spec: MethodSpec<D>): number;
  problem?(params: Params, draw: D): SettingName | undefined;
  board?(params: Params, draw: D): Board;
  wins?: GameRule['wins'];
  /** For a game in which each choice raises the offer or loses the stake. Undefined if too little is shown. */
  climb?(params: Params, outcome: Outcome): Climb | undefined;
}

type SpecSource<D extends Draw> = MethodSpec<D> | ((params: Params) => MethodSpec<D>);

export interface RuleOptions<D extends Draw> {
  confirmed: boolean;
  /** By name, the site's current method first. */
  methods: Readonly<Record<string, SpecSource<D>>>;
  payout?: PayoutRule;
  /** Where the site's rule differs from the game's, or says more. */
  wins?: GameRule['wins'];
  /** These replace the game's own settings of the same name. */
  settings?: readonly Setting[];
  bias?: GameRule['bias'];
}

export function isWholeBetween(value: number | undefined, min: number, max: number): value is number {
  return value !== undefined && Number.isInteger(value) && value >= min && value <= max;
}

export function isWonClimb(climb: Climb | undefined): boolean | undefined {
  if (climb?.fell) return false;
  return climb && climb.safe > 0 ? true : undefined;
}

export function placeOf(tile: number, { first, columns }: Board): TilePlace {
  return { tile, row: Math.floor((tile - first) / columns) + 1, column: ((tile - first) % columns) + 1 };
}

class GameMethod<D extends Draw> implements Method {
  constructor(
    private readonly game: Game<D>,
    readonly name: string,
    private readonly source: SpecSource<D>,
  ) {}

  spec(params: Params): MethodSpec<D> {
    return typeof this.source === 'function' ? this.source(params) : this.source;
  }

  deal(seeds: Seeds, params: Params, shown?: Outcome, trace?: Trace): Dealt {
    const spec = this.spec(params);
    const problem = this.game.problem?.(params, spec.draw);
    if (problem) throw new RangeError(`The setting "${problem}" is missing or out of range`);
    const stream = Stream.open(spec, seeds, trace);
    return stream ? this.game.deal(stream, spec.draw, params, shown) : {};
  }

  explain(seeds: Seeds, params: Params, shown?: Outcome): Working {
    const trace: Trace = { digests: [], draws: [], sorts: [] };
    const outcome = this.deal(seeds, params, shown, trace);
    const spec = this.spec(params);
    const board = this.game.board?.(params, spec.draw);
    const tiles = board && (outcome.mines ?? outcome.drawn)?.map((tile) => placeOf(tile, board));
    for (const step of trace.draws) {
      const place = tiles?.find(({ tile }) => tile === step.gives);
      if (place) Object.assign(step, { row: place.row, column: place.column });
    }
    return { spec, ...trace, tiles: tiles ?? [], outcome };
  }
}

/** A game as one site deals and pays it. */
export function gameRule<D extends Draw>(game: Game<D>, options: RuleOptions<D>): GameRule {
  const methods = Object.entries(options.methods).map(([name, spec]) => new GameMethod(game, name, spec));
  const [current, ...others] = methods;
  if (!current) throw new RangeError('A rule needs a method');
  const own = options.settings ?? [];
  return {
    confirmed: options.confirmed,
    variants: [current, ...others],
    payout: options.payout,
    wins: options.wins ?? game.wins,
    bias: options.bias,
    result: game.result,
    settings: [
      ...game.settings.map((setting) => own.find(({ name }) => name === setting.name) ?? setting),
      ...own.filter((setting) => !game.settings.some(({ name }) => name === setting.name)),
    ],
    shows: game.shows,
    fits: (dealt, shown, params) => game.shows(shown) && game.fits(dealt, shown, current.spec(params).draw),
    problem: (params) => game.problem?.(params, current.spec(params).draw),
    board: (params) => game.board?.(params, current.spec(params).draw),
    luck(params, shown) {
      if (!game.shows(shown) || game.problem?.(params, current.spec(params).draw)) return 1;
      // A fit under any variant counts, so their chances add up.
      let chance = 0;
      for (const method of methods) chance += game.luck(shown, params, method.spec(params));
      return Math.min(chance, 1);
    },
  };
}
