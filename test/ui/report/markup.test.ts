import { expect, test } from 'vitest';
import { writeBlocks } from '../../../src/ui/report/markup.ts';

test('Markdown escapes a paragraph, and no value leaves its fence', () => {
  const blocks = ['[a](b) <b>*x*\n# y', '', [['Seed', 'a\n```\n<b>']]];
  expect(writeBlocks(blocks, 'markdown')).toBe(
    '\\[a\\](b) \\<b\\>\\*x\\* \\# y\n\n```\nSeed: "a\\n```\\n<b>"\n```',
  );
});

test('BBCode opens no tag, and the value can still be read back exactly', () => {
  const seed = '[/code][url=x]';
  const lines = writeBlocks(['[img]x[/img]', [['Seed', seed]]], 'bbcode').split('\n');
  expect(lines.join('').match(/\[[^\]]*\]/g)).toEqual(['[code]', '[/code]']);
  expect(JSON.parse(lines[3].replace('Seed: ', ''))).toBe(seed);
});

test.each([
  ['lucky', 'lucky'],
  ['lucky ', '"lucky "'],
  ['luc\u200bky', '"luc\\u200bky"'],
  ['', '""'],
])('the value %j is written so that nothing in it is invisible', (value, written) => {
  expect(writeBlocks([[['Seed', value]]], 'plain')).toBe(`Seed: ${written}`);
});
