// An expectation is a value: objects match in part, arrays item by item, and a RegExp or Matcher stands for a rule.

/** What `same` has seen so far in a scenario. */
export type Memory = Map<string, unknown>;

export class Matcher {
  readonly description: string;
  readonly test: (actual: unknown, memory: Memory) => boolean;

  constructor(description: string, test: Matcher['test']) {
    this.description = description;
    this.test = test;
  }
}

class Exactly {
  readonly value: unknown;

  constructor(value: unknown) {
    this.value = value;
  }
}

/** This value, with no other fields, and with null told apart from absent. */
export const exactly = (value: unknown): object => new Exactly(value);

export const absent = new Matcher('nothing', (actual) => actual === undefined || actual === null || actual === '');

export const between = (low: number, high: number): Matcher =>
  new Matcher(`${low} to ${high}`, (actual) => typeof actual === 'number' && actual >= low && actual <= high);
export const atLeast = (low: number): Matcher => between(low, Infinity);
export const atMost = (high: number): Matcher => between(0, high);

/** The same value wherever this name is used. */
export const same = (name: string, pattern = /./): Matcher =>
  new Matcher(`the same ${name} each time, like ${pattern}`, (actual, memory) => {
    if (!memory.has(name)) memory.set(name, actual);
    return !absent.test(actual, memory) && pattern.test(String(actual)) && memory.get(name) === actual;
  });

export const uuid = /^[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}$/;

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;
const isTime = (value: unknown): value is string => typeof value === 'string' && /^\d{4}-\d\d-\d\dT\d\d:/.test(value);

function matchesLeaf(actual: unknown, expected: unknown, memory: Memory, exact: boolean): boolean {
  if (expected instanceof Matcher) return expected.test(actual, memory);
  if (expected instanceof RegExp) return typeof actual === 'string' && expected.test(actual);
  if (isTime(expected) && isTime(actual)) return Date.parse(expected) === Date.parse(actual);
  return actual === expected || (!exact && expected === null && actual === undefined);
}

/** One line for each place where `actual` is not as expected. */
export function mismatches(actual: unknown, expected: unknown, path: string, memory: Memory, exact = false): string[] {
  if (expected instanceof Exactly) return mismatches(actual, expected.value, path, memory, true);
  const wrong = (wanted: string): string[] => [
    `${path} is ${JSON.stringify(actual)?.slice(0, 400)}; expected ${wanted}`,
  ];
  if (expected instanceof Matcher || expected instanceof RegExp || !isObject(expected)) {
    if (matchesLeaf(actual, expected, memory, exact)) return [];
    if (expected instanceof Matcher) return wrong(expected.description);
    return wrong(expected instanceof RegExp ? String(expected) : JSON.stringify(expected));
  }
  // PHP decodes `{}` and `[]` to the same thing, so in a result they count as equal.
  const emptyResult = !exact && isObject(actual) && Object.keys(actual).length + Object.keys(expected).length === 0;
  if (emptyResult) return [];
  if (!isObject(actual) || Array.isArray(actual) !== Array.isArray(expected)) {
    return wrong(Array.isArray(expected) ? 'an array' : 'an object');
  }
  if (Array.isArray(expected) && actual.length !== expected.length) {
    return [`${path} has ${actual.length} items; expected ${expected.length}`];
  }
  const keys = new Set([...Object.keys(expected), ...(exact ? Object.keys(actual) : [])]);
  return [...keys].flatMap((key) => mismatches(actual[key], expected[key], `${path}.${key}`, memory, exact));
}
