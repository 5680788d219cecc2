import * as v from 'valibot';
import { DecimalSchema, type Play } from '../../core/play.ts';

/** The archive's numbers arrive as text. */
export const figure = v.pipe(DecimalSchema, v.transform(Number), v.finite());
export const whole = v.pipe(figure, v.safeInteger());
const wholes = v.pipe(v.array(whole), v.maxLength(128));
const word = v.pipe(v.string(), v.maxLength(64), v.toLowerCase());

export type State = Pick<Play, 'params' | 'outcome' | 'steps'>;

function state<S extends v.ObjectEntries>(
  entries: S,
  read: (state: v.InferOutput<v.ObjectSchema<S, undefined>>) => State,
): v.GenericSchema<unknown, State> {
  return v.pipe(v.object(entries), v.transform(read));
}

/** The archive counts keno's numbers from 0, and the board from 1. */
const kenoNumbers = v.pipe(
  v.array(
    v.pipe(
      whole,
      v.maxValue(39),
      v.transform((n) => n + 1),
    ),
  ),
  v.maxLength(40),
);

const mines = state(
  {
    _mines: v.nullish(wholes),
    mines: v.nullish(wholes),
    minesCount: whole,
    rounds: v.pipe(
      v.nullish(v.array(v.object({ field: whole, payoutMultiplier: DecimalSchema })), []),
      v.maxLength(128),
    ),
  },
  ({ _mines, mines, minesCount, rounds }) => {
    const safe = rounds.filter(({ payoutMultiplier }) => Number(payoutMultiplier) > 0);
    const tiles = (picks: typeof rounds) => picks.map(({ field }) => field);
    const board = _mines ?? mines;
    // Only one pick can end a round. Several zeros, as for picks made at once, say only that it was lost.
    const hit = tiles(rounds.filter((pick) => !safe.includes(pick)));
    return {
      params: { mines: minesCount, picks: tiles(rounds) },
      outcome: { ...(board && { mines: board }), safe: tiles(safe), ...(hit.length === 1 && { hit }) },
      steps: safe.map(({ payoutMultiplier }) => payoutMultiplier),
    };
  },
);

/** Mines and plinko are as in a real archive. The others are taken to be as in the site's live replies. */
export const STATES = new Map<string, v.GenericSchema<unknown, State>>(
  Object.entries({
    mines,
    plinko: state(
      {
        path: v.pipe(v.array(v.picklist(['L', 'R'])), v.nonEmpty(), v.maxLength(64)),
        rows: whole,
        risk: v.optional(word),
      },
      ({ path, ...params }) => ({ params, outcome: { path: path.join('') } }),
    ),
    dice: state(
      { result: figure, target: v.optional(figure), condition: v.optional(v.picklist(['above', 'below'])) },
      ({ result, target, condition }) => ({
        params: { target, condition: condition && (condition === 'above' ? 'over' : 'under') },
        outcome: { roll: result },
      }),
    ),
    limbo: state(
      { result: figure, multiplierTarget: v.optional(figure) },
      ({ result, multiplierTarget }) => ({
        params: { target: multiplierTarget },
        outcome: { result },
      }),
    ),
    keno: state(
      { drawnNumbers: kenoNumbers, selectedNumbers: v.optional(kenoNumbers), risk: v.optional(word) },
      ({ drawnNumbers, selectedNumbers, risk }) => ({
        params: { picks: selectedNumbers, risk },
        outcome: { drawn: drawnNumbers },
      }),
    ),
    roulette: state({ result: whole }, ({ result }) => ({ params: {}, outcome: { pocket: result } })),
    tower: state(
      {
        difficulty: word,
        _rounds: v.pipe(v.array(wholes), v.maxLength(32)),
        tilesSelected: v.optional(wholes),
      },
      ({ difficulty, _rounds, tilesSelected }) => ({
        params: { difficulty, picks: tilesSelected },
        outcome: { rows: _rounds },
      }),
    ),
  }),
);
