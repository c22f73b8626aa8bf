import { errorCatalogue, operations } from '@pushizo/openapi';

export const faultKinds = [
  'error',
  'gateway',
  'delay',
  'stall',
  'truncate',
  'drop_before',
  'drop_after_commit',
] as const;
export type FaultKind = (typeof faultKinds)[number];

export interface FaultRule {
  /** An operation id such as `notifications.create`, or `*` for all. */
  operation: string;
  kind: FaultKind;
  /** How many calls fail. One by default; with `probability`, there is no end by default. */
  times?: number;
  /** For `error`: the error code. `HS_INTERNAL` by default. */
  code?: string;
  /** For `gateway`: the status of the HTML page. 502 by default. */
  status?: number;
  /** For `delay`: the wait, 1000 by default. For `stall`: the time between bytes, 100 by default. */
  ms?: number;
  /** For `error` and `gateway`: the `Retry-After` header, in seconds. */
  retry_after?: number;
  /** For `error`, `gateway`, `delay` and `stall`: with `after`, the request is carried out first. */
  when?: 'before' | 'after';
  /** Fails this share of the calls, from 0 to 1, rather than the next ones. */
  probability?: number;
  /** With `probability`: the same seed fails the same calls. */
  seed?: number;
}

/** A rule that cannot be used. */
export class FaultRuleError extends Error {
  override readonly name = 'FaultRuleError';
  /** The field at fault, and what is wrong with it. */
  readonly issue: { path: string; message: string };

  constructor(path: string, message: string) {
    super(`Invalid fault rule: ${path} ${message}.`);
    this.issue = { path, message };
  }
}

interface Field {
  expected: string;
  accepts(value: unknown): boolean;
  /** The kinds that read this field, unless all do. */
  kinds?: FaultKind[];
}

const oneOf = (values: readonly unknown[]): Field => ({
  expected: `one of ${values.join(', ')}`,
  accepts: (value) => values.includes(value),
});

const wholeNumber = (min: number, max?: number): Field => ({
  expected: max === undefined ? `a whole number, ${min} or more` : `a whole number from ${min} to ${max}`,
  accepts: (value) => Number.isSafeInteger(value) && Number(value) >= min && Number(value) <= (max ?? Infinity),
});

const longestTimer = 2 ** 31 - 1;

const fields: Record<keyof FaultRule, Field> = {
  operation: {
    expected: 'an operation id such as notifications.create, or *',
    accepts: (value) => value === '*' || operations.some(({ id }) => id === value),
  },
  kind: oneOf(faultKinds),
  times: wholeNumber(1),
  code: { ...oneOf(Object.keys(errorCatalogue)), kinds: ['error'] },
  status: { ...wholeNumber(400, 599), kinds: ['gateway'] },
  ms: { ...wholeNumber(0, longestTimer), kinds: ['delay', 'stall'] },
  retry_after: { ...wholeNumber(0), kinds: ['error', 'gateway'] },
  when: { ...oneOf(['before', 'after']), kinds: ['error', 'gateway', 'delay', 'stall'] },
  probability: {
    expected: 'a number from 0 to 1',
    accepts: (value) => typeof value === 'number' && value >= 0 && value <= 1,
  },
  seed: { expected: 'a whole number', accepts: Number.isSafeInteger },
};

/** Rules also arrive as JSON, and one that is silently ignored would let a user's test pass for nothing. */
export function checkRule(rule: FaultRule): void {
  if (typeof rule !== 'object' || rule === null || Array.isArray(rule)) {
    throw new FaultRuleError('rule', 'must be an object');
  }
  const unknown = Object.keys(rule).find((name) => !Object.hasOwn(fields, name));
  if (unknown !== undefined) {
    throw new FaultRuleError(unknown, `is not a known field (they are ${Object.keys(fields).join(', ')})`);
  }
  for (const [name, { expected, accepts, kinds }] of Object.entries(fields)) {
    const value = rule[name as keyof FaultRule];
    if (value === undefined && name !== 'operation' && name !== 'kind') continue;
    if (!accepts(value)) throw new FaultRuleError(name, `must be ${expected}, not ${JSON.stringify(value)}`);
    if (kinds && !kinds.includes(rule.kind)) {
      throw new FaultRuleError(name, `does not apply to the kind ${rule.kind}, only to ${kinds.join(', ')}`);
    }
  }
  if (rule.seed !== undefined && rule.probability === undefined) throw new FaultRuleError('seed', 'needs probability');
}
