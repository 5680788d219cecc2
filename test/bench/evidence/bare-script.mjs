// The least that rechecks an evidence file of Stake dice: digest, parse, call createHmac, compare. It validates nothing.
import { createHash, createHmac } from 'node:crypto';
import { openSync, readSync } from 'node:fs';

const file = openSync(process.argv[2], 'r');
const chunk = Buffer.alloc(64 * 1024);
const digest = createHash('sha256');
const rolls = [];
let [rest, clientSeed, serverSeed] = [''];
for (let length = readSync(file, chunk); length > 0; length = readSync(file, chunk)) {
  digest.update(chunk.subarray(0, length));
  const lines = (rest + chunk.toString('utf8', 0, length)).split('\n');
  rest = lines.pop();
  for (const line of lines) {
    if (!line.startsWith('{') || line.startsWith('{"format"') || line.endsWith('[')) continue;
    const item = JSON.parse(line.endsWith(',') ? line.slice(0, -1) : line);
    if (item.kind === 'round') rolls.push(item.outcome.roll);
    clientSeed ??= item.clientSeed;
    serverSeed ??= item.serverSeed;
  }
}
digest.digest();

let match = 0;
rolls.forEach((roll, index) => {
  const mac = createHmac('sha256', serverSeed)
    .update(`${clientSeed}:${index + 1}:0`)
    .digest();
  if (Math.floor((mac.readUInt32BE(0) / 2 ** 32) * 10001) / 100 === roll) match++;
});
console.log(JSON.stringify({ counts: { match } }));
