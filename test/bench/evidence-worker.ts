// One step of evidence.bench.mjs. A file with a batch a line stands in for the store.
import { deepStrictEqual } from 'node:assert';
import { createReadStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { auditEvidence } from '../../src/formats/evidence/audit-evidence.ts';
import { writeEvidence } from '../../src/formats/evidence/write.ts';
import { disclose } from '../../src/formats/redaction/disclose.ts';
import { review } from '../../src/formats/redaction/review.ts';
import { batchesOf, HASH, playedFacts } from '../formats/sample-session.ts';

const [job, directory, count] = process.argv.slice(2);
const rounds = Number(count);
const store = join(directory, 'store.jsonl');
const evidence = join(directory, 'evidence.json');

function* playedLines() {
  const facts = playedFacts({ rounds, altered: (nonce) => nonce === 57 });
  for (const batch of batchesOf(facts)) yield `${JSON.stringify(batch)}\n`;
}

async function* read() {
  let rest = '';
  for await (const text of createReadStream(store, 'utf8')) {
    const lines = text.split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop();
    for (const line of lines) yield JSON.parse(line);
  }
}

const JOBS = {
  play: () => writeFile(store, playedLines()),
  async export() {
    const full = await review({ key: HASH, site: 'stake', hash: HASH, length: rounds + 5, read });
    await writeFile(
      evidence,
      writeEvidence(await disclose(full, { betIds: false, amounts: false }, 'salt'), 0),
    );
  },
  async recheck() {
    const { result } = await auditEvidence(createReadStream(evidence));
    deepStrictEqual(result.report.counts, { match: rounds - 1, mismatch: 1, waiting: 0, unchecked: 0 });
  },
};

await JOBS[job]();
const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
console.log(JSON.stringify({ seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 }));
