import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readPasted } from '../../../src/formats/pasted/read-pasted.ts';
import { assess } from '../../../src/ui/verifier/assess.ts';
import { EMPTY_FORM, EXAMPLE_FORM, ruleOfForm } from '../../../src/ui/verifier/form.ts';
import { withPasted } from '../../../src/ui/verifier/with-pasted.ts';
import { EXAMPLE, ROUNDS } from '../saved-files.ts';

const { seed, hash, client } = EXAMPLE;
const ROUND = { serverSeed: seed, serverSeedHash: hash, clientSeed: client, nonce: '3' };
const [NEW_HASH, NEXT_HASH] = ['a'.repeat(64), 'b'.repeat(64)];

const fieldsOf = (text: string) => readPasted(text).fields;
const LINES = [
  ['Server Seed', seed],
  ['Server Seed (Hashed)', hash],
  ['Client Seed', client],
  ['Nonce', '3'],
];
const each = (write: (label: string, value: string) => string, between = '\n') =>
  LINES.map(([label, value]) => write(label, value)).join(between);
const PLAIN = each((label, value) => `${label}: ${value}`);

const DIALOGS = {
  'Markdown labels': each((label, value) => `**${label}:** ${value}`),
  'Markdown values in a quoted list': each((label, value) => `> - *${label}*: \`${value}\``),
  'a numbered list in italics': each((label, value) => `1. __${label}__ - _${value}_`),
  'a Markdown table': `| Field | Value |\n|---|---|\n${each((label, value) => `| ${label} | **${value}** |`)}`,
  'a row under its head': `${each((label) => label, '\t')}\n${each((_, value) => value, '\t')}`,
  'a code fence': `\`\`\`text\n${PLAIN}\n\`\`\``,
  BBCode: `[quote author=bob]${each((label, value) => `[b]${label}:[/b] [color=red]${value}[/color]`)}[/quote]`,
  HTML: each(
    (label, value) => `<tr><td>${label}</td><td><code>${value}</code><button>Copy</button></td></tr>`,
    '',
  ),
  entities: each((label, value) => `${label}:&nbsp;&quot;${value}&quot;`, '<br>'),
  'curly quotes and a full stop': `${each((label, value) => `${label} = “${value}”`, '; ')}.`,
  brackets: `I lost (${each((label, value) => `${label}: ${value}`, ', ')})`,
  'chat prefixes': each((label, value) => `[14/03/2026, 14:01:22] Bob Smith: ${label}: ${value}`),
  'chat prefixes on each line': each((label, value) => `[14:01] <bob> ${label}\n14:02 - bob: ${value}`),
  'a speaker': each((label, value) => `support_anna: ${label}: ${value}`),
  'Copy after each value': each((label, value) => `${label}: ${value} Copy`),
  'other buttons after each value': each((label, value) => `${label}: ${value} Click to copy Edit`),
  'a tick after each value': each((label, value) => `${label}: ${value} ✅`),
  'a question': `Is this right? server seed: ${seed}? hash: ${hash}, client seed: ${client} and nonce 3. I lost`,
  'Copy joined to each value': each((label, value) => `${label}\n${value}Copy`),
  'Copy after each label': each((label, value) => `${label} [Copy]\n${value}\nCopied!`),
  'Copy between the values': each((label, value) => `${label} ${value} Copy`, ' '),
  'marks of direction': each((label, value) => `${label}: \u200e${value}\u200b`),
  'bars between the values': each((label, value) => `${label}: ${value}`, ' | '),
  'only spaces between the values': each((label, value) => `${label}: ${value}`, ' '),
  prose: `I got a new problem\nMy server seed was ${seed}, the hash is ${hash}, client seed ${client} and nonce 3.`,
  'a hash broken in two': PLAIN.replace(hash, `${hash.slice(0, 40)}\n${hash.slice(40)}`),
  'nested JSON': JSON.stringify({
    bet: { nonce: 3, clientSeed: { id: 'x', seed: client }, serverSeed: { seed, seedHash: hash, nonce: 90 } },
  }),
  'a bare query': `serverSeed=${seed}&serverSeedHash=${hash}&clientSeed=${client}&nonce=3`,
  'the active pair first': `Active Seed Pair\nClient Seed\nnew\nServer Seed\n${NEW_HASH}\nNonce\n0\nPrevious Seed Pair\n${each((label, value) => `${label}\n${value}`)}`,
  'the active pair last': `Previous Seed Pair\n${PLAIN}\nActive Seed Pair\nServer Seed: Not revealed\nServer Seed (Hashed): ${NEW_HASH}\nClient Seed: new\nNonce: 0`,
  'an active pair with no heading': `Client Seed: new\nServer Seed (Hashed): ${NEW_HASH}\nRevealed seeds\n${PLAIN}`,
  'the pairs side by side': `\tActive\tPrevious\nServer Seed\t••••\t${seed}\nServer Seed Hash\t${NEW_HASH}\t${hash}\nClient Seed\tnew\t${client}\nNonce\t0\t3`,
  'another round before it': `${PLAIN.replace(seed, 'older').replace(hash, NEW_HASH)}\nRoll: 12.34\n${PLAIN}`,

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
  expect(fieldsOf(text)).toEqual(ROUND);
});

it('takes neither the next hash, the count of bets nor prose', () => {
  const text = `Client Seed\n${client}\nServer Seed\nRotate your seed pair to reveal it\nServer Seed (Hashed)\n${hash}\nTotal bets made with pair\n42\nNext Server Seed (Hashed)\n${NEXT_HASH}`;
  expect(fieldsOf(text)).toEqual({ clientSeed: client, serverSeedHash: hash });
  expect(fieldsOf('Active Client Seed\nActive Server Seed (Hashed)\nNonce')).toEqual({});
});

it('does not hold the old seed against the new hash, but keeps a hash that is stated for it', () => {
  expect(fieldsOf(`Server seed hash: ${NEW_HASH}\nPrevious server seed: ${seed}`)).toEqual({
    serverSeed: seed,
  });
  expect(fieldsOf(`Server seed hash: ${NEW_HASH}\nServer seed: ${seed}`).serverSeedHash).toBe(NEW_HASH);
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
  expect(fieldsOf(link)).toEqual({ serverSeed: 's', clientSeed: 'a b+', nonce: '3', ...fields });
});

it('takes no winnings for a roll', () => {
  expect(fieldsOf(`Dice\n${PLAIN}\nResult: Won 1.98`).shown).toBeUndefined();
});

it.each([
  'a_b_c',
  'a*b*c',
  'a:b',
  'MyCopy',
  'nonce42',
  'lucky 7',
  'hello!',
  'stake.com',
  'a&b',
  '-x-',
  'new',
])('leaves the client seed %s as it is', (clientSeed) => {
  for (const between of [': ', '\n']) {
    expect(fieldsOf(`Client seed${between}${clientSeed}\nNonce${between}3`)).toEqual({
      clientSeed,
      nonce: '3',
    });
  }
});

it("gives the old seed no client seed of the new pair, and keeps a forged seed's hash", () => {
  expect(fieldsOf(`Server seed hash: ${NEW_HASH}\nClient seed: new\nPrevious server seed: ${seed}`)).toEqual({
    serverSeed: seed,
  });
  expect(fieldsOf(`Server Seed (Hashed): ${hash}\nServer Seed (Unhashed): forged`)).toEqual({
    serverSeed: 'forged',
    serverSeedHash: hash,
  });
});

it.each(['Not revealed', '••••', '********', '93f5…d333', '93f5...d333', 'N/A'])(
  'takes %s for no seed',
  (text) => {
    expect(readPasted(`Server seed: ${text}\nServer seed hash: ${hash}`)).toEqual({
      fields: { serverSeedHash: hash },
      remarks: ['seed-hidden'],
    });
  },
);

it('takes off a note after a value in text, and nothing off a value in a link', () => {
  expect(fieldsOf(`Server seed: ${hash} was revealed\nClient seed: b (mine)`)).toEqual({
    serverSeed: hash,
    clientSeed: 'b',
  });
  expect(fieldsOf('?serverSeed=a+b+c&clientSeed=b+(mine)&nonce=1')).toEqual({
    serverSeed: 'a b c',
    clientSeed: 'b (mine)',
    nonce: '1',
  });
});

const LINK = 'https://stake.com/provably-fair/calculation?game=dice&nonce=3&serverSeed=s&clientSeed=c_1';

it.each([
  '$.',
  '($)',
  '[$]',
  '<$>',
  '"$",',
  '“$”',
  '`$`',
  '**$**',
  '_$_',
  '||$||',
  'see:$!',
  '[here]($).',
  '[$]($)',
  '[url]$[/url]',
  '[URL="$"]here[/URL]',
  '<a href="$">here</a>',
  '<$|here>',
  '[14:01] bob: $ Copy',
])('reads a link written as %s', (form) => {
  for (const link of [
    LINK,
    LINK.replaceAll('&', '&amp;'),
    LINK.replaceAll('&', '&#38;').replace('_', '\\_'),
  ]) {
    expect(fieldsOf(form.replaceAll('$', link))).toEqual({
      site: 'stake',
      game: 'dice',
      serverSeed: 's',
      clientSeed: 'c_1',
      nonce: '3',
    });
  }
});

const STAKE = 'https://stake.com/provably-fair/calculation?serverSeed=s&clientSeed=c&nonce=3';
const BCGAME = (page: string) => `https://game-verify.github.io/public/${page}?s=s&c=c&n=3`;

it.each([
  [
    `${STAKE}&game=plinko&plinkoRisk=low&plinkoRow=8&wheelRisk=high&wheelSegments=30`,
    'stake',
    'plinko',
    { risk: 'low', rows: '8' },
  ],
  [`${STAKE}&game=wheel&wheelSegments=30`, 'stake', 'wheel', { segments: '30' }],
  [`${STAKE}&game=dragonTower&dragonTowerDifficulty=hard`, 'stake', 'tower', { difficulty: 'hard' }],
  [`${STAKE}&game=slotsSamurai`, 'stake', 'blue-samurai'],
  [`${STAKE.replace('stake', 'stake1039')}&game=zoo`, 'stake', 'zoo'],
  [`${BCGAME('limbo.html')}&he=2`, 'bcgame', 'limbo', { edge: '2' }],
  [BCGAME('classicdice.html'), 'bcgame', 'dice', { version: 'old' }],
  [BCGAME('classicdice_new.html'), 'bcgame', 'dice', { version: 'new' }],
  [BCGAME('hashdice.html'), 'bcgame', 'hash-dice'],
  [BCGAME('sword.html'), 'bcgame', 'sword'],
  ['https://bcgame-project.github.io/verify/keno_single.html?s=s&c=c&n=3', 'bcgame', 'keno'],
  ['https://shuffle.com/games/originals/limbo?serverSeed=s&clientSeed=c&nonce=3', 'shuffle', 'limbo'],
])('takes the game and settings of %s', (link, site, game, settings = undefined) => {
  expect(fieldsOf(link)).toEqual({ site, game, settings, serverSeed: 's', clientSeed: 'c', nonce: '3' });
});

it.each([
  ['https://stake.com/casino/games/mines?iid=house:123&modal=bet', { site: 'stake', game: 'mines' }],
  ['https://shuffle.com/?md-id=abc&modal=bet', { site: 'shuffle' }],
  ['https://crypto.games/bet/minesweeper/123', { site: 'cryptogames', game: 'mines' }],
])('says that %s holds no seeds', (link, fields) => {
  expect(readPasted(link)).toEqual({ fields, remarks: ['link-without-seeds'] });
});

it.each([
  ['Dice', { game: 'dice' }],
  ['## Stake Originals: Dragon Tower - Bet #123', { site: 'stake', game: 'tower' }],
  ['Game\nMines\nMines\n5', { game: 'mines', settings: { mines: '5' } }],
  ['Mines\nNumber of mines: 5', { game: 'mines', settings: { mines: '5' } }],
  ['Bombs: 3\nMine positions: 1, 2, 3', { settings: { mines: '3' }, shown: '1, 2, 3' }],
  ['Mines: 1, 2, 3', { shown: '1, 2, 3' }],
  [
    'Plinko (8 rows, low risk)\nMultiplier: 2.1x\nSlot: 1',
    { game: 'plinko', settings: { rows: '8', risk: 'low' }, shown: '1' },
  ],
  ['Result: Win\nRoll: 32.64', { shown: '32.64' }],
  ['Roll: 32.64 | Result: 0.00x', { shown: '32.64' }],
  ['Outcome: Lost (32.64)', { shown: '32.64' }],
  ['Mines\nGems: 20', { game: 'mines' }],
  ['Winning number: 17 (Black)', { shown: '17' }],
  ['It rolled 32.64!', { shown: '32.64' }],
  ['Dice roll 32.64', { shown: '32.64' }],
  ['Result: -0.50 USDT', {}],
  [
    'Roll Over\n50.50\nWin Chance\n49.5%\nResult\n32.64',
    { settings: { condition: 'over', target: '50.50' }, shown: '32.64' },
  ],
  [
    'Game: Limbo\nTarget: 2.00x\nFinal result: 1.37×',
    { game: 'limbo', settings: { target: '2.00x' }, shown: '1.37×' },
  ],
  ['Game: Crash\nGame ID: 77', { game: 'crash' }],
  ['Stake\n0.5\nIn most cases the wheel is fine', {}],
  ['Dice\nLimbo\nKeno', {}],
])('reads %j before and after the seeds', (text, terms) => {
  expect([fieldsOf(`${text}\n${PLAIN}`), fieldsOf(`${PLAIN}\n${text}`)]).toEqual(
    Array(2).fill({ ...ROUND, ...terms }),
  );
});

it('reads a line of a rounds file', () => {
  expect(assess(withPasted(EMPTY_FORM, readPasted(ROUNDS.split('\n')[0])).form).status).toBe('match');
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
    const { form } = withPasted(EXAMPLE_FORM, readPasted(parts.join('')));
    fc.pre(ruleOfForm(form) !== undefined);
    expect(assess(form).checks.length).toBeGreaterThan(0);
  });
  fc.assert(answers, { seed: 6, numRuns: Number(process.env.FUZZ_RUNS ?? 300) });
}, 600_000);
