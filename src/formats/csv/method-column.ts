import { createLRU } from 'lru.min';
import * as v from 'valibot';
import type { StatedRound } from '../../core/check-round.ts';
import { type MethodChoice, MethodChoiceSchema } from '../../core/schemes/method-choice.ts';
import { SITE_RULES } from '../../sites/rules.ts';
import type { NoticeTally } from '../notice-tally.ts';
import type { Cells } from './cells.ts';

const WrittenMethodSchema = v.pipe(v.string(), v.parseJson(), MethodChoiceSchema);

function methodOf(cells: Cells, json: string): MethodChoice {
  const method = v.safeParse(WrittenMethodSchema, json);
  if (method.success) return method.output;
  throw cells.fault('method', 'is not a method as the log writes it.');
}

/** Gives a round of a set-up site the method that its row names. Rows that name the same share one object. */
export function methodReader(): (cells: Cells, notices: NoticeTally, round: StatedRound) => void {
  const methods = createLRU<string, MethodChoice>({ max: 100 });
  return (cells, notices, round) => {
    const json = cells.text('method');
    if (json === undefined || SITE_RULES[round.site]) return;
    round.method = methods.get(json) ?? methodOf(cells, json);
    methods.set(json, round.method);
    notices.add(
      'method',
      round.line,
      () => 'Its site is not a listed one, so the round was checked by the method that the file names.',
    );
  };
}
