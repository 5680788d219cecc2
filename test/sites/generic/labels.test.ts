// @vitest-environment happy-dom
import { describe, expect, test } from 'vitest';
import { readLabels } from '../../../src/sites/toolkit/labels/read-labels.ts';

const [HASH, NEXT, OLD, SEED] = ['a1', 'b2', 'c3', 'd4'].map((pair) => pair.repeat(32));

function read(html) {
  document.body.innerHTML = html;
  const { pair, reveals, candidates } = readLabels(document.body);
  return {
    pair: Object.fromEntries(
      Object.entries(pair).flatMap(([name, field]) => (field ? [[name, field.value]] : [])),
    ),
    reveals: reveals.map(({ serverSeed, hash }) => [serverSeed.value, hash.value]),
    candidates,
  };
}

const LAYOUTS = {
  'wrapped inputs': (label, value) =>
    `<label><span>${label}</span><div><input readonly value="${value}"><button>Copy</button></div></label>`,
  'flat inputs': (label, value) => `<span>${label}</span><input readonly value="${value}">`,
  'floating labels': (label, value) => `<div><input readonly value="${value}"><label>${label}</label></div>`,
  'named inputs': (label, value) => `<input readonly aria-label="${label}" value="${value}">`,
  code: (label, value) => `<p>${label}: <code>${value}</code></p>`,
  divs: (label, value) => `<div><div><span>${label}</span><span>?</span></div><div>${value}</div></div>`,
  'one text': (label, value) => `<div>${label}: ${value}</div>`,
  terms: (label, value) => `<dt>${label}</dt><dd>${value}</dd>`,
  rows: (label, value) => `<table><tr><th>${label}</th><td>${value}</td></tr></table>`,
};
const row = LAYOUTS['wrapped inputs'];

/** Client seed, hash, counter, next client seed, next hash, and the title of the previous pair. */
const LANGUAGES = {
  English: [
    'Active Client Seed',
    'Active Server Seed (Hashed)',
    'Total bets made with pair',
    'New Client Seed',
    'Next Server Seed',
    'Previous seed pair',
  ],
  plain: [
    'Client seed',
    'Server seed hash',
    'Nonce',
    'Next client seed',
    'Next server seed (SHA-256)',
    'Revealed seeds',
  ],
  Russian: [
    'Действующий клиентский сид',
    'Действующий серверный сид (хешированный)',
    'Количество ставок, сделанных с этой парой сидов',
    'Новый клиентский сид',
    'Хэш следующего серверного сида',
    'Предыдущая пара',
  ],
  Spanish: [
    'Semilla de cliente activa',
    'Semilla del servidor activa (hash)',
    'Total de apuestas realizadas con el par',
    'Nueva semilla de cliente',
    'Próxima semilla del servidor (hash)',
    'Par anterior',
  ],
  Portuguese: [
    'Semente do cliente ativa',
    'Hash da semente do servidor',
    'Total de apostas feitas com o par',
    'Nova semente do cliente',
    'Próxima semente do servidor (hash)',
    'Sementes anteriores',
  ],
  German: [
    'Aktiver Client-Seed',
    'Aktiver Server-Seed (gehasht)',
    'Anzahl der Wetten mit diesem Paar',
    'Neuer Client-Seed',
    'Nächster Server-Seed (Hash)',
    'Vorheriges Seed-Paar',
  ],
  Turkish: [
    'Aktif İstemci Tohumu',
    'Aktif Sunucu Tohumu (Hashlenmiş)',
    'Bu çiftle yapılan toplam bahis',
    'Yeni İstemci Tohumu',
    'Sonraki Sunucu Tohumu (Hash)',
    'Önceki tohum çifti',
  ],
  Japanese: [
    '現在のクライアントシード',
    '現在のサーバーシード（ハッシュ化）',
    'このペアでのベット総数',
    '新しいクライアントシード',
    '次のサーバーシード（ハッシュ）',
    '前回のシードペア',
  ],
  Chinese: [
    '当前客户端种子',
    '当前服务器种子（哈希）',
    '此种子对的投注总数',
    '新客户端种子',
    '下一个服务器种子（哈希）',
    '上一个种子对',
  ],
};

describe.each(Object.entries(LANGUAGES))(
  '%s labels',
  (_, [client, hash, counter, nextClient, nextHash, previous]) => {
    test.each(Object.entries(LAYOUTS))('as %s, after a previous pair with the same labels', (_, field) => {
      const old = `<section><h3>${previous}</h3>${field(client, 'older')}${field(hash, OLD)}${field(counter, 9)}</section>`;
      const active = [
        field(client, 'lucky7'),
        field(hash, HASH),
        field(counter, '1,234'),
        field(nextClient, 'other'),
        field(nextHash, NEXT),
      ];
      expect(
        read(`<div role="dialog">${old}<section><h3>Fairness</h3>${active.join('')}</section></div>`).pair,
      ).toEqual({ hash: HASH, nextHash: NEXT, clientSeed: 'lucky7', counter: '1234' });
    });
  },
);

test.each([
  [
    'prose in place of the hash',
    row('Server seed (hashed)', 'Shown after your first bet') + row('Client seed', 'a'),
  ],
  ['a shortened hash', row('Server seed (hashed)', `${HASH.slice(0, 12)}…`)],
  ['a sentence', `<p>We show you the server seed hash before you play.</p><code>${HASH}</code>`],
  ["a payment's hash", row('Transaction hash', HASH) + row('Hash', HASH)],
  ['a hidden dialog', `<div hidden>${row('Active Server Seed (Hashed)', HASH)}</div>`],
  [
    'a calculator',
    `<h2>Verify</h2><label>Server seed hash <input value="${HASH}"></label><label>Client seed <input value="a"></label>`,
  ],
  [
    "another player's bet",
    `<div role="dialog"><h2>Bet #123 by someone</h2>${row('Active Server Seed (Hashed)', HASH)}${row('Client seed', 'a')}</div>`,
  ],
  [
    'a bet whose seed is not out',
    `<div role="dialog">${row('Server Seed', 'Not revealed yet')}${row('Server Seed (Hashed)', HASH)}${row('Nonce', 3)}</div>`,
  ],
  [
    'a history table',
    `<table><tr><th>Client seed</th><th>Server seed hash</th></tr><tr><td>${HASH}</td><td>${OLD}</td></tr></table>`,
  ],
  [
    'two hashes that disagree',
    `<div>${row('Server seed hash', HASH)}</div><div>${row('Server seed hash', OLD)}</div>`,
  ],
])('no pair is read from %s', (_, html) => {
  expect(read(html).pair).toEqual({});
});

test("a bet's details reveal their seed", () => {
  const details =
    row('Server Seed', SEED) + row('Server Seed (Hashed)', OLD) + row('Client Seed', 'a') + row('Nonce', 3);
  for (const html of [
    `<div role="dialog">${details}</div>`,
    `<h2>Bet details</h2>${details}`,
    `<h2>Previous</h2>${details}`,
  ]) {
    expect(read(html)).toMatchObject({ pair: {}, reveals: [[SEED, OLD]] });
  }
});

test.each(['Server seed', 'Revealed server seed', 'Previous server seed'])(
  '"%s" beside the new hash is only a candidate',
  (label) => {
    expect(
      read(`<div>${row('Server seed hash', HASH)}${row(label, SEED)}<button>Rotate</button></div>`),
    ).toEqual({ pair: { hash: HASH }, reveals: [], candidates: [SEED] });
  },
);

test.each([
  ['a title that says "verify"', `<h2>Verify your games</h2>${row('Server seed hash', HASH)}`],
  [
    'the title of the part before',
    `<h2>Bet</h2><input><section><h2>Fairness</h2>${row('Server seed hash', HASH)}</section>`,
  ],
  ['the title of a list', `<h2>Last bets</h2><ul></ul>${row('Server seed hash', HASH)}`],
  ['a hint', `<p>Rotate to see the previous seed</p>${row('Server seed hash', HASH)}`],
  [
    'a value that reads like a title',
    `<dt>Next client seed</dt><dd>my-old-seed</dd><dt>Server seed hash</dt><dd>${HASH}</dd>`,
  ],
  [
    'a calculator beside it',
    `<div>${row('Server seed hash', HASH)}</div><div><h3>Verify</h3><label>Server seed <input value="${SEED}"></label><label>Nonce <input value="5"></label>${row('Server seed hash', OLD)}</div>`,
  ],
])('the hash is read in spite of %s', (_, html) => {
  expect(read(html).pair).toEqual({ hash: HASH });
});

test('labels and values may be split over elements', () => {
  const html = `<div><span>Server Seed <small>(hashed)</small></span><div><b>${HASH.slice(0, 32)}</b><b>${HASH.slice(32).toUpperCase()}</b></div></div>`;
  expect(read(html).pair).toEqual({ hash: HASH });
});

test('a client seed is exact, and one that is still loading is not read', () => {
  expect(read(row('Server seed hash', HASH) + row('Client seed', ' two words ')).pair.clientSeed).toBe(
    ' two words ',
  );
  expect(read(row('Server seed hash', HASH) + row('Client seed', 'Loading...')).pair).toEqual({ hash: HASH });
});

test.each(['type="password"', 'type="text" autocomplete="current-password"', 'type="hidden"'])(
  'an input with %s is never read',
  (attributes) => {
    const secret = 'correct-horse-battery-9';
    const found = read(
      `<div role="dialog">${row('Server seed hash', HASH)}<label>Client seed <input readonly ${attributes} value="${secret}"></label></div>`,
    );
    expect(found).toEqual({ pair: { hash: HASH }, reveals: [], candidates: [] });
  },
);

test('each value says which element it came from', () => {
  document.body.innerHTML = `<p>Server seed hash: <code>${HASH}</code></p>`;
  expect(readLabels(document.body).pair.hash.element).toBe(document.querySelector('code'));
});

test("an old bet's offer to rotate does not make its seeds the pair in use", () => {
  const fields =
    row('Server Seed', '') + row('Server Seed (Hashed)', OLD) + row('Client Seed', 'a') + row('Nonce', 3);
  const dialog = (caption) => `<div role="dialog"><h2>Dice</h2>${fields}<button>${caption}</button></div>`;
  expect(read(dialog('Rotate your seed pair in order to verify this bet')).pair).toEqual({});
  expect(read(dialog('Смените пару сидов, чтобы проверить ставку')).pair).toEqual({});
  expect(read(dialog('Rotate')).pair.hash).toBe(OLD);
});

describe.each(
  Object.entries({
    ...LAYOUTS,
    'flat spans': (label, value) => `<span>${label}</span><span>${value}</span>`,
    'rows of spans': (label, value) => `<div><span>${label}</span> <span>${value}</span></div>`,
  }),
)('as %s', (_, field) => {
  const panel = (seed) => field('Client seed', seed) + field('Server seed hash', HASH) + field('Nonce', 3);

  test.each([
    'myClientSeed',
    'player-seed-1',
    'client-seed',
    'client seed',
    'new-client-seed',
    'server-seed',
    'nonce',
    'lucky 7',
    'new',
    'old',
  ])('the client seed "%s" is read', (clientSeed) => {
    expect(read(`<div>${panel(clientSeed)}</div>`).pair).toEqual({ hash: HASH, clientSeed, counter: '3' });
  });

  test('the label after an empty client seed is not the seed', () => {
    const html = field('Client seed', '') + field('Next client seed', '') + field('Server seed hash', HASH);
    expect(read(`<div>${html}</div>`).pair).toEqual({ hash: HASH });
  });
});

test.each([
  ['<span>Not set</span>', undefined],
  ['<span>up to 32 characters</span>', undefined],
  ['<span>any text</span><span>abc</span>', undefined],
  ['<span>active</span><span>abc</span>', 'abc'],
  ['<button>Change</button>', undefined],
  ['<button><code>abc</code> Copy</button>', 'abc'],
])('%s after its label gives the client seed %s', (html, seed) => {
  const { pair } = read(`${row('Server seed hash', HASH)}<div><span>Client seed</span>${html}</div>`);
  expect([pair.hash, pair.clientSeed]).toEqual([HASH, seed]);
});

test.each([
  (value) => `<button>${value}</button>`,
  (value) => `<button><span>${value}</span><svg></svg><span>Copy</span></button>`,
  (value) => `<button><b>${value.slice(0, 32)}</b><b>${value.slice(32)}</b></button>`,
])('a value in a click-to-copy button is read (%#)', (button) => {
  const field = (label, value) => `<div><span>${label}</span>${button(value)}</div>`;
  expect(read(field('Server seed hash', HASH)).pair).toEqual({ hash: HASH });
  const details = field('Server seed', SEED) + field('Server seed hash', OLD);
  expect(read(`<h2>Bet details</h2>${details}`).reveals).toEqual([[SEED, OLD]]);
});
