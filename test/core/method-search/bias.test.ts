import { createHash, createHmac } from 'node:crypto';
import { expect, it } from 'vitest';
import { House } from '../../sites/generic/house.ts';
import { Player } from '../../sites/generic/player.ts';
import { ORACLE } from '../../sites/oracle.ts';
import { playSession } from './play.ts';

const hex = (hash, text) => createHash(hash).update(text).digest('hex');
const digestOf = ({ server, client, nonce }) => hex('sha256', `${server}:${client}:${nonce}`);

const keno = (draw) => (seeds) => [['/api/keno/bet', { picks: [1, 2, 3] }, { drawnNumbers: draw(seeds) }]];

function sortedOnce(seeds) {
  const key = hex('sha512', digestOf(seeds));
  const keyed = Array.from({ length: 40 }, (_, i) => [(key + key).slice(i, i + 128), i + 1]);
  return keyed
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .slice(0, 10)
    .map(([, number]) => number);
}

const rollOf = (digits) => (seeds) => [
  [
    '/api/dice/bet',
    { target: 50 },
    { roll: (Number.parseInt(digestOf(seeds).slice(0, digits), 16) % 10_000) / 100 },
  ],
];

/** One float through the chances of a ball that falls through eight rows. */
function slotByTable({ server, client, nonce }) {
  const place = createHmac('sha256', server).update(`${client}:${nonce}:0`).digest()[0];
  const slot = [1, 9, 37, 93, 163, 219, 247, 255, 256].findIndex((end) => place < end);
  return [['/api/plinko/bet', { rows: 8, risk: 'low' }, { slot }]];
}

it.each([
  ['one float through fair chances', 'plinko', slotByTable, undefined],
  ['four hex characters modulo 10,000', 'dice', rollOf(4), { favoured: 5536, likelier: 7, others: 6 }],
  ['eight of them', 'dice', rollOf(8), undefined],
  ['one sort by rotated keys', 'keno', keno(sortedOnce), { kind: 'neighbours', even: 5 }],
  [
    "BC.Game's two sorts",
    'keno',
    keno(({ server, client, nonce }) => ORACLE.bcgame.keno({ s: server, c: client, n: nonce }).drawn),
    undefined,
  ],
])(
  'a site that deals by %s matches, with the bias that this has',
  { timeout: 60_000 },
  async (name, game, play, bias) => {
    const player = new Player();
    playSession(player.tab(), new House('player'), { name, game, play }, 20);
    player.trust(await player.findMethod());
    const played = [...player.witness.reports().values()].find(({ rounds }) => rounds > 0);
    expect(played.counts.match).toBe(20);
    const note = played.findings.find(({ code }) => code === 'biased-scheme');
    expect(note?.data).toEqual(bias && expect.objectContaining(bias));
  },
);
