import type { Bias } from '../bias/bias.ts';
import type { Outcome, Params } from '../play.ts';
import type { Board, Dealt, GameRule, Method, PayoutRule, Seeds, Setting } from '../rules.ts';
import type { Draw, MethodSpec } from '../schemes/spec.ts';
import { Stream } from '../schemes/stream.ts';
import type { TilePlace, Trace, Working } from '../schemes/working.ts';
import type { Field, Game, Term } from './game.ts';

type SpecSource<D extends Draw> = MethodSpec<D> | ((params: Params) => MethodSpec<D>);

export interface RuleOptions<D extends Draw> {
  confirmed: boolean;
  /** By name, the site's current method first. */
  methods: Readonly<Record<string, SpecSource<D>>>;
  /** The methods deal the same in all but this share of rounds. */
  partingChance?: number;
  versions?: GameRule['versions'];
  noncesTaken?: GameRule['noncesTaken'];
  /** Where the site's deal does not give the game's usual field. */
  result?: Field;
  payout?: PayoutRule;
  /** Where the site's rule differs from the game's, or says more. */
  wins?: GameRule['wins'];
  /** These replace the game's own settings of the same name. */
  settings?: readonly Setting[];
  bias?: Bias;
  shownTimes?: number;
  formerVersion?: GameRule['formerVersion'];
}

function placeOf(tile: number, { first, columns }: Board): TilePlace {
  return { tile, row: Math.floor((tile - first) / columns) + 1, column: ((tile - first) % columns) + 1 };
}

class GameMethod<D extends Draw> implements Method {
  constructor(
    private readonly game: Game<Term, Field, D>,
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
export function gameRule<D extends Draw>(game: Game<Term, Field, D>, options: RuleOptions<D>): GameRule {
  const methods = Object.entries(options.methods).map(([name, spec]) => new GameMethod(game, name, spec));
  const [current, ...others] = methods;
  if (!current) throw new RangeError('A rule needs a method');
  const own = options.settings ?? [];
  return {
    confirmed: options.confirmed,
    variants: [current, ...others],
    versions: options.versions,
    noncesTaken: options.noncesTaken,
    payout: options.payout,
    wins: options.wins ?? game.wins,
    bias: options.bias,
    shownTimes: options.shownTimes,
    formerVersion: options.formerVersion,
    result: options.result ?? game.result,
    settings: [
      ...game.settings.map((setting) => own.find(({ name }) => name === setting.name) ?? setting),
      ...own.filter((setting) => !game.settings.some(({ name }) => name === setting.name)),
    ],
    shows: game.shows,
    fits: (dealt, shown, params) =>
      game.shows(shown) && game.fits(dealt, shown, current.spec(params).draw, params),
    whyUnchecked: (params, shown, dealt) =>
      game.canGive(shown, params, current.spec(params).draw)
        ? dealt && game.doubt?.(dealt, shown, params, current.spec(params).draw)
        : 'impossible-result',
    ladder: game.ladder,
    program: game.program,
    problem: (params) => game.problem?.(params, current.spec(params).draw),
    board: (params) => game.board?.(params, current.spec(params).draw),
    luck(params, shown) {
      if (!game.shows(shown) || game.problem?.(params, current.spec(params).draw)) return 1;
      // A fit under any variant counts, so their chances add up.
      let chance = 0;
      for (const method of methods) {
        const own = game.falseFitChance(shown, params, method.spec(params));
        chance += method === current ? own : Math.min(own, options.partingChance ?? 1);
      }
      return Math.min(chance, 1);
    },
  };
}
