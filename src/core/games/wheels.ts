import type { DrawOf } from '../schemes/spec.ts';
import { type Stream, unevenness } from '../schemes/stream.ts';
import { type Game, isWholeBetween } from './game.ts';

const POCKETS = 37;

function spin(stream: Stream, places: number): number {
  const place = stream.below(places);
  if (stream.trace) stream.note({ gives: place });
  return place;
}

export const wheel: Game<DrawOf<'each'>> = {
  draws: ['each'],
  result: 'segment',
  settings: [
    { name: 'segments', kind: 'choice', values: [10, 20, 30, 40, 50], initial: 10, decides: 'outcome' },
  ],
  problem: ({ segments }) => (isWholeBetween(segments, 2, 256) ? undefined : 'segments'),
  deal: (stream, _draw, { segments = 0 }) => ({ segment: spin(stream, segments) }),
  shows: (shown) => shown.segment !== undefined,
  fits: (dealt, shown) => dealt.segment === shown.segment,
  luck: (_shown, { segments = 1 }, { numbers }) => unevenness(numbers, segments) / segments,
};

export const roulette: Game<DrawOf<'each'>> = {
  draws: ['each'],
  result: 'pocket',
  settings: [],
  deal: (stream) => ({ pocket: spin(stream, POCKETS) }),
  shows: (shown) => shown.pocket !== undefined,
  fits: (dealt, shown) => dealt.pocket === shown.pocket,
  luck: (_shown, _params, { numbers }) => unevenness(numbers, POCKETS) / POCKETS,
};
