import { createHmac } from 'node:crypto';
import { House, page, serve } from './house.ts';

export const LABELS = {
  en: ['Server seed hash', 'Client seed', 'Nonce', 'Server seed', 'Previous seed pair', 'Verify a bet'],
  ru: [
    'Хеш серверного сида',
    'Клиентский сид',
    'Нонс',
    'Серверный сид',
    'Предыдущая пара',
    'Проверка ставки',
  ],
  es: [
    'Hash de la semilla del servidor',
    'Semilla del cliente',
    'Nonce',
    'Semilla del servidor',
    'Par anterior',
    'Verificar una apuesta',
  ],
  pt: [
    'Hash da semente do servidor',
    'Semente do cliente',
    'Nonce',
    'Semente do servidor',
    'Par anterior',
    'Verificar uma aposta',
  ],
  de: [
    'Server-Seed (gehasht)',
    'Client-Seed',
    'Nonce',
    'Server-Seed',
    'Vorheriges Seed-Paar',
    'Wette überprüfen',
  ],
  tr: [
    'Sunucu tohumu (hash)',
    'İstemci tohumu',
    'Nonce',
    'Sunucu tohumu',
    'Önceki tohum çifti',
    'Bahsi doğrula',
  ],
  ja: [
    'サーバーシード（ハッシュ）',
    'クライアントシード',
    'ノンス',
    'サーバーシード',
    '前回のシードペア',
    'ベットを検証',
  ],
  zh: ['服务器种子哈希', '客户端种子', '随机数', '服务器种子', '上一组种子', '验证投注'],
} as const;

export function formDiceMarkup(language: keyof typeof LABELS): string {
  const [hash, client, nonce, seed, previous, verify] = LABELS[language];
  const input = (label: string, id: string, more = '') =>
    `<label>${label} <input id="${id}" ${more}></label>`;
  return `
<form id="sign-in"><input id="name" placeholder="Name"><input id="password" type="password"><button id="enter">Sign in</button></form>
<p><button id="deposit">Deposit</button> <button id="bet">Roll</button> <output id="shown"></output></p>
<section>${input(hash, 'a1', 'readonly')}${input(client, 'a2')}${input(nonce, 'a3', 'readonly')}
<button id="save">Save</button> <button id="rotate">Rotate</button></section>
<section><h2>${previous}</h2>${input(seed, 'b0', 'readonly')}${input(hash, 'b1', 'readonly')}${input(client, 'b2', 'readonly')}${input(nonce, 'b3', 'readonly')}</section>
<section><h2>${verify}</h2>${input(seed, 'c0')}${input(hash, 'c1')}${input(client, 'c2')}${input(nonce, 'c3')}</section>`;
}

const SCRIPT = `
const show = (seeds) => { $('a1').value = seeds.serverSeedHash; $('a2').value = seeds.clientSeed; $('a3').value = seeds.nonce; };
fetch('/api/fairness').then((reply) => reply.json()).then(show).then(done);
$('sign-in').onsubmit = async (event) => {
  event.preventDefault();
  await post('/api/session', { name: $('name').value, password: $('password').value });
  done();
};
$('deposit').onclick = () => post('/api/wallet/deposit', { amount: 50, card: 4111111111111111 }).then(done);
$('bet').onclick = async () => {
  $('shown').value = (await post('/api/roll', { betAmount: 1, target: 49.5, condition: 'under' })).roll;
  done();
};
$('save').onclick = () => post('/api/client-seed', { clientSeed: $('a2').value }).then(done);
$('rotate').onclick = async () => {
  const reply = await post('/api/rotate');
  show(reply);
  $('b0').value = reply.previous.serverSeed; $('b1').value = reply.previous.serverSeedHash;
  $('b2').value = reply.previous.clientSeed; $('b3').value = reply.previous.nonce;
  done();
};`;

/**
 * Dice over fetch. A script fills its inputs, its labels repeat for the previous pair and a calculator, its
 * counter goes stale, a reply carries the next bet's nonce, and the client seed changes without a rotation.
 */
export function startFormDice({ language = 'en' as keyof typeof LABELS, secretMethod = false } = {}) {
  const house = new House();
  const seeds = () => ({ serverSeedHash: house.hash, clientSeed: house.clientSeed, nonce: house.bets });
  return serve(house, {
    '/': () => page(language, 'Form Dice', formDiceMarkup(language), SCRIPT),
    '/api/fairness': seeds,
    '/api/session': ({ name, password }) => ({ id: 73519, name, echo: password, pin: 918273, result: 1 }),
    '/api/wallet/deposit': ({ card }) => ({ id: 8, card, result: 50, balance: 987654.25 }),
    '/api/client-seed': ({ clientSeed = '' }) => {
      house.clientSeed = clientSeed;
      return { ok: true };
    },
    '/api/roll': () => {
      const message = `${secretMethod ? 'house-secret/' : ''}${house.clientSeed}:${house.bets++}`;
      const digest = createHmac('sha256', house.serverSeed).update(message).digest('hex');
      const drawn = Number.parseInt(digest.slice(0, 8), 16) + (house.cheats('alter-result') ? 5000 : 0);
      const roll = (drawn % 10000) / 100;
      return { roll, win: roll < 49.5, hash: digest, nonce: house.bets, balance: 987654.25 };
    },
    '/api/rotate': () => {
      const { serverSeed, hash, clientSeed, bets } = house.rotate();
      return { ...seeds(), previous: { serverSeed, serverSeedHash: hash, clientSeed, nonce: bets } };
    },
  });
}
