import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ENGLISH } from '../../src/words/english.ts';
import { t } from '../../src/words/t.ts';
import { withRecordVoice } from '../../src/words/voice.ts';

const read = (path: string) => readFileSync(path, 'utf8');
const filesIn = (folder: string, ending: RegExp) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => ending.test(name))
    .map((name) => join(folder, name));

const locales = filesIn('src/locales/en', /\.json$/);
const messagesIn = (files: string[]): Record<string, { message: string }> =>
  Object.assign({}, ...files.map((file) => JSON.parse(read(file))));
const messages = messagesIn(locales);
const code = [...filesIn('src', /\.tsx?$/), ...filesIn('manifest', /\.json$/)].map(read).join('\n');
const matches = (pattern: RegExp) => [...code.matchAll(pattern)].map((match) => match[1] ?? match[2]);

test('no message is unused', () => {
  const named = new Set(matches(/__MSG_(\w+?)__|['"]([a-z]\w*)['"]/g));
  // Some keys are put together, from a fixed start and a code or from a named stem and a fixed end.
  const starts = matches(/`([a-z]+[A-Z]\w*)\$\{/g);
  const ends = new RegExp(`(_one|_other|${matches(/\}([A-Z]\w+)`/g).join('|')})$`);
  const isUsed = (key: string) =>
    named.has(key) || named.has(key.replace(ends, '')) || starts.some((start) => key.startsWith(start));
  expect(Object.keys(messages).filter((key) => !isUsed(key.replace(/_(record|sitting|chain)$/, '')))).toEqual(
    [],
  );
});

test('every message that is asked for exists', () => {
  const asked = matches(/\b(?:t|getMessage)\(\s*'(\w+)'|__MSG_(\w+?)__/g);
  const counted = matches(/\bplural\(\s*'(\w+)'/g).flatMap((key) => [`${key}_one`, `${key}_other`]);
  expect(asked.length).toBeGreaterThan(100);
  expect([...asked, ...counted].filter((key) => !messages[key])).toEqual([]);
});

test('a message with a gap in it is given something to fill it', () => {
  expect(matches(/\bt\('(\w+)'\)/g).filter((key) => /\$\d/.test(messages[key].message))).toEqual([]);
});

test('pages outside the extension carry every message but those of the manifest and the command', () => {
  expect(ENGLISH).toEqual(messagesIn(locales.filter((file) => !/(manifest|cli)\.json$/.test(file))));
});

test('no verdict calls a casino fair or safe, or a scam', () => {
  const verdicts = Object.entries(messages).filter(([key]) =>
    /^(verdict|answer|check|finding|round)/.test(key),
  );
  expect(verdicts.filter(([, { message }]) => /\b(fair|safe|scam|rigged)\b/i.test(message))).toEqual([]);
});

test("nothing that is said of someone's record claims that we witnessed it", () => {
  const witnessing = /\bwe (\S+ )?(saw|see|seen|read|recorded|watched)\b/i;
  // The form for marking a board is never offered for a record.
  const said = Object.keys(
    messagesIn(locales.filter((file) => /(findings|log|report|cli)\.json$/.test(file))),
  );
  const claims = said.filter((key) => key !== 'handText' && witnessing.test(messages[key].message));
  expect(claims).toContain('checkHashFirst');
  expect(
    claims.filter((key) => witnessing.test(withRecordVoice(true, () => t(key))) || !ENGLISH[key]),
  ).toEqual([]);
});

test("outside the working, the working's words come only in brackets", () => {
  // The verifier's form and the command take their names from the casino's dialog, and a CSV's columns are fixed.
  const isWorking = /^(working|steps|verifier|cli|commonNonce$|importCsvHeader$)/;
  const jargon = /digest|float|nonce|÷/i;
  const outside = Object.keys(messages).filter((key) => !isWorking.test(key));
  expect(outside.filter((key) => jargon.test(messages[key].message.replace(/[({].*?[)}]/g, '')))).toEqual([]);
});
