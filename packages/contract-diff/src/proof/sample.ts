// Builds small values that probably fit a shape. Nothing here is trusted: Ajv judges each value that is shown.
import type RandExp from 'randexp';
import { canonical, isNode, remember } from '../json.ts';
import { require } from '../require.ts';
import type { Flow } from '../rules.ts';
import { alternativesOf } from '../schema/alternatives.ts';
import { count, numberBound } from '../schema/bounds.ts';
import { regExp } from '../schema/keywords.ts';
import type { Shape } from '../schema/shape.ts';
import { anyType, Type, typeOfValue } from '../schema/types.ts';

const maxSize = 5000;

const formatted: Record<string, string> = {
  'date-time': '2030-01-01T00:00:00Z',
  date: '2030-01-01',
  time: '00:00:00Z',
  duration: 'P1D',
  email: 'a@example.com',
  hostname: 'example.com',
  ipv4: '192.0.2.1',
  ipv6: '2001:db8::1',
  uri: 'https://example.com',
  url: 'https://example.com',
  uuid: '00000000-0000-4000-8000-000000000000',
  byte: 'YQ==',
  'json-pointer': '/a',
};

/** Text that matches a pattern: the first choice everywhere or, with `last`, the last. */
export function matching(pattern: string, last = false): string | undefined {
  try {
    const generator: RandExp = new (require('randexp'))(pattern);
    generator.max = 3;
    let choices = 0;
    generator.randInt = (from, to) => {
      if (++choices > maxSize) throw new RangeError('The text would be too long.');
      return last ? to : from;
    };
    return generator.gen();
  } catch {
    return undefined;
  }
}

function seedTexts(shape: Shape): string[] {
  const patterns = shape.all<string>('pattern');
  const seeds = [
    ...shape.all<string>('format').map((format) => formatted[format]),
    ...patterns.flatMap((pattern) => [matching(pattern), matching(pattern, true)]),
    ...shape.all('example'),
    ...['a', 'A', '0', '-', 'a b'],
  ];
  return seeds
    .filter((seed) => typeof seed === 'string')
    .filter((seed) => patterns.every((pattern) => regExp(pattern)?.test(seed) ?? true));
}

const resize = (text: string, length: number): string => text.padEnd(length, text.at(-1) ?? 'a').slice(0, length);

export const textsOfLength = (shape: Shape, length: number): string[] =>
  length > maxSize ? [] : seedTexts(shape).map((seed) => resize(seed, length));

function texts(shape: Shape): string[] {
  const [least, most] = [count(shape, 'min', 'Length'), count(shape, 'max', 'Length')];
  if (least > maxSize) return [];
  const fitted = seedTexts(shape).map((seed) => resize(seed, Math.min(most, Math.max(least, seed.length))));
  return least === 0 ? [...fitted, ''] : fitted;
}

function numbers(shape: Shape, types: number): number[] {
  const [least, most] = [numberBound(shape, 'minimum', false), numberBound(shape, 'maximum', false)];
  const step = shape.all<number>('multipleOf')[0];
  const near = [0, least.value, most.value, (least.value + most.value) / 2].filter(Number.isFinite);
  const values = step
    ? near.flatMap((value) => [0, 1, -1, 2].map((offset) => (Math.round(value / step) + offset) * step))
    : [
        ...near.flatMap((value) => [value, Math.floor(value) + 1, Math.ceil(value) - 1, value + 0.5, value - 0.5]),
        2 ** 31,
      ];
  return values
    .map((value) => value + 0)
    .filter((value) => typeOfValue(value) & types)
    .filter(
      (value) =>
        (least.open ? value > least.value : value >= least.value) &&
        (most.open ? value < most.value : value <= most.value),
    );
}

export function arraysOfLength(shape: Shape, flow: Flow, length: number): unknown[][] {
  if (length > maxSize) return [];
  const unique = shape.flag('uniqueItems') && length > 1;
  const pool = unique ? distinctSamples(shape.item(length), flow, length) : [];
  const items = Array.from({ length }, (_, index) => (unique ? pool[index] : sample(shape.item(index), flow)));
  return items.includes(undefined) ? [] : [items];
}

function distinctSamples(shape: Shape, flow: Flow, length: number): unknown[] {
  const first = sample(shape, flow);
  const varied = Array.from({ length }, (_, at) =>
    typeof first === 'number' ? first + at : typeof first === 'string' ? first + at : first,
  );
  const pool = shape.values ? shape.values.values() : [...varied, ...samples(shape, flow)];
  return [...new Map([...pool].map((value) => [canonical(value), value])).values()];
}

export function unusedName(...shapes: Shape[]): string {
  const names = shapes[0]?.inner(shapes[0].all('propertyNames'));
  let name = String(names && !names.isAnything ? (sample(names, 'sent') ?? 'extra') : 'extra');
  while (shapes.some((shape) => shape.declared.has(name))) name += 'x';
  return name;
}

/** An object of the required properties, with more until it has `size`. */
export function objectOfSize(shape: Shape, flow: Flow, size: number): object | undefined {
  if (size > maxSize) return undefined;
  const entries = new Map<string, unknown>();
  for (const name of shape.required.keys()) {
    const property = shape.property(name);
    if (property.isHidden(flow)) continue;
    const value = sample(property, flow);
    if (value === undefined) return undefined;
    entries.set(name, value);
  }
  const extras = Array.from({ length: size }, (_, at) => `${unusedName(shape)}${'x'.repeat(at)}`);
  for (const name of size > entries.size ? [...shape.declared.keys(), ...extras] : []) {
    const value =
      entries.size < size && !shape.property(name).isHidden(flow) ? sample(shape.property(name), flow) : undefined;
    if (value !== undefined) entries.set(name, value);
  }
  return Object.fromEntries(entries);
}

export function objectWith(
  shape: Shape,
  flow: Flow,
  name: string,
  value: unknown = sample(shape.property(name), flow),
): object | undefined {
  const [object] = samples(shape, flow, Type.object);
  return isNode(object) && value !== undefined ? { ...object, [name]: value } : undefined;
}

function* candidates(shape: Shape, flow: Flow, wanted: number): Generator<unknown> {
  const types = shape.types & wanted;
  if (shape.unions.length > 0) {
    for (const alternative of alternativesOf(shape)) yield* candidates(alternative.shape, flow, types & ~Type.null);
  } else if (shape.values) yield* [...shape.values.values()].filter((value) => typeOfValue(value) & types);
  else {
    const object = (): unknown => objectOfSize(shape, flow, count(shape, 'min', 'Properties'));
    const objectFirst = shape.declared.size + shape.required.size > 0;
    if (types & Type.object && objectFirst) yield object();
    if (types & Type.string) yield* texts(shape);
    if (types & Type.number) yield* numbers(shape, types);
    if (types & Type.boolean) yield* [true, false];
    if (types & Type.object && !objectFirst) yield object();
    if (types & Type.array) {
      const least = count(shape, 'min', 'Items');
      for (const length of [least, least + 1]) yield* arraysOfLength(shape, flow, length);
    }
  }
  if (types & Type.null) yield null;
}

/** Several different values, of the wanted types. */
export function samples(shape: Shape, flow: Flow, wanted: number = anyType): unknown[] {
  return [...new Set(candidates(shape, flow, wanted))].filter((value) => value !== undefined);
}

const smallest = {
  sent: new WeakMap<Shape, { value?: unknown }>(),
  received: new WeakMap<Shape, { value?: unknown }>(),
};

/** One small value. Inside itself a shape has none, which ends a recursion at its first way out. */
export function sample(shape: Shape, flow: Flow): unknown {
  const known = smallest[flow].get(shape);
  if (known) return known.value;
  const result = remember(smallest[flow], shape, (): { value?: unknown } => ({}));
  if (shape.types & Type.null && !(shape.types & Type.string)) result.value = null;
  else {
    for (const value of candidates(shape, flow, anyType)) {
      result.value = value;
      if (value !== undefined) break;
    }
  }
  return result.value;
}
