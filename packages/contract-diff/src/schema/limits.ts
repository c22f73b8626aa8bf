import { type Change, code, codes } from '../change.ts';
import { united } from '../json.ts';
import { samples, textsOfLength } from '../proof/sample.ts';
import { accepts } from '../proof/validate.ts';
import { count, numberBound } from './bounds.ts';
import { formatKeepsWithin, isIdleFormat, isNarrowerFormat, keepsLength } from './formats.ts';
import type { Pair } from './pair.ts';
import { isNarrower, onlyMatching } from './patterns.ts';
import type { Shape } from './shape.ts';
import { Type, typeOfValue } from './types.ts';

export interface Effect {
  tighter: boolean;
  looser: boolean;
}

/** Reports a constraint that changed, unless a list of values makes it moot. */
export function reportConstraint(pair: Pair, effect: Effect, change: Omit<Change, 'rule'>): void {
  const matters = (listed: Shape, other: Shape): boolean =>
    !listed.values ||
    listed.isOpenEnum ||
    [...listed.values].some(
      ([text, value]) =>
        (other.values?.has(text) ?? typeOfValue(value) & other.types) && accepts(other, pair.flow, value) !== true,
    );
  const tighter = effect.tighter && matters(pair.before, pair.after);
  const looser = effect.looser && matters(pair.after, pair.before);
  if (!tighter && !looser) return;
  pair.report({
    rule: tighter && looser ? 'constraint-changed' : tighter ? 'constraint-tightened' : 'constraint-loosened',
    witnesses: () => samples(pair.source, pair.flow),
    ...change,
  });
}

export function transition(keyword: string, before: string | undefined, after: string | undefined): string {
  if (before === undefined) return `${code(keyword)} is now ${after}`;
  if (after === undefined) return `${code(keyword)} is no longer ${before}`;
  return `${code(keyword)} changed from ${before} to ${after}`;
}

/** Compares `min<Unit>` and `max<Unit>`. `build` makes values of a given size, and `keeps` tells when a limit is moot. */
export function checkCounts(
  pair: Pair,
  unit: string,
  build: (size: number) => unknown[],
  keeps?: typeof keepsLength,
): void {
  for (const side of ['min', 'max'] as const) {
    const [was, is] = [count(pair.before, side, unit), count(pair.after, side, unit)];
    if (was === is) continue;
    const tighter = side === 'min' ? is > was : is < was;
    if (tighter ? keeps?.(pair.before, side, is) : keeps?.(pair.after, side, was)) continue;
    const keyword = side + unit;
    const shown = (shape: Shape, size: number): string | undefined => (shape.partWith(keyword) ? `${size}` : undefined);
    reportConstraint(
      pair,
      { tighter, looser: !tighter },
      {
        message: transition(keyword, shown(pair.before, was), shown(pair.after, is)),
        place: pair.placeOf(keyword),
        witnesses: () => build(side === 'min' ? Math.max(was, is) - 1 : Math.min(was, is) + 1),
      },
    );
  }
}

/** Compares a keyword whose values must all hold. `implies` tells when one value makes another redundant. */
function checkEach<T>(
  pair: Pair,
  keyword: string,
  idle: (value: T, other: Shape) => boolean,
  implies: (a: T, b: T) => boolean = Object.is,
  witnesses: () => unknown[] = () => samples(pair.source, pair.flow),
): void {
  const [was, is] = [united(pair.before.all<T>(keyword)), united(pair.after.all<T>(keyword))];
  const demandsMore = (values: T[], others: T[], shape: Shape): boolean =>
    values.some(
      (value) => !others.includes(value) && !idle(value, shape) && !others.some((other) => implies(other, value)),
    );
  const effect = { tighter: demandsMore(is, was, pair.before), looser: demandsMore(was, is, pair.after) };
  if (!effect.tighter && !effect.looser) return;
  const message = transition(keyword, codes(was) || undefined, codes(is) || undefined);
  reportConstraint(pair, effect, { message, place: pair.placeOf(keyword), witnesses });
}

const checkFormat = (pair: Pair): void => checkEach<string>(pair, 'format', isIdleFormat, isNarrowerFormat);

function checkPatterns(pair: Pair): void {
  const { source, target, flow } = pair;
  const witnesses = (): unknown[] => [
    ...samples(source, flow),
    ...source
      .all<string>('pattern')
      .flatMap((own) => target.all<string>('pattern').flatMap((other) => onlyMatching(own, other) ?? [])),
  ];
  checkEach<string>(pair, 'pattern', (pattern) => /^(\^?(\.\*)?|\^?\.\*\$)$/.test(pattern), isNarrower, witnesses);
}

export function checkStrings(pair: Pair): void {
  checkCounts(pair, 'Length', (length) => textsOfLength(pair.source, length), keepsLength);
  checkPatterns(pair);
  for (const keyword of ['contentEncoding', 'contentMediaType']) checkEach(pair, keyword, () => false);
  if (pair.before.types & pair.after.types & Type.string) checkFormat(pair);
}

export function checkNumbers(pair: Pair): void {
  const { before, after } = pair;
  const shared = before.types & after.types;
  const whole = (shared & Type.number) === Type.integer;
  for (const side of ['minimum', 'maximum'] as const) {
    const [was, is] = [numberBound(before, side, whole), numberBound(after, side, whole)];
    if (was.value === is.value && was.open === is.open) continue;
    const tighter = was.value === is.value ? is.open : side === 'minimum' ? is.value > was.value : is.value < was.value;
    const stricter = tighter ? is : was;
    if (formatKeepsWithin(tighter ? before : after, side, stricter.value, stricter.open)) continue;
    const edges = [was.value, is.value].filter(Number.isFinite);
    reportConstraint(
      pair,
      { tighter, looser: !tighter },
      {
        message: transition(side, was.text, is.text),
        place: is.place ?? was.place ?? pair.placeOf(side),
        witnesses: () => [
          ...edges.flatMap((edge) => [edge, edge - 1, edge + 1, edge - 0.5, edge + 0.5]),
          ...samples(pair.source, pair.flow, Type.number),
        ],
      },
    );
  }
  const divides = (divisor: number, value: number): boolean =>
    Math.abs(value / divisor - Math.round(value / divisor)) < 1e-9;
  checkEach<number>(
    pair,
    'multipleOf',
    (step) => whole && divides(step, 1),
    (a, b) => divides(b, a),
  );
  if (shared & Type.number && !(shared & Type.string)) checkFormat(pair);
}
