import { code, codes } from '../change.ts';
import { list, type Node, record } from '../json.ts';
import type { Pair } from './pair.ts';
import type { Shape } from './shape.ts';

export const discriminatorOf = (shape: Shape): string | undefined => shape.all<Node>('discriminator')[0]?.propertyName;

/** The schema that each value of the discriminator selects: by `mapping`, or else by the schema's name. */
function selections(shape: Shape, owner: Node): Map<string, Shape> {
  const { description } = shape;
  const mapping = record(owner.discriminator.mapping);
  const selected = new Map<string, Shape>();
  for (const [value, target] of Object.entries(mapping)) {
    const named = description.schemas.get(String(target).split('/').at(-1) ?? '');
    selected.set(value, shape.inner([named ?? (/[#/]/.test(target) ? description.target(mapping, target) : true)]));
  }
  const extendsOwner = (schema: Node): boolean =>
    list(schema.allOf).some((member) => description.resolve(member) === owner);
  const children = list(owner.oneOf ?? owner.anyOf ?? [...description.schemas.values()].filter(extendsOwner));
  const mapped = new Set(selected.values());
  for (const child of children.map((schema) => shape.inner([schema]))) {
    if (child.name && !mapped.has(child)) selected.set(child.name, child);
  }
  return selected;
}

/** Whether users were told to expect new kinds: the union, or the enum that tells its kinds apart, is marked open. */
export function isOpenUnion(shape: Shape): boolean {
  const property = discriminatorOf(shape);
  const branches = shape.unions.flatMap((union) => union.branches.map((branch) => shape.inner([branch])));
  return (
    shape.isOpenEnum ||
    (property !== undefined && [shape, ...branches].some((one) => one.property(property).isOpenEnum))
  );
}

export function checkDiscriminator(pair: Pair): void {
  const { before, after } = pair;
  const [was, is] = [discriminatorOf(before), discriminatorOf(after)];
  if (was === undefined && is === undefined) return;
  const place = pair.placeOf('discriminator');
  const [oldOwner, newOwner] = [before.partWith('discriminator'), after.partWith('discriminator')];
  if (was !== is || !oldOwner || !newOwner) {
    const verb = was === undefined ? 'added' : is === undefined ? 'removed' : 'changed';
    const message = `the discriminator ${code(was ?? is)} ${verb === 'changed' ? `is now ${code(is)}` : `was ${verb}`}`;
    pair.report({ rule: `discriminator-${verb}`, message, place });
    return;
  }
  // A child inherits its parent's discriminator, but not its siblings.
  const isChild = (shape: Shape, owner: Node): boolean =>
    shape.unions.length === 0 && shape.name !== shape.description.nameOf(owner);
  if (isChild(before, oldOwner) || isChild(after, newOwner)) return;

  const [old, current] = [selections(before, oldOwner), selections(after, newOwner)];
  const isUnion = before.unions.length + after.unions.length > 0;
  /** Values that only one side has, but for those that a change to a branch or its enum already reports. */
  const only = (one: Map<string, Shape>, other: Map<string, Shape>): string[] => {
    const names = new Set([...other.values()].map((shape) => shape.name));
    const renamed = (shape: Shape): boolean => one.size === other.size && !names.has(shape.name);
    return [...one]
      .filter(([value, shape]) => !other.has(value) && !shape.property(String(is)).values?.has(JSON.stringify(value)))
      .filter(([, shape]) => !isUnion || names.has(shape.name) || renamed(shape))
      .map(([value]) => value);
  };
  const [lost, gained] = [only(old, current), only(current, old)];
  if (lost.length > 0)
    pair.report({ rule: 'enum-value-removed', message: `the discriminator lost ${codes(lost)}`, place });
  if (gained.length > 0) {
    const atMost = isOpenUnion(before) ? 'compatible' : 'wire';
    pair.report({ rule: 'enum-value-added', message: `the discriminator gained ${codes(gained)}`, place, atMost });
  }
  for (const [value, shape] of old) {
    const successor = current.get(value);
    if (!successor) continue;
    if (!isUnion) pair.link(shape, successor, { label: `(${value})` });
    else if (shape.name !== successor.name && !pair.with(shape, successor).fits) {
      const message = `the discriminator's value ${code(value)} now selects ${code(successor.name)}`;
      pair.report({ rule: 'discriminator-changed', message, place });
    }
  }
}
