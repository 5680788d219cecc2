export type Fact = [label: string, value: string];

/** A paragraph, or labelled values that must be copied exactly. */
export type Block = string | Fact[];

export type Markup = 'plain' | 'markdown' | 'bbcode';

const escapeUnits = (text: string) =>
  text
    .split('')
    .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
    .join('');

/** A value with characters that cannot be seen, or that `special` matches, is written as a JSON string. */
function exact(value: string, special?: RegExp): string {
  const escaped = (text: string) => {
    const visible = text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, escapeUnits);
    return special ? visible.replace(special, escapeUnits) : visible;
  };
  const plain = value !== '' && value === value.trim() && escaped(value) === value;
  return plain ? value : escaped(JSON.stringify(value));
}

/** Without line breaks, and without characters that cannot be seen or that turn text around. */
export const oneLine = (text: string) => text.replace(/[\p{C}\p{Zl}\p{Zp}]+/gu, ' ');

const factLines = (facts: Fact[], special?: RegExp) =>
  facts.map(([label, value]) => `${label}: ${exact(value, special)}`).join('\n');

const WRITERS: Record<Markup, { paragraph(text: string): string; facts(facts: Fact[]): string }> = {
  plain: { paragraph: oneLine, facts: factLines },
  markdown: {
    paragraph: (text) => oneLine(text).replace(/[\\`*_[\]<>&~|#@]/g, '\\$&'),
    // Every line starts with a label, so no value can close the fence.
    facts: (facts) => `\`\`\`\n${factLines(facts)}\n\`\`\``,
  },
  bbcode: {
    // BBCode has no escape that every forum knows.
    paragraph: (text) => oneLine(text).replaceAll('[', '(').replaceAll(']', ')'),
    facts: (facts) => `[code]\n${factLines(facts, /\[/g)}\n[/code]`,
  },
};

export function writeBlocks(blocks: Block[], markup: Markup): string {
  const { paragraph, facts } = WRITERS[markup];
  return blocks
    .filter((block) => block.length > 0)
    .map((block) => (typeof block === 'string' ? paragraph(block) : facts(block)))
    .join('\n\n');
}
