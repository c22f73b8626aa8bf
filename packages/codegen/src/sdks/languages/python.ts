import { type Language, targetFor } from '../language.ts';
import type { Field, Method, ObjectModel, Type } from '../model.ts';
import { api } from '../prepare.ts';
import { block, type LiteralStyle, literal, pascalCase, snakeCase, wrap } from '../text.ts';

const folder = 'src/pushizo/_generated';
const keywords = new Set(
  'and as assert async await break class continue def del elif else except finally for from global if import in is lambda nonlocal not or pass raise return try while with yield'.split(
    ' ',
  ),
);
const identifier = (name: string): string => (keywords.has(name) ? `${name}_` : snakeCase(name));
const openEnums = new Set(api.enums.filter((model) => model.open).map((model) => model.name));
const quote = JSON.stringify;
const scalars = { string: 'str', number: 'float', boolean: 'bool', integer: 'int', file: 'File', any: 'Any' };

/**
 * What is only sent may be any mapping, and a time may be a `datetime`; what is received is plain JSON. An open enum
 * admits any string only where it is never sent, so that a type checker catches a misspelt value.
 */
function spell(type: Type, use: 'sent' | 'received' | 'both', prefix = ''): string {
  const inner = (item: Type): string => spell(item, use, prefix);
  let text: string;
  if (type.kind === 'array') text = `list[${inner(type.items)}]`;
  else if (type.kind === 'map') text = `${use === 'sent' ? 'Mapping' : 'dict'}[str, ${inner(type.values)}]`;
  else if (type.kind === 'datetime') text = use === 'sent' ? 'datetime | str' : 'str';
  else if (type.kind === 'enum' && use === 'received' && openEnums.has(type.name)) text = `${prefix}${type.name} | str`;
  else text = 'name' in type ? prefix + type.name : scalars[type.kind];
  return type.nullable && type.kind !== 'any' ? `${text} | None` : text;
}

function docstring(paragraphs: string[], indent: number): string {
  const lines = paragraphs
    .filter(Boolean)
    .map((text) => wrap(text.replaceAll('\\', '\\\\').replaceAll('"', "'"), 112 - indent).join('\n'))
    .join('\n\n');
  if (!lines) return '';
  return `"""${lines}${lines.includes('\n') ? '\n' : ''}"""`.replaceAll(/^(?=.)/gm, ' '.repeat(indent));
}

function objectView(model: ObjectModel): object {
  const discriminator = api.objects.find(({ union }) => union?.variants.some(({ name }) => name === model.name))?.union
    ?.discriminator;
  const modelUse = model.inResponses ? (model.inRequests ? 'both' : 'received') : 'sent';
  const fields = model.fields.map((field) => {
    // A type checker narrows a union only by tags that are closed.
    const use = field.name === discriminator ? 'both' : modelUse;
    const type = field.constant ? `Literal[${quote(field.constant)}]` : spell(field.type, use);
    // Quoted, because models refer to later ones; `NotRequired` stays outside, where `TypedDict` can see it.
    const later = api.objects.some(
      ({ name, union }) => (union || name >= model.name) && new RegExp(`\\b${name}\\b`).test(type),
    );
    const hint = later ? quote(type) : type;
    return {
      name: field.name,
      type: field.required ? hint : `NotRequired[${hint}]`,
      doc: docstring([field.description], 4),
    };
  });
  const functional = fields.some(({ name }) => keywords.has(name) || !/^[a-z]\w*$/i.test(name));
  return { name: model.name, doc: docstring([model.description], 4), fields, functional };
}

const pathParameter = (field: Field): string => `${identifier(field.name)}: ${spell(field.type, 'sent', 'm.')}`;

function keywordParameter(field: Field): string {
  const type = spell({ ...field.type, nullable: !field.required }, 'sent', 'm.');
  return `${identifier(field.name)}: ${type}${field.required ? '' : ' = None'}`;
}

const dictionary = (fields: Field[]): string[] => fields.map(({ name }) => `${quote(name)}: ${identifier(name)}`);

function methodViews(method: Method, asynchronous: boolean): object[] {
  const { body, multipart, page, query } = method;
  const parameters = [
    'self',
    ...[...method.pathArguments, ...(multipart ?? [])].map(pathParameter),
    body && keywordParameter({ name: 'body', description: '', ...body }),
    '*',
    ...query.map(keywordParameter),
    method.appId && 'app_id: str | None = None',
    method.keyed && 'idempotency_key: str | None = None',
    'request_options: RequestOptions | None = None',
  ].filter((parameter) => typeof parameter === 'string');
  const pathValues = method.pathArguments.map((field) => identifier(field.name));
  const view = (suffix: string, verb: string, result: string, note = ''): object => {
    const csvIn = suffix === '_csv' && method.csv;
    const queryItems = [...dictionary(query), ...(csvIn === 'query' ? ['"format": "csv"'] : [])];
    const values = [
      `ops.${snakeCase(method.id).toUpperCase()}`,
      'request_options',
      method.appId && 'app_id',
      pathValues.length > 0 && `path=(${pathValues.join(', ')}${pathValues.length === 1 ? ',' : ''})`,
      queryItems.length > 0 && `query={${queryItems.join(', ')}}`,
      body && (csvIn === 'body' ? 'body={**body, "format": "csv"}' : 'body=body'),
      multipart && `form={${dictionary(multipart).join(', ')}}`,
      method.keyed && 'key=idempotency_key',
      csvIn && 'csv=True',
    ].filter(Boolean);
    const awaited = asynchronous && verb !== 'walk';
    return {
      name: identifier(method.name) + suffix,
      def: awaited ? 'async def' : 'def',
      parameters: block('(', parameters, ')', '    ').replaceAll('\n', '\n    '),
      result,
      doc: docstring([`${method.summary}${note}.`, suffix ? '' : method.description], 8),
      call: `${awaited ? 'await ' : ''}self._client._${verb}(${values.join(', ')})`,
    };
  };
  const iterator = page && `${asynchronous ? 'AsyncIterator' : 'Iterator'}[${spell(page.item, 'received', 'm.')}]`;
  return [
    view('', 'call', spell(method.result, 'received', 'm.')),
    ...(iterator ? [view('_all', 'walk', iterator, ', item by item, fetching each page when it is reached')] : []),
    ...(method.csv ? [view('_csv', 'call', 'str', ', as CSV text')] : []),
  ];
}

function operationView(method: Method): object {
  const flags = [
    method.appId && `app_id=${quote(method.appId)}`,
    method.page && `cursor_in=${quote(method.page.cursorIn)}`,
    method.keyed && 'keyed=True',
    method.safeToRepeat && 'safe_to_repeat=True',
    method.limitSeconds && `limit_seconds=${method.limitSeconds}`,
  ].filter(Boolean);
  const values = [quote(method.id), quote(method.httpMethod), quote(method.path), ...flags];
  return { constant: snakeCase(method.id).toUpperCase(), values: values.join(', ') };
}

const style: LiteralStyle = {
  indent: '    ',
  list: ['[', ']'],
  map: ['{', '}'],
  entry: (key, value) => `${quote(key)}: ${value}`,
  scalar: (value) => (value === null ? 'None' : typeof value === 'boolean' ? pascalCase(`${value}`) : quote(value)),
};

export const python: Language = {
  name: 'python',
  owns: [`${folder}/*.py`],
  files: () => [
    {
      path: `${folder}/__init__.py`,
      template: 'constants',
      view: { version: api.version, baseUrl: api.baseUrl, errorCodes: api.errorCodes },
    },
    {
      path: `${folder}/operations.py`,
      template: 'operations',
      view: { operations: api.resources.flatMap((resource) => resource.methods).map(operationView) },
    },
    {
      path: `${folder}/models.py`,
      template: 'models',
      view: {
        enums: api.enums.map(({ name, description, values }) => ({
          name,
          values: values.map((value) => quote(value)).join(', '),
          doc: docstring([description], 0),
        })),
        objects: api.objects.filter((model) => !model.union).map(objectView),
        unions: api.objects
          .filter((model) => model.union)
          .map(({ name, description, union }) => ({
            name,
            variants: [...new Set(union?.variants.map((variant) => variant.name))].join(' | '),
            doc: docstring([description], 0),
          })),
      },
    },
    ...[false, true].map((asynchronous) => ({
      path: `${folder}/${asynchronous ? 'async_' : ''}resources.py`,
      template: 'resources',
      view: {
        prefix: asynchronous ? 'Async' : '',
        module: asynchronous ? '_async_client' : '_client',
        resources: api.resources.map((resource) => ({
          attribute: snakeCase(resource.name),
          className: pascalCase(resource.name),
          doc: docstring([resource.description], 4),
          methods: resource.methods.flatMap((method) => methodViews(method, asynchronous)),
        })),
      },
    })),
  ],
  snippet({ resource, name, example, multipart, page }) {
    const parts = multipart?.map((part) => (example.body as Record<string, unknown>)[part.name]);
    const bodies = parts ?? (example.body ? [example.body] : []);
    const values = [
      ...[...example.path, ...bodies].map((value) => literal(value, style)),
      ...Object.entries(example.query).map(([key, value]) => `${identifier(key)}=${literal(value, style)}`),
    ];
    const call = `hs.${snakeCase(resource)}.${identifier(name)}${page ? '_all' : ''}(${values.join(', ')})`;
    return page ? `for item in ${call}:\n    print(item)` : `result = ${call}`;
  },
};

export const target = targetFor(python);
