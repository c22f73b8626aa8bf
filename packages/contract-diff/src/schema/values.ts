import { codes } from '../change.ts';
import { samples } from '../proof/sample.ts';
import { accepts } from '../proof/validate.ts';
import type { Pair } from './pair.ts';
import type { Shape } from './shape.ts';
import { anyType, describeTypes, scalars, Type } from './types.ts';

const nonNull = (shape: Shape): number => shape.types & ~Type.null;
const isClosedEnum = (shape: Shape): boolean => shape.values !== undefined && !shape.isOpenEnum;

export const isPlainText = (shape: Shape): boolean =>
  (shape.types & Type.string) !== 0 &&
  !shape.values &&
  shape.unions.length === 0 &&
  ['pattern', 'format', 'minLength', 'maxLength'].every((keyword) => !shape.partWith(keyword));

export function checkNull(pair: Pair): void {
  const { before, after } = pair;
  const allowed = after.types & Type.null;
  if ((before.types & Type.null) === allowed) return;
  // A schema that gains or loses its whole type is one change.
  const wider = allowed ? after : before;
  if (nonNull(before) !== nonNull(after) && (wider.types === anyType || !before.types || !after.types)) return;
  pair.report({
    rule: allowed ? 'null-added' : 'null-removed',
    message: `null is ${allowed ? 'now' : 'no longer'} allowed`,
    place: pair.placeOf('nullable', 'anyOf', 'oneOf', 'type'),
    witnesses: () => [null],
  });
}

/** Whether the target takes the source's values once they are written out, where `1` and `"1"` are the same. */
function takesAsText({ source, target, flow }: Pair): boolean {
  if (isPlainText(target)) return true;
  const booleans = nonNull(source) === Type.boolean ? [true, false] : undefined;
  const values = isClosedEnum(source) ? [...(source.values?.values() ?? [])] : booleans;
  const readings = (text: string): unknown[] =>
    /^(true|false|-?(0|[1-9]\d*)(\.\d+)?)$/.test(text) ? [text, JSON.parse(text)] : [text];
  return values?.every((value) => readings(String(value)).some((read) => accepts(target, flow, read))) ?? false;
}

export function reportTypes(pair: Pair, lost: number, gained: number): void {
  const { before, after, source, flow } = pair;
  const unfit = flow === 'sent' ? lost : gained;
  const fitsAsText = pair.carrier !== 'json' && !(unfit & ~scalars) && takesAsText(pair);
  pair.report({
    rule: lost && gained ? 'type-changed' : lost ? 'type-narrowed' : 'type-widened',
    message: `the type changed from ${describeTypes(nonNull(before))} to ${describeTypes(nonNull(after))}`,
    place: pair.placeOf('type'),
    atMost: fitsAsText ? 'sdk' : 'wire',
    witnesses: () => samples(source, flow, unfit),
  });
}

/** Tells whether the two sides have enough in common to compare further. */
export function checkTypes(pair: Pair): boolean {
  const { before, after, source, target } = pair;
  const [was, is] = [nonNull(before), nonNull(after)];
  if (was === is) return was !== 0;
  if (pair.carrier === 'parameter' && nonNull(target) === Type.array && !(nonNull(source) & ~scalars)) {
    // One value is written just as a list of one.
    if (target.all<number>('minItems').every((least) => least <= 1)) {
      const message = `the type changed from ${describeTypes(was)} to ${describeTypes(is)}`;
      pair.report({ rule: 'type-changed', message, place: pair.placeOf('type'), atMost: 'sdk' });
      if (pair.flow === 'sent') pair.link(before, after.item(0));
      else pair.link(before.item(0), after);
      return false;
    }
  }
  const shared = (was & is) !== 0;
  // Where values are listed, the change to the list says it all.
  const lost = shared && isClosedEnum(after) ? 0 : was & ~is;
  const gained = shared && isClosedEnum(before) ? 0 : is & ~was;
  if (lost || gained) reportTypes(pair, lost, gained);
  return shared;
}

export function checkEnums(pair: Pair): void {
  const { before, after, flow } = pair;
  const place = after.valuesPlace ?? before.valuesPlace;
  if (!place) return;
  if (!before.values || !after.values) {
    const listed = [...((after.values ?? before.values)?.values() ?? [])];
    const unlisted = after.values ? before : after;
    if (nonNull(unlisted) === Type.boolean && listed.length === 2) return;
    const advisory = after.values ? place.key === 'x-extensible-enum' : before.isOpenEnum;
    pair.report({
      rule: after.values ? 'constraint-tightened' : 'constraint-loosened',
      message: `the value is ${after.values ? 'now' : 'no longer'} limited to ${codes(listed)}`,
      place,
      atMost: advisory ? (after.values ? 'compatible' : 'sdk') : 'wire',
      witnesses: () => samples(unlisted, flow),
    });
    return;
  }
  const only = (shape: Shape, other: Shape): unknown[] =>
    [...(shape.values ?? [])].flatMap(([text, value]) => (other.values?.has(text) ? [] : [value]));
  const [removed, added] = [only(before, after), only(after, before)];
  if (removed.length > 0) {
    const message = `the enum lost ${codes(removed)}`;
    pair.report({ rule: 'enum-value-removed', message, place, witnesses: () => removed });
  }
  if (added.length > 0) {
    const message = `the enum gained ${codes(added)}`;
    const atMost = before.isOpenEnum ? 'compatible' : 'wire';
    pair.report({ rule: 'enum-value-added', message, place, atMost, witnesses: () => added });
  } else if (after.isOpenEnum && !before.isOpenEnum) {
    pair.report({ rule: 'enum-opened', message: 'the enum is now open', place });
  }
}
