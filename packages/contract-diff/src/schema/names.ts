import { type Change, code } from '../change.ts';
import type { Description } from '../input/description.ts';
import type { Pair } from './pair.ts';
import type { Shape } from './shape.ts';

/** The names in a shape that the other description lacks. */
const namesMissingFrom = (other: Description, shape: Shape): string[] =>
  shape.parts.flatMap((part) => shape.description.nameOf(part) ?? []).filter((name) => !other.schemas.has(name));

/** A schema's name is a type's name in generated code. */
export function checkNames(pair: Pair, whole: boolean): void {
  const { before, after } = pair;
  const { base, revision } = pair.context;
  // A schema that has become a branch is matched with that branch, and checked there.
  if (before.unions.length === 0 && after.unions.length > 0) return;
  const gone = namesMissingFrom(revision, before);
  const fresh = namesMissingFrom(base, after);
  for (const [at, name] of gone.entries()) {
    const successor = gone.length === fresh.length ? fresh[at] : undefined;
    pair.report({
      rule: 'schema-renamed',
      message: `schema ${code(name)} ${successor ? `is now ${code(successor)}` : 'no longer exists by that name'}`,
      place: successor ? revision.at(revision.schemas.get(successor) ?? {}) : base.at(base.schemas.get(name) ?? {}),
    });
  }
  const [was, is] = [before.name, after.name];
  if (whole && was && was !== is && !gone.includes(was) && before.unions.length === after.unions.length) {
    const message = `schema ${code(was)} is replaced by ${is ? code(is) : 'an inline schema'}`;
    pair.report({ rule: 'schema-renamed', message, place: after.place ?? pair.placeOf() });
  }
}

/** Schemas that something referred to are reported where it did, so that one removal stays one finding. */
export function removedSchemas(base: Description, revision: Description): Change[] {
  const gone = [...base.schemas].filter(([name]) => !revision.schemas.has(name));
  if (gone.length === 0) return [];
  const references = [...base.files.values()].flatMap((file) => [...file.references]);
  const used = new Set(references.map((reference) => reference.slice(reference.lastIndexOf('/') + 1)));
  return gone
    .filter(([name, schema]) => !used.has(name) && schema.deprecated !== true)
    .map(([name, schema]) => ({
      rule: 'schema-removed',
      message: `schema ${code(name)} was removed`,
      place: base.at(schema),
    }));
}
