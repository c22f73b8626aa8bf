// The array shapes that type checkers read, and the table that tells the encoder a list from an object.
import type { Api, ObjectModel, Type } from '../../model.ts';
import { around, arrayShape, docBlock, fieldNotes, prose, quote, spell } from './spelling.ts';

function objectLines(model: ObjectModel, api: Api): string[] {
  if (model.union) return [[...new Set(model.union.variants.map(({ name }) => name))].join('|')];
  const isTag = (field: string): boolean =>
    api.objects.some(
      ({ union }) => union?.discriminator === field && union.variants.some((v) => v.name === model.name),
    );
  return arrayShape(model.fields, (field) =>
    spell(field.type, !model.inResponses, (name) => {
      // Neither PHPStan nor Psalm allows an alias to contain itself.
      if (model.recursive && api.objects.some((other) => other.name === name && other.recursive)) {
        return 'array<string, mixed>';
      }
      // A checker narrows a union only by closed tags, and catches a misspelt value only in a closed enum.
      const open = !model.inRequests && !isTag(field.name) && api.enums.some((e) => e.name === name && e.open);
      return open ? `${name}|string` : name;
    }),
  );
}

export function typesDoc(api: Api): string {
  const alias = (name: string, lines: string[]): string[] => around(`@phpstan-type ${name} `, lines);
  return docBlock([
    ['The shapes of requests and results. At run time each is a plain array, and this file is never loaded.'],
    ['Use one in your own code by importing it from this interface with the tag `phpstan-import-type`.'],
    ...api.enums.flatMap(({ name, description, values }) => [
      [...prose(description), ...alias(name, [values.map(quote).join('|')])],
    ]),
    ...api.objects.map((model) => [
      ...prose(model.description),
      ...(model.union ? [] : fieldNotes(model.fields)),
      ...alias(model.name, objectLines(model, api)),
    ]),
  ]);
}

/** Undefined where a value holds no array. */
function shapeOf(type: Type): string | undefined {
  if (type.kind === 'object') return quote(type.name);
  if (type.kind === 'array') return `['[]' => ${shapeOf(type.items) ?? 'null'}]`;
  if (type.kind !== 'map') return undefined;
  const values = shapeOf(type.values);
  return values ? `['*' => ${values}]` : '[]';
}

export function shapeRows(api: Api): string[] {
  return api.objects
    .filter((model) => model.inRequests && !model.onlyVariant)
    .flatMap(({ name, fields }) => {
      const entries = fields.flatMap((field) => {
        const shape = shapeOf(field.type);
        return shape ? `${quote(field.name)} => ${shape}` : [];
      });
      return entries.length > 0 ? `${quote(name)} => [${entries.join(', ')}]` : [];
    });
}
