import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readPasted } from '../../../src/formats/pasted/read-pasted.ts';
import { assess } from '../../../src/ui/verifier/assess.ts';
import { changed, EMPTY_FORM, EXAMPLE_FORM, withPasted } from '../../../src/ui/verifier/form.ts';
import { EXAMPLE, ROUNDS } from '../saved-files.ts';

const { seed, hash, client } = EXAMPLE;
const ROUND = { serverSeed: seed, serverSeedHash: hash, clientSeed: client, nonce: '3' };
const [NEW_HASH, NEXT_HASH] = ['a'.repeat(64), 'b'.repeat(64)];

const DIALOGS = {
  'labels above their values': `Provable Fairness\nServer Seed\n${seed}\nCopy\nServer Seed (Hashed)\n${hash}\nClient Seed\n${client}\nNonce\n3`,
  colons: `Server seed: ${seed}\r\nServer seed hash: ${hash}\r\nClient seed: ${client}\r\nNonce: 3`,
  'one line': `server seed: ${seed}, server seed hash: ${hash}, client seed: ${client}, nonce: 3`,
  tabs: `Server Seed\t${seed}\nServer Seed Hash\t${hash}\nClient Seed\t${client}\nNonce\t3`,
  spaces: `Server Seed ${seed}\nServer Seed Hash ${hash}\nClient Seed ${client}\nNonce 3`,
  'indented JSON': JSON.stringify(
    { server_seed: seed, server_seed_hash: hash, client_seed: client, nonce: 3 },
    null,
    2,
  ),
  'JSON on one line': JSON.stringify({ ...ROUND, nonce: 3 }),
  Russian: `Серверный сид\n${seed}\nСерверный сид (хешированный)\n${hash}\nКлиентский сид\n${client}\nНонс\n3`,
  'three pairs': `Active Client Seed\nnew\nActive Server Seed (Hashed)\n${NEW_HASH}\nTotal bets made with pair\n0\nNext Server Seed\n${NEXT_HASH}\nPrevious seed pair\nServer Seed\n${seed}\nServer Seed (Hashed)\n${hash}\nClient Seed\n${client}\nNonce\n3`,
};

it.each(Object.entries(DIALOGS))('reads a dialog with %s', (_, text) => {
  expect(readPasted(text)).toEqual(ROUND);
});

it('takes neither the next hash, the count of bets nor prose', () => {
  const text = `Client Seed\n${client}\nServer Seed\nRotate your seed pair to reveal it\nServer Seed (Hashed)\n${hash}\nTotal bets made with pair\n42\nNext Server Seed (Hashed)\n${NEXT_HASH}`;
  expect(readPasted(text)).toEqual({ clientSeed: client, serverSeedHash: hash });
  expect(readPasted('Active Client Seed\nActive Server Seed (Hashed)\nNonce')).toEqual({});
});

it('does not hold the old seed against the new hash, but keeps a hash that is stated for it', () => {
  expect(readPasted(`Server seed hash: ${NEW_HASH}\nPrevious server seed: ${seed}`)).toEqual({
    serverSeed: seed,
  });
  expect(readPasted(`Server seed hash: ${NEW_HASH}\nServer seed: ${seed}`).serverSeedHash).toBe(NEW_HASH);
});

it.each([
  [
    'https://stake.us/provably-fair/calculation?game=dragonTower&serverSeed=s&clientSeed=a%20b%2B&nonce=3',
    { site: 'stake', game: 'tower' },
  ],
  [
    'See https://stake.com/casino/games/keno?modal=verify&clientSeed=a+b%2B&serverSeed=s&nonce=3 please',
    { site: 'stake', game: 'keno' },
  ],
  ['codepen.io/DuckDice/pen/abdNzQE?serverSeed=s&clientSeed=a+b%2B&nonce=3', { site: 'duckdice' }],
  [
    'https://example.test/#/verify?server_seed=s&client_seed=a+b%2B&nonce=3&minesCount=5',
    { settings: { mines: '5' } },
  ],
])('reads the link %s', (link, fields) => {
  expect(readPasted(link)).toEqual({ serverSeed: 's', clientSeed: 'a b+', nonce: '3', ...fields });
});

it('reads a line of a rounds file', () => {
  expect(assess(changed(EMPTY_FORM, readPasted(ROUNDS.split('\n')[0]))).status).toBe('match');
});

it('keeps nothing of the last round beside a new pair, but adds a lone seed', () => {
  const paste = (text: string) => changed(EXAMPLE_FORM, withPasted(EXAMPLE_FORM, readPasted(text)));
  expect(paste('Server seed: s\nClient seed: c')).toMatchObject({ serverSeedHash: '', nonce: '', shown: '' });
  expect(paste('Server seed: s')).toEqual({ ...EXAMPLE_FORM, serverSeed: 's' });
});

it('gives an answer, never an error, for any pasted text', () => {
  const pieces = [
    ...Object.values(DIALOGS).flatMap((text) => text.split(/(\n)/)),
    ROUNDS.split('\n')[0],
    ...'?&=#:{}"% ',
  ];
  const named = [
    'game',
    'site',
    'mines',
    'rows',
    'tiles',
    'edge',
    'result',
    'nonce',
    'serverSeed',
    'clientSeed',
  ].flatMap((name) =>
    ['plinko', 'limbo', 'bcgame', 'constructor', '1e999', '-1', '200', '7'].map(
      (value) => `&${name}=${value}`,
    ),
  );
  const text = fc.array(
    fc.oneof(fc.constantFrom(...pieces), fc.constantFrom(...named), fc.string({ unit: 'binary' })),
    { size: 'medium' },
  );
  const answers = fc.property(text, (parts) => {
    const form = changed(EXAMPLE_FORM, withPasted(EXAMPLE_FORM, readPasted(parts.join(''))));
    expect(assess(form).checks.length).toBeGreaterThan(0);
  });
  fc.assert(answers, { seed: 6, numRuns: Number(process.env.FUZZ_RUNS ?? 300) });
}, 600_000);
