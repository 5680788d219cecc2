import type * as v from 'valibot';

/** All that a schema asks of a number or a text. Testing this is several times as fast as running the schema. */
export interface Limits {
  /** Of a number's value, or of a text's length. */
  least: number;
  most: number;
  isWhole: boolean;
  pattern: RegExp | undefined;
}

interface Step {
  type: string;
  pipe?: Step[];
  wrapped?: Step;
  requirement?: unknown;
}

function stepsOf(schema: Step): Step[] {
  if (schema.pipe) return schema.pipe.flatMap(stepsOf);
  return schema.type === 'optional' && schema.wrapped ? stepsOf(schema.wrapped) : [schema];
}

/** Undefined if the schema is for another type, or does more than limits can say. */
export function limitsOf(schema: v.GenericSchema, type: 'number' | 'string'): Limits | undefined {
  // Infinity is left to the schema.
  const most = Number.MAX_VALUE;
  const limits: Limits = { least: -most, most, isWhole: false, pattern: undefined };
  const measure = type === 'number' ? 'value' : 'length';
  for (const step of stepsOf(schema)) {
    const { requirement } = step;
    if (step.type === `min_${measure}`) limits.least = Math.max(limits.least, Number(requirement));
    else if (step.type === `max_${measure}`) limits.most = Math.min(limits.most, Number(requirement));
    else if (step.type === 'safe_integer') limits.isWhole = true;
    else if (step.type === 'regex' && !limits.pattern) limits.pattern = requirement as RegExp;
    else if (step.type !== type && step.type !== 'finite') return undefined;
  }
  return limits;
}

export const allowsNumber = ({ least, most, isWhole }: Limits, number: number): boolean =>
  number >= least && number <= most && (!isWhole || Number.isSafeInteger(number));

export const allowsText = ({ least, most, pattern }: Limits, text: string): boolean =>
  text.length >= least && text.length <= most && (!pattern || pattern.test(text));
