import * as v from 'valibot';
import { cardsNamed } from '../core/card-names.ts';
import { fieldOf } from './field-names.ts';
import { InputError, quote } from './input-error.ts';
import { remembered } from './remembered.ts';

export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isAbsent = (value: unknown) => value === undefined || value === null || value === '';

export function refuse(field: string, value: unknown, wanted: string): never {
  const plain =
    typeof value !== 'object' || (Array.isArray(value) && value.every((item) => !(item instanceof Object)));
  const found = plain ? `is ${quote(String(value))}` : 'is nested';
  throw new InputError(`"${field}" ${found}, but it must be ${wanted}.`);
}

/** Keys past this many in one object are looked up afresh each time. */
const MAX_PLANNED_KEYS = 64;

/** Line after line has the same keys in the same order, so what was worked out for each place is kept. */
function planner<Plan extends { key: string }>(planFor: (key: string) => Plan) {
  const plans: Plan[] = [];
  return (key: string, place: number): Plan => {
    const kept = plans[place];
    if (kept?.key === key) return kept;
    const plan = planFor(key);
    if (place < MAX_PLANNED_KEYS) plans[place] = plan;
    return plan;
  };
}

const fieldOfKey = remembered((key) => fieldOf(key) ?? null);
const spellingAt = planner((key) => ({ key, field: fieldOfKey(key) ?? key }));

/** Gives each key that is spelled another way, such as `server_seed`, its usual name too. */
export function respell(fields: Fields): Fields {
  let place = 0;
  for (const key in fields) {
    const { field } = spellingAt(key, place++);
    if (field !== key && fields[field] === undefined) fields[field] = fields[key];
  }
  return fields;
}

const WORDS = new Set(['condition', 'risk', 'difficulty', 'version', 'draw', 'end']);
const SYNONYMS = new Map<string, unknown>([
  ['above', 'over'],
  ['below', 'under'],
  ['true', true],
  ['false', false],
]);

const WANTED: Record<string, string> = {
  number: 'a number in its range',
  array: 'a list of whole numbers, 0 or more',
  boolean: 'true or false',
  string: 'a short word, or for a path the letters L and R',
};

function wantedBy(schema: v.GenericSchema): string {
  if (v.is(schema, ['word'])) return 'a list of words';
  if (v.is(schema, [0.5])) return 'a list of numbers';
  return WANTED[schema.type] ?? schema.expects;
}

/** Other ways to take a value that is not of its field's type, such as a number in quotes. */
function readings(value: unknown): unknown[] {
  const numeric = (item: unknown) =>
    typeof item === 'string' && /^\d+(\.\d+)?$/.test(item.trim()) ? Number(item) : item;
  if (Array.isArray(value)) {
    return [value.map(numeric), value.every((item) => typeof item === 'string') && value.join('')].filter(
      Boolean,
    );
  }
  if (typeof value !== 'string') return [];
  const listOf = (text: string) =>
    text
      .trim()
      .split(/[\s,]+/)
      .map(numeric);
  return [
    numeric(value),
    SYNONYMS.get(value.toLowerCase()),
    value.toUpperCase(),
    listOf(value),
    value.split(/[/|]/).map(listOf),
  ].filter((reading) => reading !== undefined);
}

/** The value as this field takes it, or undefined if there is no way to. */
export function readingOf(field: string, schema: v.GenericSchema, given: unknown): unknown {
  const value = typeof given === 'string' && WORDS.has(field) ? given.trim().toLowerCase() : given;
  if (v.is(schema, value)) return value;
  const cards =
    (field === 'cards' || field === 'final') &&
    [value].flat().every((card) => typeof card === 'string') &&
    cardsNamed(String(value));
  return [...(cards ? [cards] : []), ...readings(value)].find((candidate) => v.is(schema, candidate));
}

/** Reads an object such as `params`: the fields that have a schema, however they are spelled, and no others. */
export function groupReader(
  group: string,
  schemas: Record<string, v.OptionalSchema<v.GenericSchema, undefined>>,
) {
  const planAt = planner((key) => {
    const named = fieldOfKey(key) ?? '';
    // What is hit at mines is a list of tiles, and in a tower one trap.
    const field = named === 'hit' && schemas.trap ? 'trap' : named;
    return {
      key,
      field,
      schema: schemas[field]?.wrapped,
      given: undefined as unknown,
      read: undefined as unknown,
    };
  });
  return (source: unknown): Fields => {
    if (!isFields(source)) return refuse(group, source, 'an object');
    const fields: Fields = {};
    let place = 0;
    for (const key in source) {
      const plan = planAt(key, place++);
      const { field, schema } = plan;
      const given = source[key];
      if (!schema || isAbsent(given) || (field !== key && field in source)) continue;
      // Settings repeat too, so a value that has just passed is not validated again.
      if (given !== plan.given) {
        plan.read = readingOf(field, schema, given) ?? refuse(`${group}.${field}`, given, wantedBy(schema));
        plan.given = given;
      }
      fields[field] = plan.read;
    }
    return fields;
  };
}
