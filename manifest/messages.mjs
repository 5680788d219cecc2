import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Joins one language's files into the single `messages.json` that browsers read. */
export function mergeMessages(directory) {
  const messages = {};
  const owners = new Map();
  for (const file of readdirSync(directory).sort()) {
    if (!file.endsWith('.json')) continue;
    for (const [key, entry] of Object.entries(JSON.parse(readFileSync(join(directory, file), 'utf8')))) {
      // Browsers compare keys without regard to case, and refuse the whole extension over a bad entry.
      const owner = owners.get(key.toLowerCase());
      if (owner) throw new Error(`The message "${key}" is in both ${owner} and ${file}.`);
      const fault = faultOf(key, entry);
      if (fault) throw new Error(`The message "${key}" in ${file} ${fault}.`);
      owners.set(key.toLowerCase(), file);
      messages[key] = entry;
    }
  }
  return messages;
}

function faultOf(key, { message, placeholders = {} }) {
  if (!/^\w+$/.test(key)) return 'may have only letters, digits and underscores in its name';
  if (typeof message !== 'string') return 'has no text';
  const declared = Object.keys(placeholders).map((name) => name.toLowerCase());
  for (const [, name] of message.matchAll(/\$(\w+)\$/g)) {
    if (!declared.includes(name.toLowerCase())) return `uses $${name}$ without a placeholder`;
  }
  return undefined;
}
