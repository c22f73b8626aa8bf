import { code, codes } from '../change.ts';
import type { Place } from '../input/locate.ts';
import { record } from '../json.ts';
import type { Equality } from './equality.ts';
import type { Shape } from './shape.ts';
import { describeTypes, families, Type, typeNames } from './types.ts';

const maxAlternatives = 5000;

/** One way to fit a schema: a branch of its union with all that stands beside it, or one of its types. */
export interface Alternative {
  shape: Shape;
  branch?: { schema: unknown; name: string | undefined; place: Place };
}

export function alternativesOf(whole: Shape): Alternative[] {
  const found: Alternative[] = [];
  const expand = (alternative: Alternative): void => {
    const { shape } = alternative;
    const [union] = shape.unions;
    if (!union) {
      if (shape.types & ~Type.null) found.push(alternative);
      return;
    }
    const { owner, keyword } = union;
    if (found.length > maxAlternatives) {
      throw shape.description.error(owner, keyword, `unions combine into more than ${maxAlternatives} alternatives`);
    }
    for (const schema of union.branches) {
      const place = shape.description.at(owner[keyword], owner[keyword].indexOf(schema));
      expand({
        shape: shape.and([schema], owner[keyword]),
        branch: { schema, name: shape.inner([schema]).name, place },
      });
    }
  };
  expand({ shape: whole });
  return found;
}

const typeSchemas = families.map((family) => ({ family, schema: { type: typeNames(family) } }));
const split: unknown[] = [];

/** Splits each alternative of several types, unless the other side has one of just those types. */
export function splitByType(alternatives: Alternative[], others: Alternative[]): Alternative[] {
  return alternatives.flatMap(({ shape, branch }): Alternative[] => {
    const pieces = typeSchemas.filter(({ family }) => family & shape.types);
    const whole =
      pieces.length < 2 || others.some((other) => (other.shape.types | Type.null) === (shape.types | Type.null));
    return whole ? [{ shape, branch }] : pieces.map(({ schema }) => ({ shape: shape.and([schema], split), branch }));
  });
}

/** The properties whose listed values can tell a branch from the others. */
function tagsOf(shape: Shape): Map<string, Map<string, unknown>> {
  const tags = new Map<string, Map<string, unknown>>();
  for (const name of shape.declared.keys()) {
    const { values } = shape.property(name);
    if (values?.size === 1) tags.set(name, values);
  }
  return tags;
}

export function labelOf({ shape, branch }: Alternative): string {
  const name = branch?.name ?? record(branch?.schema).title;
  if (name) return code(name);
  const [tag] = tagsOf(shape);
  if (tag) return `where ${code(tag[0])} is ${codes([...tag[1].values()])}`;
  const fields = [...(shape.required.size > 0 ? shape.required : shape.declared).keys()];
  const detail = shape.values
    ? ` (${codes([...shape.values.values()])})`
    : fields.length > 0
      ? ` with ${codes(fields.slice(0, 3))}`
      : '';
  return `of ${describeTypes(shape.types & ~Type.null)}${detail}`;
}

function overlap(a: ReadonlyMap<string, unknown>, b: ReadonlyMap<string, unknown>): number {
  const shared = [...a.keys()].filter((key) => b.has(key)).length;
  return a.size + b.size === 0 ? 1 : shared / (a.size + b.size - shared);
}

/** How likely two alternatives are one and the same, edited. Zero rules it out. */
function likeness(a: Alternative, b: Alternative): number {
  const tags = tagsOf(b.shape);
  const agreements = [...tagsOf(a.shape)].flatMap(([name, values]) => {
    const other = tags.get(name);
    return other ? [overlap(values, other)] : [];
  });
  if (agreements.includes(0)) return 0;
  const fields = overlap(a.shape.declared, b.shape.declared);
  if (a.branch?.name && b.branch?.name && agreements.length === 0 && fields < 0.5) return 0;
  const title = record(a.branch?.schema).title;
  const sameTitle = title !== undefined && title === record(b.branch?.schema).title;
  const values = overlap(a.shape.values ?? new Map(), b.shape.values ?? new Map());
  const sameType = a.shape.types === b.shape.types;
  return (
    0.1 +
    4 * agreements.length +
    2 * fields +
    overlap(a.shape.required, b.shape.required) +
    values +
    Number(sameTitle) +
    Number(sameType)
  );
}

/** Pairs old alternatives with new: by name, then by spelling, then by likeness. */
export function matchAlternatives(
  before: Alternative[],
  after: Alternative[],
  equality: Equality,
): Map<Alternative, Alternative> {
  const matches = new Map<Alternative, Alternative>();
  const free = new Set(after);
  const nameOf = ({ shape, branch }: Alternative): string | undefined => (branch ? branch.name : shape.name);
  const scores: ((a: Alternative, b: Alternative) => number)[] = [
    (a, b) => Number(nameOf(a) !== undefined && nameOf(a) === nameOf(b)),
    (a, b) => Number(a.branch !== undefined && equality.schemas(a.branch.schema, b.branch?.schema)),
    likeness,
  ];
  for (const score of scores) {
    const candidates = before
      .filter((a) => !matches.has(a))
      .flatMap((a) =>
        [...free].flatMap((b) => {
          const value = a.shape.types & b.shape.types & ~Type.null && score(a, b);
          return value > 0 ? [{ a, b, value }] : [];
        }),
      );
    for (const { a, b } of candidates.sort((x, y) => y.value - x.value)) {
      if (!matches.has(a) && free.delete(b)) matches.set(a, b);
    }
  }
  return matches;
}
