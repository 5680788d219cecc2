import { checkRound } from '../../src/core/check-round.ts';
import { readInput } from '../../src/formats/read-input.ts';
import { rulesFor } from '../../src/sites/rules.ts';

export async function* inChunks(content: string | Uint8Array, size = 65_536) {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

/** Everything that `readInput` gives for a file of rounds, with each round's verdict. */
export async function read(content: string | Uint8Array, { supplied = {}, size = 65_536 } = {}) {
  const notices = [];
  const input = await readInput(inChunks(content, size), {
    supplied,
    onNotice: (notice) => notices.push(notice),
  });
  const rounds = [];
  if ('rounds' in input) for await (const some of input.rounds) rounds.push(...some);
  const verdicts = rounds.map((round) => checkRound(rulesFor(round.site), round).verdict);
  return { format: input.format, rounds, verdicts, notices };
}

export const withoutLines = (rounds) => rounds.map(({ line: _, ...round }) => round);

const utf16 = (text: string) => Buffer.from(text, 'utf16le');

/** The ways in which any text file gets saved. */
export const SAVED_AS: Record<string, (text: string) => string | Uint8Array> = {
  'a byte-order mark': (text) => `\uFEFF${text}`,
  'three byte-order marks': (text) => `\uFEFF\uFEFF\uFEFF${text}`,
  'UTF-16 with a mark': (text) => utf16(`\uFEFF${text}`),
  'UTF-16 without a mark': utf16,
  'big-endian UTF-16 with a mark': (text) => utf16(`\uFEFF${text}`).swap16(),
  'big-endian UTF-16 without a mark': (text) => utf16(text).swap16(),
  'Windows line breaks': (text) => text.replaceAll('\n', '\r\n'),
  'old Mac line breaks': (text) => text.replaceAll('\n', '\r'),
  'empty lines': (text) => `\n \n${text.replaceAll('\n', '\n\n')}\n`,
  'no last line break': (text) => text.trimEnd(),
  'an upper-case hash': (text) => text.replaceAll(EXAMPLE.hash, EXAMPLE.hash.toUpperCase()),
};

/** The worked example of a published guide to mines myths: three mines at 19, 13, 18. */
export const EXAMPLE = {
  seed: 'grid-desk-example-seed-7d41c0',
  hash: 'f07f03b130201cdf401db74edeceeabf7f5f7b6a8fc00d9fc7ec4f97fce0a59a',
  client: 'grid-reader-01',
};

export const CSV = `Site,Game,Server Seed,Server Seed Hash,Client Seed,Nonce,Mines,Picks,Amount,Payout,Result
stake,mines,${EXAMPLE.seed},${EXAMPLE.hash},${EXAMPLE.client},3,3,0 1,1,1.28571428,19 13 18
stake,dice,server seed,,client seed,1,,,,,74.67
stake,dice,server seed,,client seed,2,,,,,53.87
stake,dice,,${EXAMPLE.hash},clïent 种子,1234,,,,,12.5
`;

export const ROUNDS = `{"site":"stake","game":"mines","serverSeed":"${EXAMPLE.seed}","serverSeedHash":"${EXAMPLE.hash}","clientSeed":"${EXAMPLE.client}","nonce":3,"params":{"mines":3},"outcome":{"mines":[19,13,18]}}
{"site":"stake","game":"dice","serverSeed":"server seed","clientSeed":"client seed","nonce":2,"outcome":{"roll":53.87}}
`;

export const ARCHIVED_MINES = {
  id: 'bet-1',
  ip: '203.0.113.7/32',
  iid: 'house:1',
  type: 'casino',
  nonce: 3,
  active: false,
  amount: 0.1,
  payout: 0.12857142857142856,
  userId: 'the-user-id',
  currency: 'usdc',
  gameName: 'mines',
  createdAt: 1769601600000,
  clientSeed: EXAMPLE.client,
  stateMines: {
    _mines: [19, 13, 18],
    minesCount: 3,
    rounds: [
      { field: 0, payoutMultiplier: 1.125 },
      { field: 1, payoutMultiplier: 1.2857142857142856 },
    ],
  },
  serverSeedHash: EXAMPLE.hash,
  payoutMultiplier: 1.2857143,
};

export const enveloped = (data) => ({
  id: 'envelope',
  user_id: 'the-user-id',
  created_at: '2026-01-28T12:00:00.000Z',
  data,
});

export const ARCHIVE = `${JSON.stringify([enveloped(ARCHIVED_MINES)], null, 1)}\n`;
