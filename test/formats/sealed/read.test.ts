import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readEvidence } from '../../../src/formats/evidence/read.ts';
import { SealedFileError } from '../../../src/formats/sealed/error.ts';
import { writeSealed } from '../../../src/formats/sealed/write.ts';
import { collect, textOf } from '../exported.ts';
import { batchesOf, HASH, playedFacts, resealed, sha256 } from '../sample-session.ts';

const RUNS = { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 300) };

const head = {
  rulesVersion: 1,
  savedAt: 0,
  session: { site: 'stake', hash: HASH },
  claimed: { verdict: 'match', counts: { match: 1, mismatch: 0, waiting: 0, unchecked: 0 }, findings: [] },
  redacted: { betIds: false, amounts: false, liveSeeds: false, lostFindings: [] },
};
const batches = [...batchesOf(playedFacts({ rounds: 1, clientSeed: 'ключ 🎲\n]},\u2028' }), 4)];
const text = await textOf(writeSealed('evidence', head, batches));
const bytes = Buffer.from(text);

const read = async (...chunks) => collect((await readEvidence(chunks.map((c) => Buffer.from(c)))).batches);
const refusal = (content) => read(content).catch((error) => error);

describe('a sealed file', () => {
  test('is one JSON document with an observation a line and the digest last', () => {
    const lines = text.trimEnd().split('\n');
    const digest = sha256(`${lines.slice(0, -1).join('\n')}\n`);
    const format = { format: 'fair-witness-evidence', version: 1 };
    expect(JSON.parse(text)).toEqual({ ...format, ...head, batches, sha256: digest });
    expect(lines.filter((line) => line.includes('"kind"'))).toHaveLength(6);
  });

  test('may hold no batch', async () => {
    const empty = await textOf(writeSealed('evidence', head, [{ ...batches[0], items: [] }]));
    expect(JSON.parse(empty).batches).toEqual([]);
    expect(await read(empty)).toEqual([]);
  });

  test('reads the same wherever its chunks break', async () => {
    const property = fc.asyncProperty(fc.array(fc.nat(bytes.length)), async (cuts) => {
      const ends = [...cuts.sort((a, b) => a - b), bytes.length];
      expect(await read(...ends.map((end, i) => bytes.subarray(ends[i - 1] ?? 0, end)))).toEqual(batches);
    });
    await fc.assert(property, { ...RUNS, numRuns: 50 });
    expect(await read(...[...bytes].map((byte) => [byte]))).toEqual(batches);
  });

  test('reads a long session as JSON.parse does, and names the line of a fault in it', async () => {
    const long = await textOf(writeSealed('evidence', head, batchesOf(playedFacts({ rounds: 1500 }))));
    expect(await read(long)).toEqual(JSON.parse(long).batches);
    const line = long.split('\n').findIndex((line) => line.includes('"seq":1400,')) + 1;
    const { message } = await refusal(resealed(long.replace('"seq":1400,', '"seq":-1,')));
    expect(message).toContain(`Line ${line}: The observation has no valid "seq"`);
  });
});

describe('is refused', () => {
  test('with any one byte changed, and cut at any byte', async () => {
    for (let at = 0; at < bytes.length; at++) {
      const changed = Buffer.from(bytes);
      changed[at] ^= 1;
      expect(await refusal(changed), `byte ${at}`).toBeInstanceOf(SealedFileError);
      expect(await refusal(bytes.subarray(0, at)), `cut at ${at}`).toBeInstanceOf(SealedFileError);
    }
  }, 60_000);

  test('after any splice', async () => {
    const splice = [fc.nat(bytes.length), fc.nat(40), fc.uint8Array({ maxLength: 20 })];
    const property = fc.asyncProperty(...splice, async (at, removed, added) => {
      const changed = Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + removed)]);
      fc.pre(!changed.equals(bytes));
      expect(await refusal(changed)).toBeInstanceOf(SealedFileError);
    });
    await fc.assert(property, RUNS);
  });

  test.each([
    ['with Windows line ends', text.replaceAll('\n', '\r\n'), 'altered'],
    ['with a byte-order mark', `\uFEFF${text}`, 'altered'],
    ['when indented', JSON.stringify(JSON.parse(text), null, 2), 'altered'],
    ['on one line', JSON.stringify(JSON.parse(text)), 'altered'],
    ['with a line added', `${text}\n`, 'altered'],
    ['twice over', text + text, 'altered'],
    ['with a figure edited', text.replace('0.00123456', '9.00123456'), 'altered'],
    ['without its end', text.slice(0, -100), 'cut'],
    ['when empty', '', 'foreign'],
    ['as other JSON', '{"version":9}\n', 'foreign'],
    ['as a backup', text.replace('evidence', 'backup'), 'foreign'],
    ['as version 2', resealed(text.replace('"version":1', '"version":2')), 'newer'],
    ['as version 2 in another layout', JSON.stringify({ ...JSON.parse(text), version: 2 }, null, 1), 'newer'],
  ])('%s', async (_, content, problem) => {
    expect((await refusal(content)).problem).toBe(problem);
  });

  test('naming the line and the field of an invalid observation, although the digest fits', async () => {
    const { message } = await refusal(resealed(text.replace('"amount":"0.00123456"', '"amount":"-1"')));
    const line = text.split('\n').findIndex((each) => each.includes('"amount"')) + 1;
    expect(message).toMatch(`Line ${line}: The observation has no valid "amount"`);
  });

  test('when a line never ends, without reading on', async () => {
    let served = 0;
    function* endless() {
      yield bytes.subarray(0, text.indexOf('"rulesVersion"'));
      for (; ; served++) yield Buffer.alloc(100_000, 'x');
    }
    await expect(readEvidence(endless())).rejects.toThrow(/Line 2: The line is longer/);
    expect(served).toBeLessThan(50);
  });
});
