import { type Language, targetFor } from '../language.ts';
import type { OutputFile } from '../render.ts';
import { literal } from '../text.ts';
import { shapeRows, typesDoc } from './php/models.ts';
import { className, operationRow, resourceView } from './php/resources.ts';
import { style } from './php/spelling.ts';

const file = (name: string, template: string, view: object): OutputFile => ({
  path: `generated/${name}.php`,
  template,
  view,
});

export const php: Language = {
  name: 'php',
  owns: ['generated/**'],
  files: (api) => [
    file('ErrorCode', 'error-codes', { errorCodes: api.errorCodes }),
    file('Types', 'types', { doc: typesDoc(api) }),
    file('Internal/Release', 'release', { version: api.version, baseUrl: api.baseUrl }),
    file('Internal/Operations', 'table', {
      description: 'The arguments of each `Operation`.',
      className: 'Operations',
      constant: 'ALL',
      rows: api.resources.flatMap((resource) => resource.methods).map(operationRow),
    }),
    file('Internal/Shapes', 'table', {
      description: "The fields that hold arrays: a name is an object, `'[]'` a list's items, and `'*'` a map's values.",
      className: 'Shapes',
      constant: 'OBJECTS',
      rows: shapeRows(api),
    }),
    file('Internal/Resources', 'resources', {
      resources: api.resources.map(({ name, description }) => ({ name, description, className: className(name) })),
    }),
    ...api.resources.map((resource) =>
      file(`Resources/${className(resource.name)}`, 'resource', resourceView(resource)),
    ),
  ],
  snippet({ resource, name, example, multipart, page }) {
    const parts = multipart?.map((part) => (example.body as Record<string, unknown>)[part.name]);
    const values = [
      ...example.path,
      ...(parts ?? (example.body ? [example.body] : [])),
      ...(Object.keys(example.query).length > 0 ? [example.query] : []),
    ];
    const call = `$hs->${resource}->${name}${page ? 'All' : ''}(${values.map((v) => literal(v, style)).join(', ')})`;
    return page ? `foreach (${call} as $item) {\n    print_r($item);\n}` : `$result = ${call};`;
  },
};

export const target = targetFor(php);
