// Each scrubbed HAR in `fixtures` is a test. Its name gives the verdicts of its sessions: `duel.match.mismatch.har`.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sessionsIn } from './play.ts';

const folder = new URL('fixtures/', import.meta.url);

test.for(readdirSync(folder).filter((name) => name.endsWith('.har')))('%s', async (name) => {
  const text = readFileSync(new URL(name, folder), 'utf8');
  expect(JSON.parse(text).log.creator.name, 'Scrub it first.').toBe('fair-witness scrub');
  const verdicts = (await sessionsIn(text)).map(({ verdict }) => verdict);
  const named = name.split('.').filter((part) => /^(match|mismatch|waiting|warning|incomplete)$/.test(part));
  // A name without verdicts is of honest play, checked to its end.
  expect(verdicts).toEqual(named.length > 0 ? named : verdicts.map(() => 'match'));
});
