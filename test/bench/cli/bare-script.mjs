// The least that checks a file of Stake dice rounds: parse, call createHmac, compare. It validates nothing.
import { createHmac } from 'node:crypto';
import { readFileSync } from 'node:fs';

let match = 0;
for (const line of readFileSync(process.argv[2], 'utf8').split('\n')) {
  if (line === '') continue;
  const { serverSeed, clientSeed, nonce, outcome } = JSON.parse(line);
  const digest = createHmac('sha256', serverSeed).update(`${clientSeed}:${nonce}:0`).digest();
  if (Math.floor((digest.readUInt32BE(0) / 2 ** 32) * 10001) / 100 === outcome.roll) match++;
}
console.log(JSON.stringify({ counts: { match } }));
