// The games of which no whole reply was ever captured. Their fields are those that third-party clients read.
// A state of another shape is passed over, since the settings sent and the multiplier paid decide most rounds.
import * as v from 'valibot';
import type { Outcome, Params } from '../../core/play.ts';
import {
  each,
  figure,
  type Json,
  type JsonObject,
  list,
  object,
  some,
  whole,
  wholes,
  word,
} from '../toolkit/json.ts';
import { readVideoPoker, videoPokerStep } from './cards.ts';
import type { StakeGame } from './game.ts';

const GEMS = ['green', 'purple', 'yellow', 'red', 'cyan', 'pink', 'orange', 'blue'];
const SIDES = ['heads', 'tails'];
const THROWS = ['rock', 'paper', 'scissors'];
const SAMURAI_TILES = 18;
/** The first spin, and 180 more. */
const MOST_SPINS = 181;

const wordsAmong = (known: string[], value: Json) =>
  some(each(value, (item) => known.find((one) => one === word(item))));

/** The list, if it has as many items as the game deals and each lies in its range. */
const within = (items: number[] | undefined, count: number, least: number, most: number) =>
  items?.length === count && items.every((item) => item >= least && item <= most) ? items : undefined;

const upTo = <T>(most: number, items: T[] | undefined) => (items && items.length <= most ? items : undefined);

/** An unknown word is an unknown level. A number is some other way to name one, so the level sent stands. */
const level = ({ difficulty }: JsonObject): Params => ({
  difficulty: figure(difficulty) === undefined ? word(difficulty) : undefined,
});

/** An archived state, of which only these fields are read. */
const fields = (...names: string[]) =>
  v.pipe(
    v.custom<JsonObject>(() => true),
    v.transform((state) => Object.fromEntries(names.map((name) => [name, object(state)[name]]))),
  );

type ResultReader = (state: JsonObject, params: Params) => Outcome;

/** Reads a round that has ended and has the terms that its pay `needs`: the multiplier, and any `result` beside it. */
function paid(needs: (keyof Params)[], result?: ResultReader): StakeGame['state'] {
  return (state, params, { open, multiplier }) => {
    if (open || !needs.every((term) => params[term])) return { params };
    const shown = Object.entries({ ...result?.(state, params), multiplier }).filter(
      ([, part]) => part !== undefined,
    );
    return { params, outcome: some(shown) && Object.fromEntries(shown) };
  };
}

const byLevel = (name: string): StakeGame => ({
  name,
  settings: level,
  state: paid([]),
  archive: fields('difficulty'),
});

/** Whether `_popPoint` and `_deathPoint` count from 0 or from 1 is not known, so neither is read. */
const path = (name: string): StakeGame => ({
  name,
  settings: level,
  asked: ({ round }) => ({ stepCount: whole(round) }),
  state: paid(['stepCount']),
});

const nextStep = () => ({ step: 'choice', params: {} }) as const;

const guessed = (faces: string[], value: Json) => upTo(128, wordsAmong(faces, [value].flat()));
const holes = (value: Json) => some(upTo(128, wholes([value].flat())));

/** A hit shows one of that round's moles, and a miss shows none. */
const molesHit: ResultReader = ({ rounds }, { picks = [] }) => {
  const found = list(rounds).map((round, turn) =>
    object(round).hit === true ? picks.slice(turn, turn + 1) : [],
  );
  return { holes: upTo(Math.min(picks.length, 9), some(found)) };
};

/** A result cannot say that a hole was empty, so a miss that was paid is left without one. */
const readMoles: StakeGame['state'] = (state, params, progress) =>
  progress.multiplier && list(state.rounds).some((round) => object(round).hit === false)
    ? { params }
    : paid(['picks'], molesHit)(state, params, progress);

function barsSettings(from: JsonObject): Params {
  const tiles = upTo(5, some(wholes(from.tiles)));
  return { ...level(from), picks: tiles, tileCount: tiles?.length };
}

function primeDiceSettings({ condition, target1, target2, target3, target4 }: JsonObject): Params {
  const range = { lower: figure(target1), upper: figure(target2), inverted: condition === 'rollOutside' };
  if (condition === 'rollBetweenTwo')
    return { ...range, secondLower: figure(target3), secondUpper: figure(target4) };
  return condition === 'rollBetween' || condition === 'rollOutside' ? range : {};
}

/** That `offsets` are the stops is a guess. */
const reels = (name: string): StakeGame => ({
  name,
  settings: ({ lines }) => ({ lines: whole(lines) }),
  state(state, params) {
    const stops = (round: Json) => within(wholes(object(round).offsets), 5, 0, 40);
    const spins = upTo(MOST_SPINS, some(each(state.rounds, stops)));
    return { params, outcome: spins && { spins } };
  },
});

/** The spins as far as the first that has another shape, as a special spin may. */
function samuraiSymbols({ rounds }: JsonObject): string[] | undefined {
  const spins = list(rounds)
    .slice(0, MOST_SPINS)
    .map((round) => each(list(object(object(round).data).view).flat(), word) ?? []);
  const end = spins.findIndex(({ length }) => length !== SAMURAI_TILES);
  return some((end < 0 ? spins : spins.slice(0, end)).flat());
}

export const ORIGINALS: Record<string, StakeGame> = {
  diamonds: {
    name: 'diamonds',
    state: paid([], ({ hand }) => ({ gems: list(hand).length === 5 ? wordsAmong(GEMS, hand) : undefined })),
    archive: fields('hand'),
  },
  flip: {
    name: 'flip',
    asked: ({ guesses }) => ({ moves: guessed(SIDES, guesses) }),
    step: ({ condition }) => ({ step: 'choice', params: { moves: guessed(SIDES, condition) } }),
    steps: { term: 'moves', count: ({ currentRound }) => whole(currentRound) },
    state: paid(['moves'], ({ flips }) => ({ flips: upTo(20, wordsAmong(SIDES, flips)) })),
  },
  'rock-paper-scissors': {
    name: 'rock-paper-scissors',
    asked: ({ guesses }) => ({ moves: guessed(THROWS, guesses) }),
    step: ({ guesses }) => ({ step: 'choice', params: { moves: guessed(THROWS, guesses) } }),
    steps: { term: 'moves' },
    state: paid(['moves']),
  },
  pump: { ...path('pump'), step: nextStep, steps: { term: 'stepCount', count: ({ round }) => whole(round) } },
  chicken: { ...path('chicken'), step: nextStep, steps: { term: 'stepCount' } },
  cases: { ...byLevel('cases'), state: paid([], ({ result }) => ({ result: figure(result) })) },
  bars: {
    name: 'bars',
    settings: barsSettings,
    state: paid([]),
    archive: fields('difficulty', 'tiles'),
  },
  darts: byLevel('darts'),
  snakes: {
    name: 'snakes',
    settings: level,
    asked: ({ rollCount }) => ({ stepCount: whole(rollCount) }),
    step: nextStep,
    steps: { term: 'stepCount', count: ({ rounds }) => list(rounds).length },
    state: paid(['difficulty', 'stepCount']),
  },
  tarot: byLevel('tarot'),
  packs: {
    name: 'packs',
    state: paid([], ({ cards }) => ({
      cardIds: within(
        each(cards, (card) => whole(object(card).id)),
        5,
        1,
        240,
      ),
    })),
    archive: fields('cards'),
  },
  'prime-dice': {
    name: 'primedice-x',
    settings: primeDiceSettings,
    state(state, params) {
      const roll = figure(state.result);
      return { params, outcome: roll === undefined ? undefined : { roll } };
    },
    archive: fields('result', 'condition', 'target1', 'target2', 'target3', 'target4'),
  },
  drill: {
    name: 'drill',
    settings: ({ target, pick }) => ({ target: figure(target), drill: whole(pick) }),
    state: paid(['target', 'drill'], ({ drillResults }) => ({
      multipliers: within(
        each(drillResults, (drill) => figure(object(drill).multiplier)),
        3,
        1,
        2_000_000,
      ),
    })),
    archive: fields('target', 'pick', 'drillResults'),
  },
  moles: {
    name: 'moles',
    settings: ({ molesCount }) => ({ moles: whole(molesCount) }),
    asked: ({ picks }) => ({ picks: holes(picks) }),
    step: ({ picks }) => ({ step: 'choice', params: { picks: holes(picks) } }),
    steps: { term: 'picks', count: ({ rounds }) => list(rounds).length },
    state: readMoles,
  },
  'scarab-spin': reels('slots'),
  'tome-of-life': reels('slots-tome-of-life'),
  'blue-samurai': {
    name: 'slots-samurai',
    step: nextStep,
    goesOn: ({ nextSpinType }) => nextSpinType === 'bonus' || nextSpinType === 'special',
    state(state, params) {
      const symbols = samuraiSymbols(state);
      return { params, outcome: symbols && { symbols } };
    },
  },
  'video-poker': {
    name: 'video-poker',
    step: videoPokerStep,
    state: readVideoPoker,
    archive: fields('initialHand', 'playerHand'),
  },
};
