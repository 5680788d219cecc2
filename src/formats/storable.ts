import memoizeOne from 'memoize-one';
import * as v from 'valibot';
import type { StatedRound } from '../core/check-round.ts';
import { BatchHeadSchema } from '../core/observation.ts';
import { PlaySchema } from '../core/play.ts';
import { InputError, quote } from './input-error.ts';

function nameCheck(field: string, schema: v.GenericSchema<string | undefined>) {
  const fits = memoizeOne((name: string) => v.is(schema, name));
  return (name: string | undefined, line: number | undefined): void => {
    if (name === undefined || fits(name)) return;
    throw new InputError(`The ${field} ${quote(name)} is ${name === '' ? 'blank' : 'too long'}.`, line);
  };
}

const checkSite = nameCheck('site', BatchHeadSchema.entries.site);
const checkGame = nameCheck('game', PlaySchema.entries.game);

/**
 * The readers hold every field to its schema, but trim these names and put them in lower case afterwards. That can
 * leave one blank or, as with `İ`, twice as long. Such a round can be checked, but the log cannot hold it.
 */
export function refuseUnstorable({ site, game, line }: StatedRound): void {
  checkSite(site, line);
  checkGame(game, line);
}
