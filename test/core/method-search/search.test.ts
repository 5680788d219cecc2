import { createHash, createHmac } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { Audit } from '../../../src/core/audit/audit.ts';
import { choiceOf } from '../../../src/core/method-search/choice.ts';
import { samplesOf } from '../../../src/core/method-search/samples.ts';
import { finish, fitRules, searchGame } from '../../../src/core/method-search/search.ts';
import type { Batch } from '../../../src/core/observation.ts';
import type { MethodChoice } from '../../../src/core/schemes/method-choice.ts';
import { rulesFor, SITE_RULES } from '../../../src/sites/rules.ts';

const hex = (hash: string, text: string) => createHash(hash).update(text).digest('hex');
const hmac = (hash: string, key: string, text: string) => createHmac(hash, key).update(text).digest('hex');
const head = (digest: string, digits = 8) => Number.parseInt(digest.slice(0, digits), 16);
const SEED = hex('sha256', 'server');
const HASH = hex('sha256', SEED);

function played(count: number, round: (index: number) => object, method?: MethodChoice): Batch {
  const facts = [
    { kind: 'pair', hash: HASH, clientSeed: 'otter', counter: 0 },
    ...Array.from({ length: count }, (_, index) => ({
      kind: 'round',
      id: `${index}`,
      game: 'unknown',
      params: {},
      ...round(index),
    })),
    { kind: 'reveal', serverSeed: SEED },
    ...(method ? [{ kind: 'scheme', method }] : []),
  ];
  const items = facts.map((fact, seq) => ({ ...fact, seq, at: 1000 * seq, source: 'traffic' }));
  return {
    recorder: 'tab',
    origin: 'https://casino.test',
    site: 'casino.test',
    adapterVersion: 1,
    items,
  } as Batch;
}

const samples = (batch: Batch) => samplesOf({ hash: HASH, serverSeed: SEED }, [batch]);

async function search(batch: Batch) {
  const rounds = await samples(batch);
  const { method, ...rest } = finish(searchGame(rounds[0].round.game, rounds, Object.values(SITE_RULES)));
  return { found: method ? [method] : [], ...rest };
}

function audit(batch: Batch) {
  const session = new Audit({ hash: HASH }, (method) => rulesFor('casino.test', method));
  session.add(batch);
  return session.finish().report;
}

const commonRoll = (nonce: number) => (head(hmac('sha256', SEED, `otter:${nonce}`)) % 10000) / 100;
const dice = (roll: number, nonce?: number) => ({ game: 'dice', outcome: { roll }, nonce });

const floatAt = (message: string) => head(hmac('sha256', SEED, message)) / 2 ** 32;
const board = () => Array.from({ length: 25 }, (_, tile) => tile);
const mines = (tiles: number[], nonce: number) => ({
  game: 'mines',
  params: { mines: 3 },
  outcome: { mines: tiles.slice(0, 3) },
  nonce,
});

function shuffledByNonces(nonce: number) {
  const tiles = board();
  for (let last = 24; last > 0; last--) {
    const partner = Math.floor(floatAt(`otter:${nonce + last}`) * (last + 1));
    [tiles[last], tiles[partner]] = [tiles[partner], tiles[last]];
  }
  return tiles;
}

function shuffledMines(nonce: number) {
  const tiles = Array.from({ length: 25 }, (_, tile) => tile + 1);
  for (let last = 24, cursor = 0; last > 0; last--, cursor++) {
    const partner = head(hmac('sha256', SEED, `otter:${nonce}:${cursor}`)) % (last + 1);
    [tiles[last], tiles[partner]] = [tiles[partner], tiles[last]];
  }
  return tiles.slice(0, 4);
}

describe('the search, and the audit under what it finds', () => {
  it.each<[string, (index: number) => object]>([
    ['an HMAC modulo 10,000', (index) => dice(commonRoll(index), index)],
    ['replies that carry the next nonce', (index) => dice(commonRoll(index), index + 1)],
    ['no nonce, counted from 1', (index) => dice(commonRoll(index + 1))],
    [
      'a result among other numbers',
      (index) => ({ values: { a: 1.98, b: index, 'c.d': commonRoll(index) } }),
    ],
    ['a plain hash and a die', (index) => dice((head(hex('sha256', `${SEED}otter${index}`)) % 6) + 1, index)],
    [
      'a whole digest modulo 100',
      (index) => dice(Number(BigInt(`0x${hex('sha256', `${SEED}:otter:${index}`)}`) % 100n), index),
    ],
    [
      'a 52-bit float',
      (index) =>
        dice(Math.floor((head(hmac('sha512', SEED, `otter-${index}`), 13) / 2 ** 52) * 10001) / 100, index),
    ],
    [
      'a shuffle of tiles from 1 in an unnamed field',
      (index) => ({ values: { picked: [1, 2], b: shuffledMines(index) } }),
    ],
    ['an unrounded roll', (index) => dice(floatAt(`otter:${index}`) * 100, index)],
    [
      'a roll with six decimals',
      (index) => dice(Number((floatAt(`otter:${index}`) * 100).toFixed(6)), index),
    ],
    [
      'a limbo result rounded to the nearest',
      (nonce) => {
        const result = Math.max(1, Number((0.97 / (1 - floatAt(`otter:${nonce}`))).toFixed(2)));
        return { game: 'limbo', outcome: { result }, nonce };
      },
    ],
    [
      'mines sorted by their floats',
      (nonce) =>
        mines(
          board().sort((a, b) => floatAt(`otter:${nonce}:${a}`) - floatAt(`otter:${nonce}:${b}`)),
          nonce,
        ),
    ],
    ['a shuffle that adds each position to the nonce', (nonce) => mines(shuffledByNonces(nonce), nonce)],
    [
      'a client seed that changes and restarts the nonce',
      (index) => {
        const [clientSeed, nonce] = index < 10 ? ['otter', index] : ['heron', index - 10];
        return {
          ...dice((head(hmac('sha256', SEED, `${clientSeed}:${nonce}`)) % 10000) / 100, nonce),
          clientSeed,
        };
      },
    ],
  ])('%s', { timeout: 120_000 }, async (_, round) => {
    const { found } = await search(played(20, round));
    expect(found).toMatchObject([{ fitting: 20, tried: 20 }]);
    // Rounds that the search never saw.
    expect(audit(played(60, round, choiceOf(found)))).toMatchObject({
      verdict: 'match',
      counts: { match: 60 },
    });
  });

  it('finds the method past an altered first round, which then accuses only if it is published', async () => {
    const round = (index: number) => dice(index === 0 ? 0.01 : commonRoll(index), index);
    const { found } = await search(played(20, round));
    expect(found).toMatchObject([{ fitting: 19 }]);
    const codes = (published: boolean) =>
      audit(played(20, round, { ...choiceOf(found), published })).findings.map(({ code }) => code);
    expect(codes(false)).toContain('method-disagrees');
    expect(codes(false)).not.toContain('outcome-mismatch');
    expect(codes(true)).toContain('outcome-mismatch');
  });
});

it('judges the result that a reply names, although another field holds the true one', async () => {
  const round = (index: number) => ({
    ...dice(index === 7 ? 0.01 : commonRoll(index), index),
    values: { raw: commonRoll(index) },
  });
  const { found } = await search(played(20, round));
  expect(audit(played(20, round, choiceOf(found))).counts).toMatchObject({ match: 19 });
});

describe('nothing is offered', { timeout: 120_000 }, () => {
  it('for rolls that come from elsewhere, or a number that never changes', async () => {
    const round = (index: number) => ({
      ...dice((head(hex('sha256', `elsewhere${index}`)) % 6) + 1, index),
      values: { level: 3 },
    });
    expect(await search(played(30, round))).toMatchObject({ status: 'none', rounds: 30 });
  });

  it('for a site that rounds in another way, although half its rounds fit', async () => {
    const roll = (nonce: number) =>
      Math.round((head(hmac('sha256', SEED, `otter:${nonce}`)) / 2 ** 32) * 100);
    expect(await search(played(40, (index) => dice(roll(index), index)))).toMatchObject({ found: [] });
  });

  it('when luck could explain the fit', async () => {
    const result = await search(played(1, (index) => dice(commonRoll(index), index)));
    expect(result).toMatchObject({ recordedAs: 'dice', rounds: 1, status: 'too-few' });
  });
});

it('rounds stay with their pair until there is a method to try them by', () => {
  const batch = played(5, (index) => dice(commonRoll(index)));
  batch.items.push({ kind: 'pair', hash: hex('sha256', 'next'), seq: 99, at: 99_000, source: 'markup' });
  expect(audit(batch)).toMatchObject({ verdict: 'incomplete', rounds: 5 });
});

it('a scheme chosen by hand judges no field that merely holds a number', async () => {
  const rules = SITE_RULES['float-stream'];
  expect(fitRules(rules, await samples(played(20, (index) => ({ values: { level: index } }))))).toEqual([]);
  expect(fitRules(rules, await samples(played(20, (index) => dice(commonRoll(index), index))))).toMatchObject(
    [{ fitting: 0, tried: 20 }],
  );
});
