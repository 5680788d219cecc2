import type { StatedRound } from '../core/check-round.ts';
import { InputError } from './input-error.ts';
import { entryFault, type JsonEntry } from './json-entries.ts';
import type { Fields } from './json-fields.ts';
import { roundOfJson } from './rounds-file.ts';
import type { Supplied } from './supplied.ts';

/** The rounds of a JSON list, or of indented objects. `shared` is what the file says of them all. */
export async function* readJsonRounds(
  entries: AsyncIterable<JsonEntry[]>,
  shared: Fields,
  supplied?: Supplied,
): AsyncGenerator<StatedRound[]> {
  let lastLine = 0;
  for await (const some of entries) {
    yield some.map(({ text, place, line }) => {
      // In a list on one line, the line tells nothing.
      const ownLine = line > lastLine && line > 1 ? line : undefined;
      lastLine = line;
      try {
        return Object.assign(roundOfJson(text, supplied, shared), { line: ownLine });
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        throw new InputError(entryFault(place, error.reason).reason, ownLine, error.lacks);
      }
    });
  }
}
