import { writeEvidence } from '../../src/formats/evidence/write.ts';
import { disclose } from '../../src/formats/redaction/disclose.ts';
import { review } from '../../src/formats/redaction/review.ts';
import { START } from './sample-session.ts';

export async function collect(source) {
  const all = [];
  for await (const item of source) all.push(item);
  return all;
}

export const textOf = async (chunks) => Buffer.concat(await collect(chunks)).toString();

export async function disclosed(file, hidden = {}, secret = 'salt') {
  return disclose(await review(file), { betIds: false, amounts: false, ...hidden }, secret);
}

export async function evidenceText(file, hidden = {}, secret = 'salt') {
  return textOf(writeEvidence(await disclosed(file, hidden, secret), START + 3_600_000));
}
