import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { readPasted } from '../../../src/formats/pasted/read-pasted.ts';
import { assess } from '../../../src/ui/verifier/assess.ts';
import { changed, EMPTY_FORM, ruleOfForm } from '../../../src/ui/verifier/form.ts';
import { pasteReport } from '../../../src/ui/verifier/paste-report.ts';
import { withPasted } from '../../../src/ui/verifier/with-pasted.ts';

const SEED = 'f50dd2980a1254f782cfee01d00f0aff0b9100ebcbf25756f08ba38ba6436797';
const HASH = createHash('sha256').update(SEED).digest('hex');
const FORGED = 'c'.repeat(64);
const dialog = (seed: string, rest = 'Nonce: 3\nRoll: 15.49') =>
  `Server seed: ${seed}\nServer seed hash: ${HASH}\nClient seed: elm3x9\n${rest}`;
const stakeLink = (query: string) =>
  `https://stake.com/provably-fair/calculation?clientSeed=elm3x9&serverSeed=${SEED}&${query}`;

const paste = (form, text: string) => withPasted(form, readPasted(text)).form;
const after = (...texts: string[]) => texts.reduce(paste, EMPTY_FORM);
const reportOf = (text: string, form = EMPTY_FORM) =>
  pasteReport(withPasted(form, readPasted(text)), readPasted(text).remarks)
    .join(' ')
    .replaceAll('\u00a0', ' ');

it.each([
  [
    `**Client Seed:** elm3x9\n**Server Seed (Unhashed):** ${SEED}\nNonce: 3`,
    { game: 'dice', shown: '15.49' },
  ],
  [stakeLink('game=plinko&nonce=5&plinkoRisk=low&plinkoRow=8'), { shown: '5' }],
  [`https://game-verify.github.io/public/limbo.html?s=${SEED}&c=willow6&n=25&he=2`, { shown: '1.37' }],
])('%s matches, whether its result is typed before or after', (text, typed) => {
  const { game } = changed(after(text), typed);
  const forms = [changed(after(text), typed), paste(changed(EMPTY_FORM, { game, ...typed }), text)];
  expect(forms.map((form) => assess(form).status)).toEqual(['match', 'match']);
});

it.each([
  ['a forged seed', dialog(FORGED), 'seed-mismatch'],
  ['a hidden seed', dialog('Not revealed'), 'waiting'],
  ['the same seeds and no bet', dialog(SEED, ''), 'needs-input'],
  ['another seed alone', `Server seed: ${FORGED}`, 'needs-input'],
  ['another seed with no label', FORGED, 'needs-input'],
  ['another nonce', 'Nonce: 4', 'dealt'],
  ['another roll', 'Roll: 12.34', 'outcome-mismatch'],
  ['a link with no seeds', 'https://stake.com/?iid=house:1&modal=bet', 'needs-input'],
  ['nothing that can be read', 'see the picture', 'needs-input'],
])('a match does not outlast a paste with %s', (_, text, status) => {
  expect([after(dialog(SEED)), after(dialog(SEED), text)].map((form) => assess(form).status)).toEqual([
    'match',
    status,
  ]);
});

it('keeps no field of the last round beside a new pair', () => {
  const last = {
    ...after(`Mines: 5\n${dialog(SEED, 'Nonce: 3')}`),
    lastNonce: '9',
    shownLines: '1',
    amount: '2',
  };
  expect(paste(last, 'Server seed: s\nClient seed: c')).toEqual({
    ...EMPTY_FORM,
    serverSeed: 's',
    clientSeed: 'c',
  });
});

it.each([
  [dialog('••••'), `Server seed: ${SEED}`],
  [dialog('••••'), SEED],
  [dialog('••••'), `Previous seed pair\n${dialog(SEED, '')}`],
  [dialog(FORGED), SEED],
  [dialog(SEED, 'Roll: 15.49'), '3'],
  [dialog(SEED, 'Dice\nNonce: 3'), '15.49'],
  ['Game: Dice', `Server seed: ${SEED}`, HASH, 'elm3x9', 'Nonce: 3', 'Result: 15.49'],
])('single values complete a round: %#', (...texts) => {
  const form = after(...texts);
  expect([assess(form).status, form.serverSeedHash]).toEqual(['match', HASH]);
});

it('keeps a game that cannot be checked until the player chooses another', () => {
  const form = after(dialog(SEED), stakeLink('game=aces&nonce=3'));
  expect([form.game, ruleOfForm(form)]).toEqual(['aces', undefined]);
  expect(assess(changed(form, { game: 'dice', shown: '15.49' })).status).toBe('match');
});

it('says what was read, and what was not', () => {
  expect(reportOf(stakeLink('game=plinko&nonce=5&plinkoRisk=low'))).toBe(
    'Read: Stake, Plinko, server seed f50dd2…, client seed elm3x9, nonce 5, risk low. Check the rows below.',
  );
  expect(reportOf('Server seed: s\nClient seed: c')).toMatch(/Check the site and game below/);
  expect(reportOf(SEED, after(dialog('••••')))).toBe('Added to this round: server seed f50dd2….');
  expect(reportOf(`${dialog(SEED)}\n${dialog(FORGED)}`)).toMatch(/cccccc.*several rounds/);
  expect(reportOf('hello')).toMatch(/^No seeds found/);
});
