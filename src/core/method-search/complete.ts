// The sieve finds a method by the rounds and the parts that are quickest to try. This works out the rest.
import { cardOf, rankIn } from '../card-codes.ts';
import { groupBy } from '../group-by.ts';
import { MAX_LEVELS, type ResultField } from '../result-fields.ts';
import { ruleFromSpec } from '../schemes/method-choice.ts';
import type { DrawOf, MethodSpec } from '../schemes/spec.ts';
import { columnOf, type Shift, shiftsFor, statesNonces } from './columns.ts';
import { levelOf, levelsToTry } from './fields.ts';
import type { Sample } from './samples.ts';
import { type Trial, tryRule } from './trial.ts';

export interface TriedMethod extends Trial {
  spec: MethodSpec;
}

interface Method {
  field: ResultField;
  spec: MethodSpec;
}

type Try = (method: Method, samples?: readonly Sample[]) => TriedMethod;

/** The method is known by then, so a level's size needs less proof than it did. */
const SURE_LEVEL = 0.01;

export const BUSTS = [33, 20, 25, 50, 100, 101].flatMap((every) =>
  [64, 128, 8, 13, undefined].map((digits) => ({ every, ...(digits && { digits }) })),
);

const misses = ({ tried, fitting }: Trial): number => tried - fitting;

/** The first of those that fit most. */
const bestOf = (first: TriedMethod, others: TriedMethod[]): TriedMethod =>
  others.reduce((best, other) => (other.fitting > best.fitting ? other : best), first);

const withDraw = <D extends MethodSpec['draw']>({ field, spec }: Method, draw: D): Method => ({
  field,
  spec: { ...spec, draw },
});

function ordersOf(items: number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item) =>
    ordersOf(items.filter((other) => other !== item)).map((rest) => [item, ...rest]),
  );
}

/** Gives the deck its suits, in whichever order fits. Where none does only the ranks count, and poker has no method. */
function withSuits(ranked: TriedMethod, draw: DrawOf<'each' | 'sample'>, tryOut: Try): TriedMethod {
  const { ranksOnly: _, ...field } = ranked.field;
  const { deck = [] } = draw;
  const isByRank = deck[0] === deck[1];
  const suited = ordersOf([0, 1, 2, 3]).map((suits) => {
    const suitAt = (place: number) => suits[isByRank ? place % 4 : Math.floor(place / 13)];
    const cards = deck.map((card, place) => cardOf(rankIn(card) ?? 0, suitAt(place)));
    return tryOut(withDraw({ field, spec: ranked.spec }, { ...draw, deck: cards }));
  });
  const best = suited.reduce((a, b) => bestOf(a, [b]));
  if (best.fitting >= ranked.fitting * 0.75) return best;
  return { ...ranked, isSound: ranked.isSound && field.game !== 'video-poker' };
}

/** One early end could fit any of the rules by luck, so a rule must explain two. */
function withBust(plain: TriedMethod, draw: DrawOf<'limbo'>, tryOut: Try): TriedMethod {
  const open = { ...draw, mayCap: true };
  const capped = tryOut(withDraw(plain, open));
  const ruled = misses(capped) < 2 ? [] : BUSTS.map((bust) => tryOut(withDraw(plain, { ...open, bust })));
  const best = bestOf(capped, ruled);
  if (best.fitting >= capped.fitting + 2) return best;
  // With no edge in its formula, or with bustabit's, a crash takes its edge by ending some rounds at once.
  const needsBust = plain.field.game === 'solo-crash' && (draw.edge === 0 || draw.formula === 'shifted');
  return needsBust ? tryOut(withDraw(plain, { ...open, bust: 'unknown' })) : capped;
}

function learnLevels({ field, spec }: Method, samples: readonly Sample[], tryOut: Try): ResultField {
  const known = field.levels ?? [];
  const learnt = [...groupBy(samples, levelOf)].flatMap(([name, rounds]) => {
    const sizes = known.some(({ level }) => level === name) ? [] : levelsToTry(field, rounds);
    const [best] = sizes
      .map((level) => ({ level, ...tryOut({ field: { ...field, levels: [level] }, spec }, rounds) }))
      .sort((a, b) => b.fitting - a.fitting);
    return best?.isSound && best.chance * sizes.length < SURE_LEVEL ? best.level : [];
  });
  const levels = [...known, ...learnt].slice(0, MAX_LEVELS);
  return levels.length > known.length ? { ...field, levels } : field;
}

/** A casino could keep the path and move the slot, so a slot that mostly follows from the path is checked too. */
function withSlot(plain: TriedMethod, tryOut: Try): TriedMethod {
  const both = tryOut({ field: { ...plain.field, withSlot: true }, spec: plain.spec });
  return both.fitting * 2 > plain.fitting ? { ...both, isSound: plain.isSound } : plain;
}

/** Undefined if the method's parts do not go together. Those that are added to it later always do. */
function triesOf({ field, spec }: Method, shift: Shift, all: readonly Sample[]): Try | undefined {
  const first = ruleFromSpec(field.game, spec);
  return (
    first &&
    (({ field, spec }, samples = all) => ({
      ...tryRule(ruleFromSpec(field.game, spec) ?? first, columnOf(field, samples), shift),
      spec,
    }))
  );
}

/** The field of a method in use, with the levels that have been played since. The very same if there are none. */
export function withNewLevels(field: ResultField, spec: MethodSpec, samples: readonly Sample[]): ResultField {
  const shifts: readonly Shift[] = statesNonces(samples) ? [field.nonceShift ?? 0] : shiftsFor(samples);
  return shifts.reduce((known, shift) => {
    const tryOut = field.levels && triesOf({ field, spec }, shift, samples);
    return tryOut ? learnLevels({ field: known, spec }, samples, tryOut) : known;
  }, field);
}

/** The whole method, tried on all the rounds. Undefined if its parts do not go together. */
export function complete(found: Method, shift: Shift, all: readonly Sample[]): TriedMethod | undefined {
  const tryOut = triesOf(found, shift, all);
  if (!tryOut) return undefined;
  let method = tryOut(found);
  // What is chosen from here on is chosen by the rounds, so it must not add to their evidence.
  const { chance } = method;
  const { field, spec } = found;
  if (field.levels) method = tryOut({ field: learnLevels(found, all, tryOut), spec });
  if (field.path === '$path') method = withSlot(method, tryOut);
  if (spec.draw.kind === 'limbo') method = withBust(method, spec.draw, tryOut);
  if (field.game === 'hilo' && spec.draw.kind === 'each' && spec.draw.deck)
    method = bestOf(method, [tryOut(withDraw(method, { ...spec.draw, noTies: true }))]);
  const { draw } = method.spec;
  if (field.ranksOnly && (draw.kind === 'each' || draw.kind === 'sample'))
    method = withSuits(method, draw, tryOut);
  return { ...method, chance };
}
