import * as v from 'valibot';

/** A value in a line that its schema checks by itself: anything but an object of known fields. */
export interface Leaf {
  /** The text between the leaf before and this one. */
  lead: string;
  path: string[];
  schema: v.GenericSchema;
  type: 'number' | 'string' | 'list' | 'other';
  /** As JSON. Undefined if it differs from line to line. */
  text: string | undefined;
}

type Parent =
  | v.OptionalSchema<v.GenericSchema, undefined>
  | v.ObjectSchema<v.ObjectEntries, undefined>
  | v.VariantSchema<string, v.ObjectSchema<v.ObjectEntries, undefined>[], undefined>;

/** The schemas of an object's fields, unless there is more to check than each field by itself. */
function fieldSchemas(schema: v.GenericSchema, value: unknown): v.ObjectEntries | undefined {
  if ('pipe' in schema || typeof value !== 'object' || !value || Array.isArray(value)) return undefined;
  const parent = schema as Parent;
  if (parent.type === 'optional') return fieldSchemas(parent.wrapped, value);
  if (parent.type === 'object') return parent.entries;
  const option = parent.type === 'variant' && parent.options.find((option) => v.is(option, value));
  return option ? fieldSchemas(option, value) : undefined;
}

function typeOf(value: unknown): Leaf['type'] {
  const type = typeof value;
  if (type === 'number' || type === 'string') return type;
  return Array.isArray(value) && !value.some(Array.isArray) ? 'list' : 'other';
}

/** Cuts a valid object's JSON into its leaves. What follows the last of them is closing braces. */
export function leavesOf(schema: v.GenericSchema, value: unknown, path: string[] = [], lead = ''): Leaf[] {
  const schemas = fieldSchemas(schema, value);
  const fields = schemas ? Object.entries(value as object) : [];
  if (!schemas || fields.length === 0 || !fields.every(([key]) => Object.hasOwn(schemas, key))) {
    return [{ lead, path, schema, type: typeOf(value), text: JSON.stringify(value) }];
  }
  const leaves: Leaf[] = [];
  for (const [key, field] of fields) {
    const last = leaves.at(-1);
    const between = last ? `${'}'.repeat(last.path.length - path.length - 1)},` : `${lead}{`;
    const name = `${between}${JSON.stringify(key)}:`;
    leaves.push(...leavesOf(schemas[key] as v.GenericSchema, field, [...path, key], name));
  }
  return leaves;
}
