// What a `format` implies about the values that have it.
import { numberBound } from './bounds.ts';
import { isNarrower } from './patterns.ts';
import type { Shape } from './shape.ts';
import { Type } from './types.ts';

/** Each format's values all fit the formats after it. */
const chains = [
  ['int8', 'int16', 'int32', 'int64', 'bigint'],
  ['uint8', 'uint16', 'uint32', 'uint64'],
  ['float', 'double'],
  ['uri', 'uri-reference', 'iri-reference'],
  ['uri', 'iri', 'iri-reference'],
  ['email', 'idn-email'],
  ['hostname', 'idn-hostname'],
];

export const isNarrowerFormat = (narrow: string, wide: string): boolean =>
  narrow === wide || chains.some((chain) => chain.includes(narrow) && chain.indexOf(wide) > chain.indexOf(narrow));

type Range = Record<'minimum' | 'maximum', number>;

function rangeOf(format: string): Range | undefined {
  const [, unsigned, bits] = /^(u?)int(8|16|32|64)$/.exec(format) ?? [];
  if (!bits) return undefined;
  const size = 2 ** Number(bits);
  return unsigned ? { minimum: 0, maximum: size - 1 } : { minimum: -size / 2, maximum: size / 2 - 1 };
}

/** Whether an integer format keeps a shape's numbers on the allowed side of a bound. */
export const formatKeepsWithin = (shape: Shape, side: keyof Range, bound: number, open = false): boolean =>
  shape.all<string>('format').some((format) => {
    const edge = rangeOf(format)?.[side];
    return edge !== undefined && (edge === bound ? !open : edge > bound === (side === 'minimum'));
  });

/** Whether a format would rule out none of a shape's values. */
export function isIdleFormat(format: string, shape: Shape): boolean {
  // These say no more than the type does.
  if (['', 'password', 'int64', 'double'].includes(format)) return true;
  const range = rangeOf(format);
  if (!range || (shape.types & ~Type.null) !== Type.integer) return false;
  return (
    (numberBound(shape, 'minimum', true).value >= range.minimum ||
      formatKeepsWithin(shape, 'minimum', range.minimum)) &&
    (numberBound(shape, 'maximum', true).value <= range.maximum || formatKeepsWithin(shape, 'maximum', range.maximum))
  );
}

const fixedLengths = new Map([
  ['uuid', 36],
  ['date', 10],
]);

/** Whether a shape's format or pattern keeps its texts within a limit of length. */
export function keepsLength(shape: Shape, side: 'min' | 'max', limit: number): boolean {
  const within = (length: number | undefined): boolean =>
    length !== undefined && (side === 'min' ? length >= limit : length <= limit);
  const lengths = side === 'min' ? `^[^]{${limit},}$` : `^[^]{0,${limit}}$`;
  return (
    shape.all<string>('format').some((format) => within(fixedLengths.get(format))) ||
    shape.all<string>('pattern').some((pattern) => isNarrower(pattern, lengths))
  );
}
