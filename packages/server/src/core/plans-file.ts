// Reads the file of `--plans`: a map from plan codes to their fields, laid over the built-in plans.
import { readFile } from 'node:fs/promises';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { FAILSAFE_SCHEMA, load } from 'js-yaml';
import { SetupError } from './errors.ts';
import { defaultPlans, type Plan, type Plans } from './plans.ts';

const MAX_RETENTION_DAYS = 36_500;
const knownFeatures = [...new Set(Object.values(defaultPlans).flatMap(({ features }) => features))];

const isMap = (value: unknown): value is object => typeof value === 'object' && value !== null && !Array.isArray(value);

/** Numbers arrive as text, because YAML would read the `10.000` of much of the world as ten. */
function whole(value: unknown, min: number, max: number, or = ''): number {
  const digits = typeof value === 'string' && /^\d+(_\d+)*(\.0)?$/.test(value);
  const number = digits ? Number(value.replaceAll('_', '')) : Number.NaN;
  if (number >= min && number <= max) return number;
  throw new Error(`must be a whole number from ${min} to ${max}, such as 10000${or}; it is ${JSON.stringify(value)}`);
}

const quota = (value: unknown): number | null =>
  /^(null|~|unlimited)$/i.test(typeof value === 'string' ? value : '')
    ? null
    : whole(value, 0, 10 ** 15, ', or null for no limit');

function features(value: unknown): string[] {
  if (Array.isArray(value) && value.every((name) => knownFeatures.includes(name))) return value;
  throw new Error(`must be a list out of ${knownFeatures.join(', ')}; it is ${JSON.stringify(value)}`);
}

const readers: { [Field in keyof Plan]: (value: unknown) => Plan[Field] } = {
  api_rps: (value) => whole(value, 1, 10_000_000),
  subscribers: quota,
  messages_per_month: quota,
  apps: quota,
  members: quota,
  retention_days: (value) => whole(value, 1, MAX_RETENTION_DAYS),
  features,
};
const fields = Object.keys(readers);

function readPlan(code: string, given: unknown): Plan {
  if (!/^[a-z0-9][a-z0-9_-]*$/.test(code)) throw new Error(`the plan code "${code}" must be of a-z, 0-9, - and _`);
  if (!isMap(given)) throw new Error(`${code} must be a map of a plan's fields`);
  const plan: Record<string, unknown> = { ...defaultPlans[code] };
  for (const [field, value] of Object.entries(given)) {
    if (!fields.includes(field)) throw new Error(`${code}.${field} is not a field; a plan has ${fields.join(', ')}`);
    try {
      plan[field] = readers[field as keyof Plan](value);
    } catch (error) {
      throw new Error(`${code}.${field} ${(error as Error).message}`);
    }
  }
  const missing = fields.filter((field) => !(field in plan));
  if (missing.length > 0) throw new Error(`${code} is a new plan, and so also needs ${missing.join(', ')}`);
  return plan as unknown as Plan;
}

/** JSON is YAML, so one parser reads both. */
export async function readPlans(file: string): Promise<Plans> {
  try {
    const given = load(legacyHookDecode(await readFile(file)), { schema: FAILSAFE_SCHEMA });
    if (!isMap(given)) throw new Error('it must be a map from plan codes to their fields');
    const plans = Object.entries(given).map(([code, plan]) => [code, readPlan(code, plan)]);
    return { ...defaultPlans, ...Object.fromEntries(plans) };
  } catch (error) {
    throw new SetupError(`The plans in ${file} cannot be used: ${(error as Error).message}`);
  }
}
