import { code } from '../change.ts';
import { canonical } from '../json.ts';
import { lifecycleChanges } from '../lifecycle.ts';
import { checkArrays } from './arrays.ts';
import { checkConditions } from './conditions.ts';
import { checkDiscriminator } from './discriminator.ts';
import { checkNumbers, checkStrings } from './limits.ts';
import { checkNames } from './names.ts';
import { checkObjects } from './objects.ts';
import type { Pair } from './pair.ts';
import { Type } from './types.ts';
import { checkUnions } from './unions.ts';
import { checkEnums, checkNull, checkTypes } from './values.ts';

const checksByType = [
  [Type.string, checkStrings],
  [Type.number, checkNumbers],
  [Type.array, checkArrays],
  [Type.object, checkObjects],
] as const;

function checkAnnotations(pair: Pair): void {
  const { before, after } = pair;
  const marks = ['deprecated', 'x-sunset', 'x-stability-level'];
  if (marks.some((mark) => before.partWith(mark) ?? after.partWith(mark))) {
    const [was = {}, is = {}] = [before, after].map((shape) =>
      Object.fromEntries(marks.map((mark) => [mark, shape.all(mark)[0]])),
    );
    pair.report(...lifecycleChanges('the value', was, is, pair.placeOf(...marks)));
  }
  const [old, current] = [before.all('default')[0], after.all('default')[0]];
  const written = (value: unknown): string =>
    pair.carrier === 'parameter' && typeof value === 'string' ? value : canonical(value);
  if (written(old) !== written(current)) {
    const [from, to] = [old, current].map((value) => (value === undefined ? 'none' : code(value)));
    pair.report({
      rule: 'default-changed',
      message: `the default changed from ${from} to ${to}`,
      place: pair.placeOf('default'),
      atMost: old === undefined ? 'compatible' : pair.carrier === 'parameter' ? 'wire' : 'sdk',
    });
  }
  if (pair.carrier === 'text' && canonical(before.all('xml')[0]) !== canonical(after.all('xml')[0])) {
    pair.report({ rule: 'serialization-changed', message: 'the XML form changed', place: pair.placeOf('xml') });
  }
}

/** Reports the changes of one pair, and links the pairs inside it. */
export function checkPair(pair: Pair): void {
  const { before, after } = pair;
  // Null and annotations belong to a whole union, and have been checked there.
  const whole = before.settled.length + after.settled.length === 0;
  checkNames(pair, whole);
  if (whole) {
    checkNull(pair);
    checkAnnotations(pair);
    checkDiscriminator(pair);
  }
  if (before.unions.length + after.unions.length > 0 && before.types & ~Type.null && after.types & ~Type.null) {
    checkUnions(pair);
    return;
  }
  if (!checkTypes(pair)) return;
  checkEnums(pair);
  for (const [type, check] of checksByType) {
    // `required` beside `type: array` means that one of the two is a slip, so such a keyword still counts.
    const stray = whole && !((before.types | after.types) & type) && !before.values && !after.values;
    if ((before.types & type && after.types & type) || stray) check(pair);
  }
  checkConditions(pair);
}
