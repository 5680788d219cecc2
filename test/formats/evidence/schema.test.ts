import { readFileSync } from 'node:fs';
import { toJsonSchema } from '@valibot/to-json-schema';
import Ajv from 'ajv';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { BatchSchema } from '../../../src/core/observation.ts';
import { EvidenceHeadSchema } from '../../../src/formats/evidence/schema.ts';
import { evidenceText } from '../exported.ts';
import { playedFacts, sessionFile } from '../sample-session.ts';

const PUBLISHED = new URL('../../../docs/evidence-file.schema.json', import.meta.url);

const DocumentSchema = v.object({
  format: v.literal('fair-witness-evidence'),
  version: v.literal(1),
  ...EvidenceHeadSchema.entries,
  batches: v.array(BatchSchema),
  sha256: v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/)),
});

function overrideAction({ valibotAction: { type, requirement }, jsonSchema }) {
  if (type === 'finite' || type === 'check') return jsonSchema;
  if (type === 'max_entries') return { ...jsonSchema, maxProperties: requirement };
  // JSON Schema has no flags, and the only letter in such a pattern is an exponent's.
  if (requirement?.ignoreCase) return { ...jsonSchema, pattern: requirement.source.replace('(e', '([eE]') };
  return undefined;
}

function overrideSchema({ valibotSchema: { type, key }, jsonSchema }) {
  return type === 'record' && key.options
    ? { ...jsonSchema, propertyNames: { enum: key.options } }
    : undefined;
}

// After a change to the schemas: npx vitest run test/formats/evidence/schema.test.ts --update
test('the published JSON Schema is the one that the reader applies', async () => {
  const schema = toJsonSchema(DocumentSchema, { overrideAction, overrideSchema, typeMode: 'input' });
  const titled = { $schema: schema.$schema, title: 'Fair Witness evidence file, version 1', ...schema };
  await expect(`${JSON.stringify(titled, null, 1)}\n`).toMatchFileSnapshot(PUBLISHED.pathname);
});

test('another validator accepts a new file and version 1, and rejects a wrong field', async () => {
  const validate = new Ajv().compile(JSON.parse(readFileSync(PUBLISHED, 'utf8')));
  const text = await evidenceText(sessionFile(playedFacts()), { betIds: true });
  const fixture = readFileSync(new URL('../fixtures/evidence-v1.json', import.meta.url), 'utf8');
  expect(validate(JSON.parse(text))).toBe(true);
  expect(validate(JSON.parse(fixture))).toBe(true);
  expect(validate(JSON.parse(text.replace('"amount":"0.00123456"', '"amount":1')))).toBe(false);
});
