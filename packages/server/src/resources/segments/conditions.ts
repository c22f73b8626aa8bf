// Reads one `{ field, op, value }`. Whatever does not plainly fit is refused: under `neq` or `none` it would match everyone.
import { flatDocument, type Schema } from '@pushizo/openapi';
import type { ValidateFunction } from 'ajv';
import type { Model, ModelName } from '../../core/contract.ts';
import { invalid } from '../../core/errors.ts';
import { compile, issuesOf } from '../../http/schemas.ts';
import { isBuiltInLabel } from '../users/lookup.ts';

type Operator = Model<'FilterOperator'>;

const opposites = { neq: 'eq', not_in: 'in', not_exists: 'exists', not_within_days: 'within_days' } as const;
/** An operator without its negation. */
export type Test = Exclude<Operator, keyof typeof opposites>;

const equality: Test[] = ['eq', 'in', 'exists'];
const order: Test[] = ['gt', 'gte', 'lt', 'lte'];
const substring: Test[] = ['contains', 'starts_with'];
const testsByType = {
  loose: [...equality, ...substring, ...order],
  text: [...equality, ...substring],
  choice: equality,
  number: [...equality, ...order],
  time: [...order, 'within_days', 'exists'],
  event: [...equality, ...order, 'within_days'],
} satisfies Record<string, Test[]>;
type FieldType = keyof typeof testsByType;

const plainFields = {
  external_id: 'text',
  session_count: 'number',
  usage_seconds: 'number',
  first_seen_at: 'time',
  last_active_at: 'time',
  created_at: 'time',
  channel: 'choice',
  status: 'choice',
  test_device: 'choice',
} as const;
const keyedFields = { tag: 'loose', property: 'loose', device: 'loose', alias: 'text', event: 'event' } as const;
const otherSpellings: Record<string, string> = { 'tags.': 'tag', 'properties.': 'property' };

export interface Condition {
  source: keyof typeof plainFields | keyof typeof keyedFields;
  /** What follows the colon of the field. */
  key: string;
  test: Test;
  negated: boolean;
  /** A text is compared as text and a number as a number. Only `in` has more than one. */
  operands: (string | number)[];
}

type Field = Pick<Condition, 'source' | 'key'> & { type: FieldType; choices?: string[] };

const MAX_TEXT_LENGTH = 256;
const MAX_LIST_LENGTH = 2000;
const MAX_DAYS = 36_500;
export const DECIMAL = /^-?[0-9]+(\.[0-9]+)?$/;

const schemaOf = (name: ModelName): Schema => flatDocument.components.schemas[name] as Schema;
const booleans = ['true', 'false'];

function choicesOf({ $ref, type, enum: values }: Schema): string[] | undefined {
  if ($ref) return choicesOf(schemaOf($ref.slice($ref.lastIndexOf('/') + 1) as ModelName));
  return type === 'boolean' ? booleans : (values as string[] | undefined);
}

const rules = {
  tag: () => schemaOf('Tags').propertyNames,
  property: () => schemaOf('Properties').propertyNames,
  device: () => ({ enum: Object.keys(schemaOf('Device').properties ?? {}) }),
  alias: () => schemaOf('AliasLabel'),
  event: () => schemaOf('EventName'),
  time: () => ({ format: 'date-time' }),
};
const validators: Partial<Record<keyof typeof rules, ValidateFunction>> = {};

/** Holds a text to a rule of the contract. A time comes back in UTC. */
function conform(rule: keyof typeof rules, text: string, refuse: (fault: string) => Error): string {
  validators[rule] ??= compile('patch', { properties: { text: { ...(rules[rule]() as Schema), type: 'string' } } });
  const [valid, holder] = [validators[rule], { text }];
  if (!valid(holder)) throw refuse(issuesOf(valid.errors ?? [], '')[0]?.message ?? '');
  return holder.text;
}

function readField(field: string, path: string): Field {
  if (Object.hasOwn(plainFields, field)) {
    const source = field as keyof typeof plainFields;
    const rule = schemaOf('Subscription').properties?.[source];
    return { source, key: '', type: plainFields[source], choices: rule && choicesOf(rule) };
  }
  const [, prefix = '', key = ''] = /^([a-z]+[:.])(.*)$/s.exec(field) ?? [];
  const source = (otherSpellings[prefix] ?? prefix.replace(/:$/, '')) as keyof typeof keyedFields;
  if (!Object.hasOwn(keyedFields, source)) {
    const known = [...Object.keys(keyedFields).map((name) => `${name}:<name>`), ...Object.keys(plainFields)];
    throw invalid(path, `must be one of ${known.join(', ')}`);
  }
  conform(source, key, (fault) => invalid(path, `the name after "${prefix}" ${fault}`));
  if (source === 'alias' && isBuiltInLabel(key)) throw invalid(path, `${key} is not an alias`);
  const choices = source === 'device' ? choicesOf(schemaOf('Device').properties?.[key] ?? {}) : undefined;
  return { source, key, type: choices ? 'choice' : keyedFields[source], choices };
}

function readOperand({ type, choices }: Field, test: Test, value: unknown, path: string): string | number {
  if (typeof value !== 'string' && typeof value !== 'number' && typeof value !== 'boolean')
    throw invalid(path, value === undefined ? 'is required' : 'must be a text, a number or a boolean');
  const text = String(value);
  if ([...text].length > MAX_TEXT_LENGTH) throw invalid(path, `must have at most ${MAX_TEXT_LENGTH} characters`);
  const number = typeof value === 'number' || DECIMAL.test(text) ? Number(value) : undefined;
  if (test === 'within_days') {
    if (number !== undefined && Number.isInteger(number) && number >= 1 && number <= MAX_DAYS) return number;
    throw invalid(path, `must be a whole number of days from 1 to ${MAX_DAYS}`);
  }
  if (type === 'time') {
    const time = /^\d{4}-\d\d-\d\d$/.test(text) ? `${text}T00:00:00Z` : text;
    return conform('time', time, () => invalid(path, 'must be a time such as 2027-01-04T09:30:00Z, or a date'));
  }
  if (type === 'number' || type === 'event' || order.includes(test)) {
    if (number === undefined) throw invalid(path, 'must be a number');
    return number;
  }
  if (choices && !choices.includes(text)) throw invalid(path, `must be one of ${choices.join(', ')}`);
  if (!substring.includes(test)) return type === 'loose' && typeof value === 'number' ? value : text;
  if (text === '') throw invalid(path, 'must not be empty');
  return text;
}

function readOperands(field: Field, test: Test, value: unknown, path: string): Condition['operands'] {
  if (test === 'exists') {
    if (value !== undefined) throw invalid(path, 'must be left out with exists and not_exists');
    return [];
  }
  if (test !== 'in') return [readOperand(field, test, value, path)];
  if (!Array.isArray(value) || value.length === 0 || value.length > MAX_LIST_LENGTH)
    throw invalid(path, `must be a list of 1 to ${MAX_LIST_LENGTH} values`);
  return value.map((item, index) => readOperand(field, test, item, `${path}.${index}`));
}

export function readCondition({ field: name, op, value }: Model<'FilterNode'>, path: string): Condition {
  if (name === undefined) throw invalid(`${path}.field`, 'is required');
  if (op === undefined) throw invalid(`${path}.op`, 'is required');
  const field = readField(name, `${path}.field`);
  const negated = Object.hasOwn(opposites, op);
  const test = negated ? opposites[op as keyof typeof opposites] : (op as Test);
  const tests: Test[] = testsByType[field.type];
  if (!tests.includes(test)) {
    const negations = Object.entries(opposites).flatMap(([no, yes]) => (tests.includes(yes) ? [no] : []));
    throw invalid(`${path}.op`, `must be one of ${[...tests, ...negations].join(', ')} for ${name}`);
  }
  const { source, key } = field;
  return { source, key, test, negated, operands: readOperands(field, test, value, `${path}.value`) };
}
