import { type Json, type JsonObject, object, text } from './json.ts';

export interface Operation {
  query: string;
  /** The operation's name, if the request gives it. */
  name: string;
  variables: JsonObject;
}

export function operationOf(request: Json): Operation {
  const { query, operationName, variables } = object(request);
  return { query: text(query) ?? '', name: text(operationName) ?? '', variables: object(variables) };
}

export const isMutation = ({ query }: Operation): boolean => /(^|\})\s*mutation\b/.test(query);

/** The first field that a mutation asks for or, where the query is not sent, the operation's name as a field. */
export function mutatedField({ query, name }: Operation): string | undefined {
  if (!query) return name.replace(/^./, (initial) => initial.toLowerCase()) || undefined;
  return /\bmutation\b[^{]{0,2000}\{\s*(?:\w{1,64}\s*:\s*)?(\w{1,64})/.exec(query)?.[1];
}

/** A text argument of a field, whether it is written in the query or passed under any variable's name. */
export function argumentOf(
  { query, variables }: Operation,
  field: string,
  argument: string,
): string | undefined {
  const pattern = new RegExp(
    `\\b${field}\\s*\\([^)]{0,200}?\\b${argument}\\s*:\\s*(?:\\$(\\w+)|"([^"\\\\]*)")`,
  );
  const [, variable, literal] = pattern.exec(query) ?? [];
  return literal ?? text(variables[variable ?? argument]);
}

/** Replies with their requests, whether they came alone or as a batch. */
export function unbatch(request: Json, reply: Json): [Operation, Json][] {
  if (!Array.isArray(reply)) return [[operationOf(request), reply]];
  return reply.map((one, index) => [operationOf(Array.isArray(request) ? request[index] : undefined), one]);
}
