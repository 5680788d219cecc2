import { type Fields, isFields, respell } from './json-fields.ts';

/** How a JSON file holds its rounds, where it has not one on each line. */
export interface JsonLayout {
  /** The text up to and with the opening bracket of their list, or empty if the objects simply follow each other. */
  lead: string;
  /** What the object around the list says of them all, such as their seeds. */
  shared: Fields;
}

/** How deep a list may lie, as in `{"data": {"user": {"bets": [`. */
const DEEPEST = 3;

function parsed(text: string): Fields | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isFields(value) ? respell(value) : undefined;
  } catch {
    return undefined;
  }
}

const isRound = (fields: Fields | undefined) =>
  fields?.outcome !== undefined || (fields?.nonce !== undefined && fields.game !== undefined);

function listUnderKey(start: string): JsonLayout | undefined {
  const list = /"\s*:\s*\[(?=\s*\{)/.exec(start);
  if (!list) return undefined;
  const lead = start.slice(0, list.index + list[0].length);
  for (let depth = 1; depth <= DEEPEST; depth++) {
    const shared = parsed(`${lead.trimStart().slice(0, -1)}null${'}'.repeat(depth)}`);
    if (!shared) continue;
    const holdsRounds = /"(nonce|outcome|(client|server).?seed)"/i.test(start.slice(lead.length));
    const { site, game, serverSeed, serverSeedHash, clientSeed } = shared;
    return holdsRounds && !isRound(shared)
      ? { lead, shared: { site, game, serverSeed, serverSeedHash, clientSeed } }
      : undefined;
  }
  return undefined;
}

/** The layout of a file that starts with a bracket or a brace. Undefined for JSON Lines. */
export function jsonLayoutOf(start: string): JsonLayout | undefined {
  const bracket = /^\s*\[/.exec(start)?.[0];
  if (bracket) return { lead: bracket, shared: {} };
  const [first = '', second = ''] = start.trimStart().split(/\s*[\r\n]\s*/, 2);
  if (isRound(parsed(first))) return undefined;
  const isSpread = (second.startsWith('"') && !first.endsWith('}')) || first.endsWith('},');
  return listUnderKey(start) ?? (isSpread ? { lead: '', shared: {} } : undefined);
}
